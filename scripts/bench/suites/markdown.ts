import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { cachesIn, CLI, medianMs, runNode, type Suite } from '../measure.ts';

/** What the cache of parsed Markdown and drawn diagrams saves. */
const suite: Suite = async function* ({ scratch, content = 'content', quick }) {
  const runs = quick ? 1 : 3;
  const newFolder = (): string => mkdtempSync(join(scratch, 'markdown-'));
  const commands = { validate: ['validate'], build: ['build', '--skip-invalid', '--out', newFolder()] };
  for (const [name, args] of Object.entries(commands)) {
    let cache = '';
    const run = (): unknown =>
      runNode(
        [CLI, ...args, '--content', content],
        { env: { ...process.env, ...cachesIn(cache) } },
        name === 'validate' ? [0, 1] : [0],
      );
    const cold = await medianMs(runs, () => {
      cache = newFolder();
      run();
    });
    const warm = await medianMs(runs, run);
    const baseline = { name: 'with an empty cache', value: cold / 1000 };
    yield { name: `${name} with a full cache`, value: warm / 1000, unit: 's', baseline };
  }
};

export default suite;
