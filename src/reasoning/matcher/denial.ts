import { wordSet } from '../../common/text/word-set.ts';
import { isStopWord, stem, type Token } from '../../common/text/words.ts';

export const NEGATIONS = wordSet('no not never neither nor without cannot unable nothing none');

const stemSet = (words: string): ReadonlySet<string> => new Set([...wordSet(words)].map(stem));

/** What may stand between a negation and the thing that it denies: "not [caused by a] deadlock". */
const BRIDGES = stemSet(`a an the any our my this that it there is are was were be been being really actually even just
  about very too so much many more longer currently obvious apparent real because due caused related to by of from with
  see seen have has had having get getting got hit think believe suspect look like seem appear show find sign evidence
  indication case matter issue problem experiencing observe notice suffer`);

/** Things that people want. To lack one is a problem, not the denial of one: "does not connect", "no index". */
const WANTED = stemSet(`able accept access agree alert answer arrive authenticate authorize available backup budget buy
  cache call capacity catch check clear close come communicate complete connect convert cope deliver documentation
  encrypt engaged enough exist finish fit fix follow free handle happy help idea improve index keep know listen load
  log meet monitor only open owner pass permission recommend stay stick touch pay plan reach recover refresh release remember renew reply resolve respond
  return run satisfied scale ship speak start stop sure sync talk test trust understand update use valid verify done ready work`);

const FAULTS = wordSet('missing unused bad broken slow failed failing wrong stale long');

/** Things that nobody wants, in any field. To deny one is good news. */
const TROUBLES =
  stemSet(`break crash drop duplicate error fail forget freeze hallucinate hang ignore invent lag late leak
  loop lose refuse reject repeat slow stall stuck throw time timeout truncate wrong`);
/** Wording that rules a cause out: "not a deadlock", "no sign of a leak", "ruled out DNS". */
const DIAGNOSIS =
  /^(?:out|than|not (?:an?|because|due|caused|think|believe)|cannot be|no (?:signs?|evidence|indication))\b/;

const LONGEST_CLAUSE = 16;
const LONGEST_BRIDGE = 6;
const LONGEST_PHRASE = 3;
/** "A deadlock is not the cause", "was ruled out", "is fine". */
const RULED_OUT =
  /^(?:(?:is|are|was|were) not (?:the|our|an?) (?:problem|issue|cause|culprit)|(?:is|are|was|were|ha(?:s|ve) been) ruled out|(?:is|are|looks?) (?:fine|ok|okay|normal|healthy)$)/;
const RULED_OUT_STARTS = wordSet('is are was were has have look looks');

export interface ClauseToken extends Token {
  /** Words that no punctuation parts have the same number. */
  clause: number;
}

function opensDenial(tokens: readonly Token[], at: number): boolean {
  const [twoBack, before, word = '', after] = [-2, -1, 0, 1].map((step) => tokens[at + step]?.word);
  if (word === 'out') return /^rul(?:e|ed|ing)$/.test(before ?? '') && !NEGATIONS.has(twoBack ?? '');
  if (word === 'than') return before === 'rather';
  // "Cannot connect" is an inability, while "cannot be a deadlock" and "could not find any" deny.
  if (word === 'cannot' || (word === 'not' && (before === 'could' || before === 'will')))
    return /^(?:be|see|find)$/.test(after ?? '') && /^(?:an?|any)$/.test(tokens[at + 2]?.word ?? '');
  if (word === 'not' && after === 'just') return false;
  return word !== 'unable' && NEGATIONS.has(word);
}

/** Whether a negated phrase, from `first` up to `end`, tells of something that is lacking. */
function isLack(tokens: readonly Token[], cue: number, first: number, end: number): boolean {
  const isWanted = (at: number): boolean => WANTED.has(tokens[at]?.stem ?? '');
  const negation = tokens[cue]?.word;
  if (tokens[first]?.word === 'enough' || (first === cue + 1 && negation !== 'no' && isWanted(first))) return true;
  // "It is not the index" and "no missing index" rule a cause out, while "there is no index" names one.
  const isRuledOut = negation === 'not' && /^(?:is|was|it|that)$/.test(tokens[cue - 1]?.word ?? '') && first > cue + 1;
  return end > first && isWanted(end - 1) && !isRuledOut && !FAULTS.has(tokens[first]?.word ?? '');
}

