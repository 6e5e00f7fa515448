import type { SyntaxNode } from 'unbash';
import type { Libraries } from '../workspace.ts';

type Parser = Pick<ReturnType<Libraries['bash']>, 'parse' | 'forEachChild'>;

/** Far more than scripts have. The parser reads nested text again at each level, and stops only at 256. */
const MAX_DEPTH = 32;

const BRACKETS = [
  // A pattern of `case` ends with a bracket that closes nothing.
  { pattern: /[$<>]\(|(?<=[\s;&|(])\(|\bcase\s+\S{1,200}\s+in\s+[^\s()]{1,200}\)|\)/g, close: ')' },
  { pattern: /\$\{|\}/g, close: '}' },
];

export const tooDeep = (): RangeError => new RangeError('The script is nested too deeply.');

/** An estimate that saves parsing most scripts that are too deep. It does not know about quotes. */
function hasDeepBrackets(script: string): boolean {
  return BRACKETS.some(({ pattern, close }) => {
    let depth = 0;
    for (const [bracket] of script.matchAll(pattern)) {
      // Outside an expansion, comments and messages leave plain brackets open in any long script.
      const isIgnored = bracket.startsWith('case') || (bracket === '(' && depth === 0);
      if (bracket === close) depth = Math.max(0, depth - 1);
      else if (!isIgnored && ++depth > MAX_DEPTH) return true;
    }
    return false;
  });
}

function checkDepth(node: SyntaxNode, depth: number, parser: Parser): void {
  // Past its own limit, the parser leaves commands out of the tree.
  const isIncomplete = 'errors' in node && node.errors?.some(({ message }) => message.includes('nesting depth'));
  if (isIncomplete || depth > MAX_DEPTH) throw tooDeep();
  const inner = /(?:Expansion|Substitution)$/.test(node.type) ? depth + 1 : depth;
  parser.forEachChild(node, (child) => checkDepth(child, inner, parser));
}

/** A script's whole syntax tree. Throws a RangeError if it nests too deeply. */
export function parseWithinLimit(script: string, parser: Parser): SyntaxNode {
  if (hasDeepBrackets(script)) throw tooDeep();
  const tree = parser.parse(script);
  checkDepth(tree, 0, parser);
  return tree;
}
