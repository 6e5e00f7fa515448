/** What a text must hold for a regex to match it: all the parts of any one alternative. */
export type RequiredWords = (string | RequiredWords)[][];

/** An escape, a class, the start of a group or one character; then how often it repeats. */
const ATOM =
  /(\\[pPxu]\{[^}]*\}|\\(?:[pPc].|x..|u....|\d+|.)|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|\((?:\?:|\?P?<\w+>)?|.)((?:[?*+]|\{\d+(?:,\d*)?\})\??)?/gsu;
/** Quoted text and inline flags, which are rare enough to leave to the engine. */
const UNUSUAL = /\\Q|\(\?[^:P<]/;
const SHORT_TEXT = 300;
const WORD_EDGES = ['[ -]', '\\b'];

/** An open group. Each of its alternatives starts a word if the group does. */
interface Group {
  alternatives: RequiredWords;
  startsWord: boolean;
}

/** A text as `findRequired` takes it: a space for each sign, and one at each end, so that spaces mark every word. */
export const spaced = (lowerCase: string): string => ` ${lowerCase.replace(/\W/g, ' ')} `;

/**
 * The words that a valid regex needs. To look for these first spares compiling and running nearly every regex:
 * `\b(slow|lagg?y) query` needs " query", and either " slow" or both " lag" and "y".
 */
export function requiredWords(source: string): RequiredWords {
  if (UNUSUAL.test(source)) return [[]];
  const outer: Group[] = [];
  let group: Group = { alternatives: [[]], startsWord: false };
  let run = '';
  for (const [, atom = '', repeat = ''] of source.matchAll(ATOM)) {
    const parts = group.alternatives.at(-1) ?? [];
    if (!repeat && (/^[A-Za-z\d]$/.test(atom) || WORD_EDGES.includes(atom))) {
      if (run.trim()) parts.pop();
      // Two edges in a row may be one space of the text, or two.
      if (WORD_EDGES.includes(atom) && run.endsWith(' ')) {
        if (run.trim()) parts.push(run);
        run = '';
      }
      run += WORD_EDGES.includes(atom) ? ' ' : atom.toLowerCase();
      if (run.trim()) parts.push(run);
      continue;
    }
    if (atom === '|') {
      group.alternatives.push([]);
    } else if (atom.startsWith('(')) {
      outer.push(group);
      group = { alternatives: [[]], startsWord: run.endsWith(' ') };
    } else if (atom === ')') {
      const inner = group.alternatives;
      group = outer.pop() ?? group;
      const isOptional = /^(?:[?*]|\{0)/.test(repeat) || inner.some(({ length }) => length === 0);
      if (!isOptional) group.alternatives.at(-1)?.push(inner);
    }
    run = (atom === '|' || atom.startsWith('(')) && group.startsWord ? ' ' : '';
  }
  return group.alternatives;
}

/** `indexOf` stops at each place that has the first character, which in a long text is slow if that is a space. */
function findRun(run: string, text: string): number {
  return text.length < SHORT_TEXT || text.includes(run.trimStart()) ? text.indexOf(run) : -1;
}

/** Where the first word of a possible match stands in a `spaced` text, or -1. */
export function findRequired(required: string | RequiredWords, text: string): number {
  if (typeof required === 'string') return findRun(required, text);
  let earliest = -1;
  for (const parts of required) {
    const at = parts[0] === undefined ? 0 : findRequired(parts[0], text);
    if (at < 0 || (earliest >= 0 && at >= earliest)) continue;
    if (parts.every((part, place) => place === 0 || findRequired(part, text) >= 0)) earliest = at;
  }
  return earliest;
}
