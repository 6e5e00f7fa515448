import { contentStems } from '../../common/text/words.ts';
import { isAnswered, type Answer } from './design.ts';
import { idWords, type ReviewItem } from './items.ts';

/** The share of their words that two texts must have in common for one to be a rewording of the other. */
const REWORDING = 0.6;

function sharedWords(a: string, b: string): number {
  const [first, second] = [new Set(contentStems(a)), new Set(contentStems(b))];
  const shared = [...first].filter((stem) => second.has(stem)).length;
  return shared && (2 * shared) / (first.size + second.size);
}

/** How well a saved answer matches an item: 0 for no match, and highest for identical text. */
function closeness({ id, text }: Answer, item: ReviewItem): number {
  if (item.section === 'decisions') return Number(id === item.id);
  const [pattern, section, words = ''] = id.split('/');
  if (section !== item.section || !item.patterns.some((ref) => ref.id === pattern)) return 0;
  if (text === item.text) return 3;
  const itemWords = idWords(item.text);
  const share = text ? sharedWords(text, item.text) : sharedWords(words, itemWords);
  return (share >= REWORDING ? share : 0) + Number(words === itemWords);
}

/** Gives each item its answer, closest pairs first, and returns the answers that no item is left for. */
export function applyAnswers(items: ReviewItem[], answers: Answer[]): Answer[] {
  const given = answers.filter(isAnswered);
  const pairs = given
    .flatMap((answer) => items.map((item) => ({ answer, item, score: closeness(answer, item) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const paired = new Set<Answer | ReviewItem>();
  for (const { answer, item } of pairs) {
    if (paired.has(answer) || paired.has(item)) continue;
    paired.add(answer).add(item);
    const { id, status, note, text } = answer;
    Object.assign(item, { id, status, note, answered_as: text === item.text ? undefined : text });
  }

  // Two items can start with the same words, and an answer keeps its id.
  const taken = new Set(given.map(({ id }) => id));
  for (const item of items.filter((one) => !paired.has(one))) {
    const base = item.id;
    for (let copy = 2; taken.has(item.id); copy++) item.id = `${base}-${copy}`;
    taken.add(item.id);
  }
  return given.filter((answer) => !paired.has(answer));
}
