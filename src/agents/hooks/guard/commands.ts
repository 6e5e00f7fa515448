import { forEachChild, parse, type Command, type Redirection, type SyntaxNode, type Word, type WordPart } from 'unbash';
import { parseWithinLimit, tooDeep } from '../../grounding/shell/nesting.ts';

/** Stands in a word for a part whose value is not known until the command runs. */
export const UNRESOLVED = '\0';

/** A simple command, with its words expanded as far as they can be without running anything. */
export interface SimpleCommand {
  /** In lower case, without its folder, and past wrappers such as `sudo` and `xargs`. Empty for a bare redirection. */
  program: string;
  args: string[];
  /** The folders that `cd` has led through, in order. */
  folders: string[];
  outputs: { path: string; appends: boolean }[];
  /** A here-document or here-string. */
  input?: string;
  inputFile?: string;
  /** The command before it in a pipeline. */
  pipedFrom?: SimpleCommand;
  /** The commands whose output becomes arguments of this one, through `xargs` or a substitution. */
  argumentsFrom: SimpleCommand[];
}

interface Scope {
  variables: Map<string, string>;
  folders: string[];
  commands: SimpleCommand[];
  depth: number;
}

const WRAPPER = /^(?:sudo|doas|env|command|builtin|exec|nohup|nice|time|timeout|stdbuf|busybox|npx|bunx|xargs)$/;
/** A wrapper's flag, assignment or duration, or the placeholder of `xargs -I`. */
const WRAPPER_OPTION = /^-|^\w+=|^\d+[smh]?$|^\{\}$/;
const SHELL = /^(?:(?:ba|da|z|k)?sh|pwsh|powershell)$/;
const MAX_DEPTH = 8;

const programName = (word = ''): string => word.replace(/^.*\/|\.exe$/g, '').toLowerCase();

function expandPart(part: WordPart, scope: Scope): string {
  if ('value' in part) return part.value;
  if (part.type === 'BraceExpansion') return part.text;
  if (part.type === 'DoubleQuoted') return part.parts.map((inner) => expandPart(inner, scope)).join('');
  return scope.variables.get(/^\$\{?(\w+)\}?$/.exec(part.text)?.[1] ?? '') ?? UNRESOLVED;
}

const expand = (word: Word, scope: Scope): string =>
  word.parts?.map((part) => expandPart(part, scope)).join('') ?? word.value;

function readRedirections(
  all: readonly Redirection[],
  scope: Scope,
): Pick<SimpleCommand, 'outputs' | 'input' | 'inputFile'> {
  const read: ReturnType<typeof readRedirections> = { outputs: [] };
  for (const one of all) {
    const target = one.type !== 'HereDoc' && one.target ? expand(one.target, scope) : '';
    if (one.type === 'HereDoc')
      read.input = one.body.parts?.map((part) => expandPart(part, scope)).join('') ?? one.body.text;
    else if (one.type === 'HereString') read.input = `${target}\n`;
    else if (one.operator === '<') read.inputFile = target;
    else if (!/^(?:\d+|-)$/.test(target)) read.outputs.push({ path: target, appends: one.operator.endsWith('>>') });
  }
  return read;
}

function unwrap(words: string[]): string[] {
  if (programName(words[0]) === 'node' && /\bcli\/main\.js$/.test(words[1] ?? ''))
    return ['pattern-atlas', ...words.slice(2)];
  if (!WRAPPER.test(programName(words[0]))) return words;
  const start = words.findIndex((word, index) => index > 0 && !WRAPPER_OPTION.test(word) && words[index - 1] !== '-u');
  return start < 0 ? [] : unwrap(words.slice(start));
}

/** The script that a command hands to another shell. */
function innerScript({ program, args, input, pipedFrom }: SimpleCommand): string | undefined {
  if (program === 'eval') return args.join(' ');
  if (!SHELL.test(program)) return undefined;
  const flag = args.findIndex((arg) => /^-(?:[a-z]*c|command)$/i.test(arg));
  if (flag >= 0) return args[flag + 1];
  return input ?? (pipedFrom?.program === 'echo' ? pipedFrom.args.join(' ') : pipedFrom?.input);
}

function visitCommand(node: Command, scope: Scope, pipedFrom?: SimpleCommand): void {
  const first = scope.commands.length;
  forEachChild(node, (child) => visit(child, scope));
  for (const part of [...node.prefix, ...node.args])
    if (part.type === 'Assignment' && part.value.type === 'Word')
      scope.variables.set(part.name, expand(part.value, scope));

  const words = [...(node.name ? [node.name] : []), ...node.args].map((word) =>
    word.type === 'Word' ? expand(word, scope) : word.text,
  );
  const [program, ...args] = unwrap(words);
  const command: SimpleCommand = {
    program: programName(program),
    args,
    folders: scope.folders,
    pipedFrom,
    argumentsFrom: [...scope.commands.slice(first), ...(pipedFrom && words.includes('xargs') ? [pipedFrom] : [])],
    ...readRedirections(node.redirects, scope),
  };
  const script = innerScript(command);
  if (script !== undefined) visitScript(script, { ...scope, depth: scope.depth + 1 });
  scope.commands.push(script === undefined ? command : { ...command, args: [], input: undefined });
  if (/^(?:cd|pushd|set-location)$/.test(command.program)) scope.folders = [...scope.folders, args.at(-1) ?? '~'];
}

function visit(node: SyntaxNode, scope: Scope, pipedFrom?: SimpleCommand): void {
  if (node.type === 'Command') return visitCommand(node, scope, pipedFrom);
  if (node.type === 'Pipeline') {
    for (const [index, one] of node.commands.entries())
      visit(one, scope, index > 0 ? scope.commands.at(-1) : undefined);
    return;
  }
  // All iterations at once, as the alternatives of a glob.
  if (node.type === 'For')
    scope.variables.set(node.name.value, `{${node.wordlist?.map((word) => expand(word, scope)).join() ?? ''},}`);
  const inner = node.type === 'Subshell' || node.type === 'CommandExpansion' ? { ...scope } : scope;
  forEachChild(node, (child) => visit(child, inner));
  if (node.type === 'Redirected') {
    const group = { program: UNRESOLVED, args: [], folders: scope.folders, argumentsFrom: [] };
    scope.commands.push({ ...group, outputs: readRedirections(node.redirects, scope).outputs });
  }
}

function visitScript(script: string, scope: Scope): void {
  if (scope.depth > MAX_DEPTH) throw tooDeep();
  visit(parseWithinLimit(script, { parse, forEachChild }), scope);
}

/** The simple commands of a script, in the order in which they would run. Nothing if it nests too deeply to parse. */
export function commandsIn(script: string): SimpleCommand[] | undefined {
  const scope: Scope = {
    variables: new Map([
      ['HOME', '~'],
      ['PWD', '.'],
    ]),
    folders: [],
    commands: [],
    depth: 0,
  };
  try {
    visitScript(script, scope);
    return scope.commands;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export const operandsOf = ({ args }: Pick<SimpleCommand, 'args'>): string[] =>
  args.filter((arg) => !arg.startsWith('-'));

/** Whether a command has a short flag, alone or among others, or its long form. */
export const hasFlag = ({ args }: Pick<SimpleCommand, 'args'>, letter: string, long?: string): boolean =>
  args.some((arg) => new RegExp(`^-[a-zA-Z\\d]*${letter}`).test(arg) || (long && arg.startsWith(`--${long}`)));
