import type { Command as CommandNode, Redirection, SyntaxNode } from 'unbash';
import type { Span } from '../../../common/diagnostics/source.ts';
import { baseName } from '../paths.ts';
import { parseWithinLimit, tooDeep } from './nesting.ts';
import { spanIn, toWord, WORKFLOW_EXPRESSION, type Region, type Word } from './words.ts';

/** Where a command runs. */
interface Scope {
  /** In a subshell, a substitution, or a text that another shell reads. */
  confined: boolean;
  inFunction: boolean;
  /** Its output goes to a pipe or a file. */
  redirected: boolean;
}

/** A simple command. The head of a `for` loop is one too, with its variable as the argument. */
export interface Command extends Scope {
  /** The `NAME=value` words before the program. */
  assignments: Word[];
  program: string;
  args: Word[];
}

interface Reader extends Region {
  /** The text that the parser was given for this region. */
  source: string;
  commands: Command[];
  depth: number;
}

const MAX_DEPTH = 16;
const WRAPPER = /^(?:sudo|env|cross-env|exec|command|nohup|npx|timeout)$/;
/** A wrapper's own flag, or the duration of `timeout`. */
const WRAPPER_OPTION = /^-|^\d+[smh]?$/;
const SHELL = /(?:^|\/)(?:(?:ba|da|a|z|k)?sh|ssh|su)$/;

export const isAssignment = (word: Word): boolean => /^[A-Za-z_]\w*\+?=/.test(word.text);

/** Where the program stands, after assignments and wrappers such as `sudo -u app`. */
function programIndex(words: Word[]): number {
  let isWrapped = false;
  for (const [index, word] of words.entries()) {
    if (WRAPPER.test(word.text)) isWrapped = true;
    else if (isWrapped && (WRAPPER_OPTION.test(word.text) || words[index - 1]?.text === '-u')) continue;
    else if (!isAssignment(word)) return index;
  }
  return words.length;
}

function sendsOutputToFile(redirect: Redirection): boolean {
  if (redirect.type !== 'Redirect' || !/^&?>/.test(redirect.operator)) return false;
  const isStandardOutput = redirect.descriptor?.type !== 'FileDescriptor' || redirect.descriptor.value === 1;
  return isStandardOutput && !/^(?:[12]|\/dev\/(?:std(?:out|err)|tty))$/.test(redirect.target?.value ?? '');
}

const sourceOf = ({ source, offset }: Reader, { start, end }: Span): string =>
  source.slice(start - offset, end - offset);

/** Parses a text that has the length of the stretch at `offset` that it stands for, so that positions hold. */
function readRegion(source: string, offset: number, outer: Reader, scope: Scope): void {
  if (outer.depth > MAX_DEPTH) throw tooDeep();
  visit(parseWithinLimit(source, outer.bash), { ...outer, source, offset, depth: outer.depth + 1 }, scope);
}

/** Reads words as the script that they spell, with blanks in place of their quotes and escapes. */
function readWordsAsScript(words: Word[], reader: Reader, scope: Scope): void {
  const start = words[0]?.start ?? 0;
  const source = words.reduce((text, word) => {
    const written = sourceOf(reader, word);
    const unescaped = written.startsWith('"') ? written.replace(/\\(["$`])/g, ' $1') : written;
    return text.padEnd(word.start - start) + unescaped.replace(/^(['"])([^]*)\1$/, ' $2 ');
  }, '');
  if (source) readRegion(source, start, reader, scope);
}

/** The scripts that a command hands to a shell: after `eval`, `sh -c` or `ssh HOST`, or on standard input. */
function readInnerScripts(
  { program, args, ...scope }: Command,
  words: Word[],
  node: CommandNode,
  reader: Reader,
): void {
  if (program === 'eval') readWordsAsScript(args, reader, scope);
  const shell = words.findIndex(({ text }) => SHELL.test(text));
  if (shell < 0) return;
  const confined = { ...scope, confined: true };
  const flag = words.findIndex(({ text }, index) => index > shell && /^-[a-z]*c$/.test(text));
  const remote = program === 'ssh' ? args.slice(-1).filter(({ text }) => /\s/.test(text)) : [];
  readWordsAsScript(flag < 0 ? remote : words.slice(flag + 1, flag + 2), reader, confined);
  for (const redirect of node.redirects) {
    if (redirect.type === 'HereDoc')
      readRegion(redirect.body.text, reader.offset + redirect.body.pos, reader, confined);
    if (redirect.type === 'HereString' && redirect.target)
      readWordsAsScript([toWord(redirect.target, reader)], reader, confined);
  }
}

function readCommand(node: CommandNode, reader: Reader, scope: Scope): void {
  const prefix = node.prefix.filter((part) => part.type === 'Assignment');
  const words = [...prefix, ...(node.name ? [node.name] : []), ...node.args].map((part) => toWord(part, reader));
  const first = programIndex(words);
  const command = {
    ...scope,
    assignments: words.slice(0, first).filter(isAssignment),
    program: baseName(words[first]?.text ?? ''),
    args: words.slice(first + 1),
    redirected: scope.redirected || node.redirects.some(sendsOutputToFile),
  };
  reader.commands.push(command);
  readInnerScripts(command, words, node, reader);
}

function scopeOfChild(node: SyntaxNode, child: SyntaxNode, scope: Scope): Scope {
  if (/^(?:Subshell|CommandExpansion|ProcessSubstitution)$/.test(node.type)) return { ...scope, confined: true };
  if (node.type === 'Function') return { ...scope, inFunction: true };
  const isPiped = node.type === 'Pipeline' && child !== node.commands.at(-1);
  const isToFile = node.type === 'Redirected' && node.redirects.some(sendsOutputToFile);
  return isPiped || isToFile ? { ...scope, redirected: true } : scope;
}

function visit(node: SyntaxNode, reader: Reader, scope: Scope): void {
  if (node.type === 'Command') readCommand(node, reader, scope);
  if (node.type === 'For')
    reader.commands.push({ ...scope, assignments: [], program: 'for', args: [toWord(node.name, reader)] });
  // Backticks with escapes in them are parsed from a decoded copy, whose positions are not the script's.
  if (node.type === 'CommandExpansion' && node.script?.source !== undefined) {
    const source = node.text.slice(1, -1).replace(/\\([$`\\])/g, ' $1');
    return readRegion(source, spanIn(reader, node).start + 1, reader, { ...scope, confined: true });
  }
  reader.bash.forEachChild(node, (child) => visit(child, reader, scopeOfChild(node, child, scope)));
}

/** Every command in a script, at any depth. Throws a RangeError if it nests too deeply. */
export function parseShell(script: string, bash: Region['bash']): Command[] {
  const source = script
    .replace(WORKFLOW_EXPRESSION, (expression) => '_'.repeat(expression.length))
    .replaceAll('\\\r\n', ' \\\n')
    .replaceAll('\r', '\n');
  const reader: Reader = { script, source, offset: 0, bash, commands: [], depth: 0 };
  readRegion(source, 0, reader, { confined: false, inFunction: false, redirected: false });
  return reader.commands;
}
