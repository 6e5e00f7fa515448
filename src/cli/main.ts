#!/usr/bin/env node
// Compiled as CommonJS by scripts/compile/single-scripts.ts, so that a single script starts without the ES module loader.
import { fstatSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchHook } from './launch/hook.ts';
import { runScript } from './launch/script.ts';
import { SINGLE_SCRIPT_COMMANDS } from './launch/single-scripts.ts';
import type * as Program from './program.ts';

const [command = '', ...args] = process.argv.slice(2);
const inDist = (path: string): URL => pathToFileURL(join(import.meta.dirname, '..', path));
const asksForHelp = args.includes('--help') || args.includes('-h');

function isHookEvent(): boolean {
  if (command !== 'hook' || asksForHelp) return false;
  return !(fstatSync(0).isCharacterDevice() && process.stdin.isTTY);
}

async function runCommand(): Promise<void> {
  // A reader such as `head` may close the pipe once it has seen enough.
  for (const stream of [process.stdout, process.stderr])
    stream.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? process.exitCode : 2));
  if (SINGLE_SCRIPT_COMMANDS.includes(command) && !asksForHelp)
    return runScript<{ run(): Promise<void> }>(inDist(`single/${command}.js`), command, ({ run }) => run());
  const { runProgram, commandsIn } = (await import(inDist('program.js').href)) as typeof Program;
  await runProgram(() => commandsIn(inDist('commands/'), command));
}

// A hook skips the flag parser, whose exit code for wrong use would deny the agent's call.
void (isHookEvent() ? launchHook(inDist('single/hook.js'), args) : runCommand());
