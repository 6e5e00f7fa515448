import { MASK } from './secret.ts';
import { isPronounceable } from './values.ts';

/** What decides how much of a line may be shown. */
export interface LineContext {
  /** In code, what stands outside quotes and comments is names, and not data. */
  isCode: boolean;
  /** Text that is no secret, such as the violation's message. */
  publicText: string;
}

const MAX_WORD_LENGTH = 15;
const MAX_ABBREVIATION_LENGTH = 4;
const SHORT_WORD = /^(?:a[st]|by|do|i[dfnst]|no|o[fnr]|to|up)$/i;
const SHELL_WORDS = 'echo export printf sudo env run';
const QUOTED =
  /(?<!\w)(?<prefix>[rbfu]{0,2})(?<quote>["'`])(?<content>(?:\\.|(?!\k<quote>).)*)(?<close>\k<quote>|$)(?<isKey>\s*:\s)?/
    .source;
/** The rest of a line, from a comment or from the text after a JSX tag. */
const PROSE = /(?:\/[/*]|(?<!\S)(?:#|--\s)|(?<=[^\s=]>)(?=\w|.*<\/)).*/.source;
const IN_CODE = new RegExp(`${QUOTED}|(?<prose>${PROSE})|[\\w$]+`, 'g');
const IN_TEXT = new RegExp(`${QUOTED}|[^\\s,"'\`]+`, 'g');
const VARIABLE = /(\$\{\{ ?[\w.]+ ?\}\}|\$[{(]?\w+[})]?)/;

const isWord = (part: string): boolean =>
  part.length < 3 ? SHORT_WORD.test(part) : part.length <= MAX_WORD_LENGTH && isPronounceable(part);

/** A name may have one abbreviation among its words, as `toHtml` has. */
function isName(letters: string): boolean {
  const others = (letters.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).filter((part) => !isWord(part));
  return others.length <= 1 && others.join('').length <= MAX_ABBREVIATION_LENGTH;
}

/** Whether a text is names or short numbers, as generated secrets are not. */
function readsAsWords(text: string): boolean {
  if (text.length <= MAX_ABBREVIATION_LENGTH || /^\W*\d{0,4}(?:\W+\d{1,4}){0,2}\W*$/.test(text)) return true;
  return !/\d|\w[!#%&*+@^]/.test(text) && text.split(/[^A-Za-z]+/).every(isName);
}

function isPublic(word: string, publicText: string): boolean {
  const words = `${publicText} ${SHELL_WORDS}`.toLowerCase().split(/[\s,"]+/);
  return words.includes(word.toLowerCase().replace(/[.:]$/, ''));
}

/** Masks a value, except for what is public. */
function redactValue(value: string, publicText: string): string {
  if (isPublic(value, publicText)) return value;
  const isShown = (part: string, index: number): boolean =>
    part === '' || (index % 2 === 1 && isPublic(part.replace(/[${}() ]/g, ''), publicText));
  return value
    .split(VARIABLE)
    .map((part, index) => (isShown(part, index) ? part : MASK))
    .join('');
}

/** Outside code any word may be a password, so only `NAME=`, a flag, punctuation and the line's `key:` are kept. */
function redactWord(word: string, before: string, publicText: string): string {
  if (word.endsWith(':') && !/\w|\*{8}/.test(before) && readsAsWords(word)) return word;
  const [, name = '', value = ''] = /^([\w.-]+=|--[a-z-]+$|-[a-zA-Z]$|\W{1,2}$)?(.*)$/.exec(word) ?? [];
  return readsAsWords(name) ? name + redactValue(value, publicText) : MASK;
}

function redact(line: string, { isCode, publicText }: LineContext): string {
  return line.replace(isCode ? IN_CODE : IN_TEXT, (token: string, ...rest: unknown[]) => {
    const { prefix, quote, content = '', close, isKey = '', prose } = rest.at(-1) as Partial<Record<string, string>>;
    const before = line.slice(0, rest.at(-3) as number);
    if (prose) return redact(prose, { isCode: false, publicText });
    if (!quote && isCode) return readsAsWords(token) || isPublic(token, publicText) ? token : MASK;
    if (!quote) return redactWord(token, before, publicText);
    const isShown = isKey && /^[\w.-]+$/.test(content) && readsAsWords(content) && !/\?\s*$/.test(before);
    return `${prefix}${quote}${isShown ? content : redactValue(content, publicText)}${close}${isKey}`;
  });
}

/** Keeps a line's names, keys, flags and punctuation. Masking the rest hides a secret that no rule knows. */
export function redactLine(line: string, context: LineContext): string {
  return redact(line, context).replace(/\*{8}(?: ?\*{8})+/g, MASK);
}
