import type { CheckedFile } from '../file.ts';
import { requireChange, requireCommits, textBefore } from '../history.ts';
import { foldersAbove, joinPath } from '../paths.ts';
import { NotChecked, type BuiltInRule, type Context } from '../rule.ts';
import { hasVersion, MANIFEST_SUBJECT, versionOf } from '../versions.ts';

const NAMES = [
  'CHANGELOG',
  'Changelog',
  'changelog',
  'CHANGES',
  'HISTORY',
  'History',
  'NEWS',
  'RELEASES',
  'docs/changelog',
];

function findChangelog({ file }: CheckedFile, { workspace, options }: Context): { path: string; text: string } {
  const { changelog } = options['changelog-updated'];
  const usual = foldersAbove(file).flatMap((folder) =>
    NAMES.flatMap((name) => ['.md', '.rst', '.txt', ''].map((extension) => joinPath(folder, name + extension))),
  );
  for (const path of changelog ? [changelog] : usual) {
    const text = workspace.read(path);
    if (text !== undefined) return { path, text };
  }
  throw new NotChecked(`There is no ${changelog ?? 'changelog'}.`);
}

/** An entry is a heading that has the version, or a line that starts with it or with a date. A link's definition is neither. */
function hasEntry(changelog: string, version: string): boolean {
  const entries =
    changelog.match(
      /^(?!\[[^\]\n]*\]:)(?:(?:#|=|<h\d|\d{4}-\d\d-\d\d\b).*|[^\w\n]*(?:(?:version|release) )?v?\d\S*|.+(?=\r?\n[-=~]{3}))/gim,
    ) ?? [];
  return entries.some((entry) =>
    entry
      .replace(/\]\(.*?\)/g, '')
      .match(/\d+(?:[.+-]\w+)*/g)
      ?.includes(version),
  );
}

const BUMPED = {
  file: 'package.json',
  text: '{ "version": "1.5.0" }',
  committed: { 'package.json': '{ "version": "1.4.0" }', 'CHANGELOG.md': '## 1.4.0' },
};

export const changelogUpdated: BuiltInRule = {
  id: 'changelog-updated',
  category: 'versioning',
  severity: 'warning',
  subject: MANIFEST_SUBJECT,
  summary: 'A new version has an entry in the changelog.',
  why: 'People decide whether to upgrade by reading the changelog, and the details are easiest to write down at the release.',
  suggestion: 'Add a heading with the new version, and say under it what changed.',
  firesWhen: ['The version differs from that in the base commit, and no heading in the changelog has it.'],
  accepts: [
    'The first version of a new manifest.',
    'Headings such as `## [1.5.0] - 2026-01-25` and `v1.5.0 (2026-01-25)`.',
  ],
  failing: [BUMPED],
  passing: [{ ...BUMPED, beside: { 'CHANGELOG.md': '## [1.5.0] - 2026-01-25\n\n## 1.4.0' } }],

  appliesTo: hasVersion,
  checkProject: requireChange,
  check(file, context) {
    const { value = '', span } = versionOf(file) ?? {};
    const before = versionOf({ ...file, text: textBefore(file, requireCommits(context.workspace)) ?? '' });
    if (!before || before.value === value) return [];
    const { path, text } = findChangelog(file, context);
    return hasEntry(text, value) ? [] : [{ message: `${path} has no entry for ${value}`, span, isFixableLater: true }];
  },
};
