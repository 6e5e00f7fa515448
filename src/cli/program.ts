import { readdirSync } from 'node:fs';
import { relative } from 'node:path';
import { Command } from 'commander';
import { findContentFolder } from '../catalog/content/node/find-folder.ts';
import { packageVersion } from '../common/node/package.ts';
import { oneLine } from '../common/text/phrases.ts';
import { reportFailure } from './failure.ts';
import { notice } from './output.ts';

/** Loads only the command that was asked for. Help and a mistyped name need them all. */
export async function commandsIn(folder: URL, asked: string): Promise<Command[]> {
  const files = readdirSync(folder);
  const needed = files.includes(`${asked}.js`) ? [`${asked}.js`] : files;
  return Promise.all(
    needed.map(async (file) => ((await import(new URL(file, folder).href)) as { default: Command }).default),
  );
}

/** Makes a command throw on wrong use, so that the exit code is ours to choose. */
function throwOnMisuse(command: Command): void {
  command.exitOverride().showHelpAfterError('Add --help to see how it is used.').commands.forEach(throwOnMisuse);
}

/** Without --content, a command takes the content folder at or above the working folder. */
function useNearestContent(command: Command): void {
  if (!command.options.some(({ long }) => long === '--content') || command.getOptionValue('content')) return;
  const found = findContentFolder();
  if (!found) return;
  const path = relative('.', found) || '.';
  // `inspect` needs packs only to link its findings, and a team's catalog may have none.
  if (command.name() === 'inspect') return;
  command.setOptionValue('content', path);
  if (path !== '.' && path !== 'content') notice(`Using the content folder ${oneLine(found)}.`);
}

export async function runProgram(loadCommands: () => Command[] | Promise<Command[]>): Promise<void> {
  const program = new Command('pattern-atlas')
    .description('A catalog of agentic workflow patterns, a reasoning matcher, and tools for running agents.')
    .version(packageVersion())
    .hook('preAction', (_, command) => useNearestContent(command));

  try {
    for (const command of await loadCommands()) program.addCommand(command);
    throwOnMisuse(program);
    await program.parseAsync();
  } catch (error) {
    process.exitCode = reportFailure(error);
  }
}
