import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { resolve } from 'node:path';

export const CLI = resolve('dist/cli/main.js');

/** One figure, beside its baseline from the same run. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  baseline?: { name: string; value: number };
  /** The most that is allowed: a multiple of the baseline where there is one, else a value. */
  atMost?: number;
}

export interface BenchOptions {
  /** An empty folder that is removed afterwards. */
  scratch: string;
  /** A content folder to measure in place of generated content. */
  content?: string;
  /** Another version's command, to compare with. */
  against?: string;
  /** Leave out the largest inputs. */
  quick: boolean;
}

/** What each file in `suites/` exports by default. */
export type Suite = (options: BenchOptions) => AsyncIterable<Figure>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export async function medianMs(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** Takes turns, so that a busy moment slows every contender alike. */
export async function race<K extends string>(
  rounds: number,
  contenders: Record<K, () => unknown>,
): Promise<Record<K, number>> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) for (const { run, times } of entries) times.push(await medianMs(1, run));
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<K, number>;
}

/** The variables that put a process's caches in `folder`, on Linux, macOS and Windows. */
export function cachesIn(folder: string): Record<string, string> {
  return { XDG_CACHE_HOME: folder, HOME: folder, LOCALAPPDATA: folder };
}

/** Runs Node in a new process. An unexpected exit code throws, so that a crash is never timed as a fast run. */
export function runNode(
  args: string[],
  options: SpawnSyncOptions = {},
  exitCodes = [0],
): { stdout: string; stderr: string } {
  // Extra certificates slow every start of Node alike, which would flatter each ratio.
  const env = { ...(options.env ?? process.env), NODE_EXTRA_CA_CERTS: undefined };
  const run = spawnSync(process.execPath, args, { maxBuffer: 2 ** 28, ...options, env, encoding: 'utf8' });
  if (!exitCodes.includes(run.status ?? -1))
    throw new Error(`node ${args.join(' ')} failed:\n${run.stderr}${run.stdout}`);
  return run;
}