/** The position after the last word that a negation denies: one phrase, and any that "or" joins to it. */
function endOfDenial(tokens: readonly ClauseToken[], cue: number): number {
  const skip = (from: number, most: number, accepts: (token: Token) => boolean): number => {
    const run = tokens.slice(from, from + most);
    const stop = run.findIndex((token) => token.clause !== tokens[cue]?.clause || !accepts(token));
    return from + (stop < 0 ? run.length : stop);
  };
  for (let end = cue; ;) {
    const first = skip(end + 1, LONGEST_BRIDGE, (token) => BRIDGES.has(token.stem));
    const next = skip(first, LONGEST_PHRASE, ({ word }) => !isStopWord(word) || word === 'out' || word === 'of');
    if (isLack(tokens, cue, first, next)) return end;
    end = next;
    if (tokens[end]?.word !== 'or') return end;
  }
}

function isRuledOutAfter(tokens: readonly ClauseToken[], at: number): boolean {
  if (!RULED_OUT_STARTS.has(tokens[at]?.word ?? '')) return false;
  const rest = tokens.slice(at, at + 4).filter(({ clause }) => clause === tokens[at]?.clause);
  return RULED_OUT.test(rest.map(({ word }) => word).join(' '));
}

/** "No longer stuck in a loop" and "does not hang any more" are over, where "no longer streams" is a new fault. */
function endOfPastTrouble(tokens: readonly ClauseToken[], cue: number): number | undefined {
  const clause = tokens.slice(cue, cue + LONGEST_CLAUSE).filter((token) => token.clause === tokens[cue]?.clause);
  const isPast = /^no (?:longer|more)\b|^not .*\bany ?(?:more|longer)\b/.test(clause.map(({ word }) => word).join(' '));
  const first = clause.slice(1).find((token) => !BRIDGES.has(token.stem) && !isStopWord(token.word));
  if (!isPast || !TROUBLES.has(first?.stem ?? '')) return undefined;
  const joint = clause.findIndex(({ word }) => word === 'and');
  return cue + (joint < 0 ? clause.length : joint);
}

export interface Denials {
  /** The positions of the negated words, each with that of its negation. They are no hit for an indicator. */
  denials: Map<number, number>;
  /** Those of them that name a problem which the writer does not have. Others, as in "does not stream", are symptoms. */
  ruledOut: Set<number>;
}

export function findDenials(tokens: readonly ClauseToken[]): Denials {
  const [denials, ruledOut] = [new Map<number, number>(), new Set<number>()];
  function deny(from: number, to: number, cue: number, isRuledOut: boolean): void {
    for (let at = from; at < to; at++) {
      denials.set(at, cue);
      if (isRuledOut) ruledOut.add(at);
    }
  }
  for (const [cue, { clause }] of tokens.entries()) {
    if (opensDenial(tokens, cue)) {
      const pastEnd = endOfPastTrouble(tokens, cue);
      const end = pastEnd ?? endOfDenial(tokens, cue);
      const phrase = tokens.slice(cue, end);
      const isDiagnosis = DIAGNOSIS.test(phrase.map(({ word }) => word).join(' '));
      deny(cue + 1, end, cue, isDiagnosis || phrase.some((token) => TROUBLES.has(token.stem)));
      // What was in trouble is not now, either: "[the tool calls] no longer hang".
      for (let at = cue; pastEnd && at > cue - LONGEST_CLAUSE && tokens[at]?.clause === clause; at--) ruledOut.add(at);
    } else if (isRuledOutAfter(tokens, cue)) {
      const before = tokens.slice(Math.max(0, cue - LONGEST_PHRASE), cue);
      const length = before.length - 1 - before.findLastIndex((one) => one.clause !== clause || isStopWord(one.word));
      deny(cue - length, cue, cue, true);
    }
  }
  return { denials, ruledOut };
}
