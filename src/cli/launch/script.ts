import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';
import { openCodeCache } from './code-cache.ts';

/** What scripts/compile/single-scripts.ts wraps a bundle in. */
type Bundle<Exports> = (
  require: NodeJS.Require,
  url: string,
  importModule: (url: string) => Promise<unknown>,
) => Exports;

/** Runs a single script, and keeps the code that V8 compiled for it. Runs of one `workload` share that code. */
export async function runScript<Exports>(
  file: URL,
  workload: string,
  use: (exports: Exports) => Promise<void>,
): Promise<void> {
  const source = readFileSync(file, 'latin1');
  const hash = /^\/\/ (\w+)/.exec(source)?.[1];
  const cache = openCodeCache(`${hash}-${workload}`);
  const script = new Script(source, { filename: file.href, cachedData: cache.data });
  const bundle = script.runInThisContext() as Bundle<Exports>;
  await use(bundle(createRequire(file), file.href, (url) => import(url)));
  // A command that could not run has compiled little of its code.
  if (process.exitCode === 2) return;
  if (cache.isDue || script.cachedDataRejected) cache.save(script.createCachedData());
}
