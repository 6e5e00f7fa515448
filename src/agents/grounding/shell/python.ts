import type { Span } from '../../../common/diagnostics/source.ts';
import type { Snippet } from './scripts.ts';

const STRING = /[rbfu]{0,2}(?:"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*')/.source;
const TOKEN = new RegExp(`#.*|${STRING}|[\\w.]+|\\n|\\S`, 'gi');
const RUNNERS = 'run|call|check_call|check_output|Popen|getoutput|getstatusoutput';
const QUALIFIED_SPAWN = new RegExp(
  `^(?:(?:subprocess|sp)\\.(?:${RUNNERS})|os\\.(?:system|popen)|asyncio\\.create_subprocess_shell)$`,
);
const IMPORTED_SPAWN = new RegExp(`^(?:${RUNNERS})$`);
/** These pass their argument on. */
const PASS_THROUGH_FUNCTION = /^(?:str|(?:\w+\.)*(?:quote|split|getenv|get|environ))$/;
const MAX_TOKENS = 500;

interface Token extends Span {
  text: string;
}

const isString = (text = ''): boolean => /["']$/.test(text) && text.length > 1;
const unquote = (text: string): string => text.replace(/^\w*("""|'''|"|')([^]*)\1$/, '$2');
const variable = (name: string): string => `\${{ ${name} }}`;

/** Splits tokens at the separators outside brackets, and stops at a bracket that closes an outer one. */
function split(tokens: Token[], separator: string): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (/^[([{]$/.test(token.text)) depth++;
    if (/^[)\]}]$/.test(token.text) && --depth < 0) break;
    if (depth === 0 && token.text === separator) parts.push([]);
    else if (token.text !== '\n') parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

/** The name that a value goes by: `token` in `self.token`, and `KEY` in `os.environ["KEY"]`. */
function nameIn(expression: string): string {
  return (
    /["'](\w+)["']/.exec(expression)?.[1] ?? /(\w+)\W*(?:\(\))?$/.exec(expression.replace(/[!:].*/, ''))?.[1] ?? 'value'
  );
}

const nameOf = (tokens: Token[]): string => nameIn(tokens.map(({ text }) => text).join(''));

function termToShell(tokens: Token[]): string {
  const [first, second] = tokens.map(({ text }) => text);
  const firstOther = tokens.findIndex(({ text }) => !isString(text));
  if (firstOther === 0) {
    const isCall = second === '(' && !PASS_THROUGH_FUNCTION.test(first ?? '');
    return variable(isCall ? 'value' : nameOf(tokens));
  }
  const [strings, rest] = firstOther < 0 ? [tokens, []] : [tokens.slice(0, firstOther), tokens.slice(firstOther)];
  const literal = strings
    .map(({ text }) =>
      /^r?f/i.test(text)
        ? unquote(text).replace(/\{([^{}]+)\}/g, (_, field: string) => variable(nameIn(field)))
        : unquote(text),
    )
    .join('');
  if (!/^(?:%|\.format)$/.test(rest[0]?.text ?? '')) return literal;
  const values = split(rest.slice(rest[1]?.text === '(' ? 2 : 1), ',').map(nameOf);
  return literal.replace(/%[sdr]|(?<!\$|\{)\{\w*\}/g, () => variable(values.shift() ?? 'value'));
}

function toShell(tokens: Token[]): string {
  if (tokens[0]?.text === 'shlex.split') return toShell(split(tokens.slice(2), ',')[0] ?? []);
  const terms = split(tokens, '+');
  if (!terms.some(([first]) => /^[[(]$/.test(first?.text ?? ''))) return terms.map(termToShell).join('');
  const toWord = (item: Token[]): string => `'${toShell(item).replaceAll("'", '')}'`;
  return terms
    .map((term) => {
      const items = /^[[(]$/.test(term[0]?.text ?? '') ? split(term.slice(1), ',') : [term];
      return term[0]?.text === '(' && items.length === 1 ? items.map(toShell).join('') : items.map(toWord).join(' ');
    })
    .join(' ');
}

/** The commands that Python runs through `subprocess` and `os.system`. It reads tokens, not a syntax tree. */
export function pythonCommands(source: string): Snippet[] {
  if (!/subprocess|os\.(?:system|popen)/.test(source)) return [];
  const tokens = Array.from(source.matchAll(TOKEN), ({ index, 0: text }) => ({
    text,
    start: index,
    end: index + text.length,
  })).filter(({ text }) => !text.startsWith('#'));
  const hasBareNames = source.includes('from subprocess import');
  const expressionAt = (index: number, separator: string): Token[] =>
    split(tokens.slice(index, index + MAX_TOKENS), separator)[0] ?? [];

  /** A name stands for what it was last given. */
  const resolve = (argument: Token[], before: number): Token[] => {
    const name = argument.length === 1 ? argument[0]?.text : undefined;
    const given = tokens.findLastIndex(
      ({ text }, index) => index < before && text === name && tokens[index + 1]?.text === '=',
    );
    return given < 0 ? argument : expressionAt(given + 2, '\n');
  };

  return tokens.flatMap(({ text }, index) => {
    const isSpawn = QUALIFIED_SPAWN.test(text) || (hasBareNames && IMPORTED_SPAWN.test(text));
    if (!isSpawn || tokens[index + 1]?.text !== '(') return [];
    const argument = expressionAt(index + 2, ',');
    const command = resolve(argument[1]?.text === '=' ? argument.slice(2) : argument, index);
    const [first, last] = [command[0], command.at(-1)];
    return first && last ? [{ text: toShell(command), span: { start: first.start, end: last.end } }] : [];
  });
}
