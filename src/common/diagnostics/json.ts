import { getNodeValue, parseTree, visit, type Node, type ParseError } from 'jsonc-parser';
import { LIMITS } from '../limits.ts';
import type { Diagnostic } from './diagnostic.ts';
import { duplicateKey, FILE_PROBLEMS, type Parsed, type Path, type Place } from './document.ts';
import { syntaxProblem } from './json-syntax.ts';
import { diagnoseFile, diagnoseSpan, lineAt, type Problem, type Source } from './source.ts';

class LimitExceeded extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** The parser recurses, so depth is checked by a pass that can be left early. */
function exceededLimit(text: string): Problem | undefined {
  let [depth, nodes] = [0, 0];
  const countNode = (): void => {
    if (++nodes > LIMITS.contentNodes) throw new LimitExceeded(FILE_PROBLEMS.tooMany);
  };
  const enter = (): void => {
    countNode();
    if (++depth > LIMITS.contentDepth) throw new LimitExceeded(FILE_PROBLEMS.tooDeep);
  };
  const leave = (): void => void depth--;
  try {
    visit(text, {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: countNode,
      onLiteralValue: countNode,
    });
    return undefined;
  } catch (error) {
    if (error instanceof LimitExceeded) return error.problem;
    throw error;
  }
}

function toPlace(source: Source, node: Node, path: Path, duplicates: Diagnostic[]): Place {
  const span = { start: node.offset, end: node.offset + node.length };
  if (!node.children) return { ...span, style: 'quoted' };
  const children = new Map<string, Place>();
  for (const [index, child] of node.children.entries()) {
    const [keyNode, valueNode = child] = child.type === 'property' ? (child.children ?? []) : [];
    const name = String(keyNode?.value ?? index);
    const key = keyNode && { start: keyNode.offset, end: keyNode.offset + keyNode.length };
    const earlier = children.get(name)?.key;
    if (key && earlier)
      duplicates.push(diagnoseSpan(source, key, duplicateKey(name, path, lineAt(source, earlier.start).number)));
    children.set(name, { ...toPlace(source, valueNode, [...path, name], duplicates), key });
  }
  return { ...span, style: 'flow', children };
}

/** Parses JSON that may have comments and trailing commas. */
export function parseJson(source: Source): Parsed {
  const refuse = (problem: Problem): Parsed => ({ diagnostics: [diagnoseFile(source.file, problem)] });
  const limit = exceededLimit(source.text);
  if (limit) return refuse(limit);

  const errors: ParseError[] = [];
  const tree = parseTree(source.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  // The errors after the first are mostly caused by it.
  const [error] = errors;
  if (error) {
    const span = { start: error.offset, end: error.offset + error.length };
    return { diagnostics: [diagnoseSpan(source, span, syntaxProblem(error.error))] };
  }
  if (!tree) return refuse(FILE_PROBLEMS.empty);

  const diagnostics: Diagnostic[] = [];
  const root = toPlace(source, tree, [], diagnostics);
  // The parser's objects have no prototype, which validators expect.
  return { document: { ...source, value: structuredClone(getNodeValue(tree)), root: () => root }, diagnostics };
}
