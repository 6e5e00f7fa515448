import { existsSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { hasFlag, operandsOf, type SimpleCommand } from '../commands.ts';
import { COPIERS, inlineCode, MOVERS, onlyReads, possibleTargets, RECURSIVE, REMOVERS } from '../programs.ts';
import { applySed } from '../sed.ts';
import { UNKNOWN, type Content, type Draft } from './draft.ts';
import { applyGit } from './git-effects.ts';
import { listedBy } from './listed-files.ts';
import { pathsFor, type Shell, type ShellPaths } from './shell-paths.ts';
import { inputOf, outputOf, writeStream } from './streams.ts';

function copy(command: SimpleCommand, paths: ShellPaths, draft: Draft): void {
  const operands = operandsOf(command);
  const target = hasFlag(command, 't$', 'target-directory') ? operands.shift() : operands.pop();
  if (target === undefined) return;
  const intoFolder = target.endsWith('/') || existsSync(`${paths.absolute(target)}/.`);
  for (const source of operands) {
    const isContents = /\/[.*]$/.test(source) || (command.program === 'rsync' && source.endsWith('/'));
    const from = paths.absolute(source.replace(/\/\*$/, ''));
    const to = intoFolder && !isContents ? join(target, basename(source)) : target;
    for (const file of paths.within(to)) {
      const content = draft.read(join(from, relative(paths.absolute(to), file)));
      // A source that is not there yet may be made by an earlier command.
      if (content !== null || paths.named(to).includes(file)) draft.write(file, content ?? UNKNOWN);
    }
    if (MOVERS.has(command.program)) for (const file of paths.within(source)) draft.write(file, null);
  }
}

function editWithSed({ args }: SimpleCommand, paths: ShellPaths, draft: Draft): void {
  const [script = '', ...files] = operandsOf({ args }).filter(Boolean);
  const isPlain = args.every((arg) => !arg.startsWith('-') || /^(?:-i\S*|-[Er]|--in-place)$/.test(arg));
  for (const file of files.flatMap(paths.named))
    draft.edit(file, (text) => (isPlain ? applySed(script, text) : UNKNOWN));
}

function applyDiff(command: SimpleCommand, shell: Shell): void {
  const paths = pathsFor(command, shell);
  const named = operandsOf(command).flatMap(paths.named);
  const diffs = [command.input ?? inputOf(command, shell), ...named.map((file) => shell.draft.read(file))];
  const headers = diffs.flatMap((diff) => String(diff).match(/^(?:---|\+\+\+|diff|rename) .*/gm) ?? []);
  for (const file of [...named, ...headers.flatMap(paths.mentionedIn)]) shell.draft.write(file, UNKNOWN);
}

function runGit(command: SimpleCommand, shell: Shell): void {
  const { args } = command;
  const start = args.findIndex((arg, index) => !arg.startsWith('-') && !/^-[cC]$/.test(args[index - 1] ?? ''));
  const [program = '', ...rest] = args.slice(start);
  const folders = [...command.folders, ...args.filter((_, index) => index < start && args[index - 1] === '-C')];
  const inner = { ...command, program, args: rest, folders };
  if (rest.includes('--cached') || rest.includes('--check')) return;
  if (program === 'rm' || program === 'mv') runProgram(inner, shell);
  else if (program === 'apply' || program === 'am') applyDiff(inner, shell);
  else applyGit(program, rest, shell.root, pathsFor(inner, shell), shell.draft);
}

function runFind(command: SimpleCommand, shell: Shell): void {
  const start = command.args.findIndex((arg) => /^-(?:exec|execdir|ok)$/.test(arg));
  const [program = '', ...rest] = start < 0 ? ['rm', '{}'] : command.args.slice(start + 1);
  const args = rest.filter((arg) => !/^(?:\{\}|[;+])$/.test(arg));
  const search = { ...command, args: start < 0 ? command.args : command.args.slice(0, start) };
  runProgram({ ...command, program, args, argumentsFrom: [search] }, shell);
}

function runProgram(given: SimpleCommand, shell: Shell): void {
  if (onlyReads(given)) return;
  const listed = given.argumentsFrom.flatMap((source) => listedBy(source, shell));
  const command = { ...given, args: [...given.args, ...listed], argumentsFrom: [] };
  const [{ program }, { draft }, paths] = [command, shell, pathsFor(command, shell)];
  const operands = operandsOf(command);
  const mark = (files: string[], content: Content): void => files.forEach((file) => draft.write(file, content));

  if (program === 'git') runGit(command, shell);
  else if (program === 'find') runFind(command, shell);
  else if (program === 'patch') applyDiff(command, shell);
  else if (program === 'sed') editWithSed(command, paths, draft);
  else if (program === 'tee')
    writeStream(operands.flatMap(paths.named), inputOf(command, shell), hasFlag(command, 'a', 'append'), draft);
  else if (program === 'touch') writeStream(operands.flatMap(paths.named), '', true, draft);
  else if (REMOVERS.has(program)) mark(operands.flatMap(paths.within), null);
  else if (COPIERS.has(program) || MOVERS.has(program)) copy(command, paths, draft);
  else if (RECURSIVE.has(program)) mark(operands.flatMap(paths.within), UNKNOWN);
  else {
    const code = inlineCode(command);
    mark([...possibleTargets(command).flatMap(paths.named), ...(code ? paths.mentionedIn(code) : [])], UNKNOWN);
  }
}

/** Applies to the draft what a command would do to files, as far as its arguments show. */
export function applyCommand(command: SimpleCommand, shell: Shell): void {
  runProgram(command, shell);
  for (const { path, appends } of command.outputs)
    writeStream(pathsFor(command, shell).named(path), outputOf(command, shell), appends, shell.draft);
}
