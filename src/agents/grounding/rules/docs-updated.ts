import { groupBy, memoize, unique } from '../../../common/collections.ts';
import { joinWith } from '../../../common/text/phrases.ts';
import { exportsOf, functionOf, type Export } from '../code/exports.ts';
import { codeOf, requireCode, spanOf, type Code } from '../code/parse.ts';
import { isSourceModule, toCheckedFile, type CheckedFile } from '../file.ts';
import { requireChange, requireCommits, textBefore } from '../history.ts';
import type { BuiltInRule, Context } from '../rule.ts';

const DOC = /^(?!\.claude\/).*\.(?:mdx?|markdown|rst|adoc)$|(?:^|\/)README(?:\.txt)?$|^docs?\//i;
const MAX_NAMES = 3;

/** A function's parameters and return type, without what a formatter may change. */
function signature(one: Export, text: string): string {
  const { params = [], returnType } = functionOf(one) ?? {};
  return [...params, ...(returnType ? [returnType] : [])]
    .map(spanOf)
    .map(({ start, end }) => text.slice(start, end).replace(/[\s'";,]/g, ''))
    .join();
}

function signatures(code: Code | undefined, text: string): Map<string, string> {
  const byName = groupBy(code ? exportsOf(code) : [], ({ name }) => name);
  return new Map([...byName].map(([name, all]) => [name, all.map((one) => signature(one, text)).join(';')]));
}

function changedExports(file: CheckedFile, before: string): string[] {
  const now = signatures(requireCode(file), file.text);
  const then = signatures(codeOf(toCheckedFile({ file: file.file, text: before }, file.libraries)), before);
  return unique([...now.keys(), ...then.keys()]).filter((name) => now.get(name) !== then.get(name));
}

const docChanges = memoize<Context, { any?: boolean }>(() => ({}));

function hasDocChanged({ libraries }: CheckedFile, context: Context): boolean {
  const { docs } = context.options['docs-updated'];
  const isDoc = (path: string): boolean => (docs ? libraries.matchesGlobs(path, docs) : DOC.test(path));
  return (docChanges(context).any ??= [...requireCommits(context.workspace).changedFiles()].some(isDoc));
}

const CHANGED = {
  file: 'src/slug.ts',
  text: 'export const slug = (title: string, most: number): string => title.slice(0, most);',
  committed: { 'src/slug.ts': 'export const slug = (title: string): string => title;', 'README.md': '`slug(title)`' },
};

export const docsUpdated: BuiltInRule = {
  id: 'docs-updated',
  category: 'quality',
  severity: 'warning',
  subject: 'JavaScript or TypeScript source',
  summary: 'When exports change, a doc changes with them.',
  why: 'The next person or agent reads the docs before the code, and builds on what they say.',
  suggestion: 'Describe the change in the README, the docs or the changelog.',
  firesWhen: [
    'Since the base commit an export was added or removed, or its parameters or return type changed, and no doc has changed.',
  ],
  accepts: ["A change to a function's body, or to its layout."],
  failing: [CHANGED],
  passing: [{ ...CHANGED, beside: { 'README.md': '`slug(title, most)`' } }],

  appliesTo: isSourceModule,
  checkProject: requireChange,
  check(file, context) {
    const before = textBefore(file, requireCommits(context.workspace)) ?? '';
    const changed = before === file.text ? [] : changedExports(file, before);
    if (changed.length === 0 || hasDocChanged(file, context)) return [];
    const more = changed.length > MAX_NAMES ? [`${changed.length - MAX_NAMES} more`] : [];
    const names = joinWith('and', [...changed.slice(0, MAX_NAMES), ...more]);
    return [{ message: `Exports changed, and no doc did: ${names}`, isFixableLater: true }];
  },
};
