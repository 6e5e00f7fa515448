import { loadPacks } from '../../../src/api/search/load-packs.ts';
import type * as Matcher from '../../../src/reasoning/matcher/matcher.ts';
import { importCompiled } from '../compiled.ts';
import { median, medianMs, type Suite } from '../measure.ts';

const SUBJECTS = ['The checkout query', 'Our agent', 'The billing API', 'The team', 'A worker', 'The mobile app'];
const TROUBLES = ['got slow', 'keeps timing out', 'is not stuck', 'runs out of memory', 'repeats itself', 'is late'];
const SETTINGS = ['after the migration', 'under heavy load', 'since Monday', 'for paying customers', 'at night'];
const SENTENCES = SUBJECTS.flatMap((subject) =>
  TROUBLES.flatMap((trouble) => SETTINGS.map((setting) => `${subject} ${trouble} ${setting}.`)),
);
const LOG_LINES = SENTENCES.map((_, at) => `12:${at} INFO handled item ${at * 7919} in ${at % 90} ms`);

/** A paste whose last sentence holds the problem, so that no search can stop early. */
function paste(lines: string[], length: number): string {
  const filler = `${lines.join('\n')}\n`;
  return `${filler.repeat(Math.ceil(length / filler.length))}${SENTENCES[0]}`.slice(-length);
}

const suite: Suite = async function* ({ scratch, content = 'content' }) {
  const { createMatcher } = await importCompiled<typeof Matcher>('src/reasoning/matcher/matcher.ts', scratch);
  const match = createMatcher((await loadPacks(content)).packs);
  const times: number[] = [];
  for (let round = 0; round < 10; round++) {
    for (const text of SENTENCES) times.push(await medianMs(1, () => match({ text })));
  }
  yield { name: 'match: a sentence', value: median(times), unit: 'ms', atMost: 1 };

  for (const [kind, lines] of Object.entries({ prose: SENTENCES, log: LOG_LINES })) {
    const time = (text: string): Promise<number> => medianMs(7, () => match({ text }));
    const value = await time(paste(lines, 100_000));
    const baseline = { name: '10,000 characters', value: await time(paste(lines, 10_000)) };
    yield { name: `match: 100,000 characters of ${kind}`, value, unit: 'ms', atMost: 1000 };
    yield { name: `match: growth on ${kind}`, value, unit: 'ms', baseline, atMost: 12 };
  }
};

export default suite;
