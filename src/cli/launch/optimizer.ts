/** About thirty times V8's default, so that only a large file is parsed with optimized code. */
const BYTECODE_BEFORE_OPTIMIZING = 4_000_000;

/**
 * On a file of ordinary size, V8 spends longer optimizing the parser than the parser runs, and the process then waits
 * for it to finish. Cached code is tied to V8's flags, so call this before any is loaded.
 */
export function delayOptimizer(): void {
  // Later versions of V8 have no such flag, and print an error for it.
  if (!process.versions.v8.startsWith('11.3.')) return;
  // Node's own modules come with cached code too.
  for (const name of ['node:child_process', 'node:os']) process.getBuiltinModule(name);
  process.getBuiltinModule('node:v8').setFlagsFromString(`--interrupt-budget=${BYTECODE_BEFORE_OPTIMIZING}`);
}
