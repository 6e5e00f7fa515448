import type { ActivationData } from '../../generated/activation.ts';
import { addToBatch, commandKey, inputOf, splitFirst, type Batch } from '../batch.ts';
import { Chain } from './chain.ts';
import { inheritedRuns, startCommand, type RunningCommand } from './command.ts';
import type { Subscriptions } from './load.ts';

export interface Runner {
  /** Queues the commands of activations that came together. */
  add(activations: ActivationData[]): void;
  /** How many commands in a row may have led to a change that was made at this time. */
  depthAt(time: number): number;
  idle(): Promise<void>;
  /** Drops what waits, and ends what runs. */
  stop(): Promise<void>;
}

/** Runs commands in the order that they come, a few at a time: once for each change, or once for many. */
export function createRunner(
  { root, config }: Subscriptions,
  onFailure: (input: ActivationData, failure: string) => void,
): Runner {
  const { max_concurrent, max_chain, max_runs, batch_from, timeout_seconds, debounce_ms } = config.watcher_config;
  const waiting = new Map<string, Batch>();
  const running = new Map<string, RunningCommand & { done: Promise<void> }>();
  const chain = new Chain();
  const allowedRuns = inheritedRuns();
  let pause: NodeJS.Timeout | undefined;
  let isStopped = false;
  const ready = (): [string, Batch][] => [...waiting].filter(([, { isHeld }]) => !isHeld);

  /** A few changes get a run each, unless commands made them and the chain has no runs to spare. */
  function runsOneAtATime({ activations: { size }, depth }: Batch): boolean {
    const hasSpareRun = chain.phase === 'open' && chain.runCount + ready().length + 1 < max_runs;
    return size > 1 && size < batch_from && (depth === 0 || hasSpareRun);
  }

  function start(key: string, waited: Batch): void {
    const [batch, rest] = runsOneAtATime(waited) ? splitFirst(waited) : [waited];
    // A command may raise events itself, with `emit --run`. The commands share what is left for that.
    const runsLeft = Math.floor((allowedRuns ?? max_runs) / (chain.runCount + ready().length)) - 1;
    const [input, endRun] = [inputOf(batch), chain.startRun(batch.depth)];
    const command = startCommand(input, { cwd: root, timeoutSeconds: timeout_seconds, runsLeft });
    const done = command.ended.then((failure) => {
      endRun();
      running.delete(key);
      if (failure) onFailure(input, failure);
      startNext();
    });
    waiting.delete(key);
    if (rest) waiting.set(key, rest);
    running.set(key, { ...command, done });
  }

  function startLastRound(): void {
    chain.phase = 'last-round';
    startNext();
  }

  function startNext(): void {
    if (isStopped) return;
    if (chain.phase !== 'paused') {
      for (const [key, batch] of ready()) if (running.size < max_concurrent && !running.has(key)) start(key, batch);
    } else if (running.size === 0) {
      // Saves that fell into every run so far are less than two runs apart.
      pause ??= setTimeout(startLastRound, 2 * chain.longestRunMs + debounce_ms);
    }
  }

  function restartChain(): void {
    chain.restart();
    clearTimeout(pause);
    pause = undefined;
    for (const batch of waiting.values()) batch.depth = 0;
  }

  function add(activations: ActivationData[]): void {
    const runnable = activations.filter(({ command }) => command);
    const isNewChain = runnable.some(({ depth }) => depth === 0);
    if (isNewChain) restartChain();
    const wereReady = new Set(ready().map(([key]) => key));
    const keys = new Set(runnable.map(commandKey));
    for (const activation of runnable) {
      const key = commandKey(activation);
      waiting.set(key, addToBatch(waiting.get(key), isNewChain ? { ...activation, depth: 0 } : activation));
    }
    for (const [key, batch] of waiting) {
      if (!keys.has(key) || wereReady.has(key)) continue;
      batch.isHeld = chain.phase === 'last-round' || batch.depth >= max_chain || keys.size > (allowedRuns ?? Infinity);
      if (batch.isHeld) onFailure(inputOf(batch), 'was not run: agents may be waking each other (max_chain, max_runs)');
    }
    const isNearLimit =
      chain.runCount + ready().length >= max_runs || ready().some(([, { depth }]) => depth >= max_chain - 1);
    if (chain.phase === 'open' && chain.runCount > 0 && isNearLimit) chain.phase = 'paused';
    startNext();
  }

  async function idle(): Promise<void> {
    while (running.size > 0) await Promise.all(Array.from(running.values(), ({ done }) => done));
  }

  // However this process ends, a closed pipe included, its commands end with it.
  process.once('exit', () => running.forEach(({ kill }) => kill()));

  return {
    add,
    depthAt: (time) => chain.depthAt(time),
    idle,
    stop() {
      isStopped = true;
      clearTimeout(pause);
      for (const command of running.values()) command.stop('was stopped');
      return idle();
    },
  };
}
