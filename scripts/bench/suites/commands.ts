// The commands that people run many times a day, whole, beside a start of Node.
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { cachesIn, CLI, race, runNode, type Figure, type Suite } from '../measure.ts';

/** How many of the packs' regexes a text needs compiled varies with its words, so each command takes turns with three. */
const TEXTS = {
  match: [
    'The checkout query got slow after the migration.',
    'my agent calls the same tool again and again, and then fails with a 429 rate limit error',
    'Since we upgraded, the model sometimes returns invalid JSON for tool calls, runs hang for minutes and costs have doubled',
  ],
  find: [
    'match invoices to payments and explain the differences',
    'answer questions from our wiki',
    'read each new support ticket, look up the order, and refund it if the policy allows and a person agrees',
  ],
};

async function besideNode(name: string, run: (round: number) => unknown, atMost?: number): Promise<Figure> {
  let round = 0;
  run(round);
  const { ours, bare } = await race(15, { ours: () => run(++round), bare: () => runNode(['-e', '0']) });
  return { name, value: ours, unit: 'ms', baseline: { name: 'node -e 0', value: bare }, atMost };
}

const suite: Suite = async function* ({ scratch, content = 'content' }) {
  const copy = join(scratch, 'team');
  cpSync(content, copy, { recursive: true });
  const atlas = (...args: string[]): unknown => runNode([CLI, ...args], { cwd: scratch });
  const firstOf = (glob: string): string => globSync(glob, { cwd: copy, absolute: true }).sort()[0] ?? '';

  for (const [command, texts] of Object.entries(TEXTS)) {
    const text = (round: number): string => texts[round % texts.length] ?? '';
    yield await besideNode(`${command}, the packaged catalog`, (round) => atlas(command, text(round)), 7);
    yield await besideNode(
      `${command}, an unchanged folder`,
      (round) => atlas(command, text(round), '--content', copy),
      7,
    );
  }

  const validate = (): unknown => atlas('validate', '--content', copy);
  const [entry, pack] = [firstOf('patterns/**/*.yaml'), firstOf('reasoning-patterns/**/*.json')];
  const entryText = readFileSync(entry, 'utf8');
  const addEntry = (round: number): void =>
    writeFileSync(join(copy, 'patterns/new.yaml'), entryText.replace(/^(id|slug|name): .*/gm, `$1: new-${round}`));
  yield await besideNode('validate', validate, 40);
  yield await besideNode('validate, with a new entry', (round) => [addEntry(round), validate()], 40);
  yield await besideNode('validate, after an edit to a pack', () => [appendFileSync(pack, '\n'), validate()], 40);

  const validateUncached = (round: number): unknown => {
    const env = { ...process.env, ...cachesIn(join(scratch, `cache-${round}`)) };
    return runNode([CLI, 'validate', '--content', copy], { env });
  };
  yield await besideNode('validate, with empty caches', validateUncached, 40);
};

export default suite;
