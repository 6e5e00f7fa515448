import { requireCommits } from '../history.ts';
import type { BuiltInRule } from '../rule.ts';
import { hasVersion, versionInTag, versionOf } from '../versions.ts';

const MANIFEST = '{ "version": "1.5.0" }';
const RELEASED = { file: 'package.json', text: MANIFEST, committed: { 'package.json': MANIFEST } };

export const tagFormatMatch: BuiltInRule = {
  id: 'tag-format-match',
  category: 'versioning',
  severity: 'error',
  subject: "the project's own manifest, with a version",
  summary: "A version tag on HEAD is v plus the manifest's version.",
  why: 'Release tools, and people hunting a fault, go from a version to its commit by the tag.',
  suggestion: 'Delete the tag before it is pushed, and tag the commit with v plus its version.',
  firesWhen: ['HEAD has a version tag other than `v` plus the version in the root manifest, as that was committed.'],
  accepts: [
    'A version that has been raised since the commit.',
    'Moving tags such as `v1.5` beside `v1.5.0`, tags of one package such as `core@2.0.0`, and tags that are no version.',
  ],
  failing: [
    { ...RELEASED, tags: ['1.5.0'] },
    { ...RELEASED, tags: ['v1.4.0'] },
  ],
  passing: [{ ...RELEASED, text: '{ "version": "1.6.0" }', tags: ['v1.5.0', 'v1.5'] }],

  appliesTo: (file) => !file.file.includes('/') && hasVersion(file),
  check(file, { workspace }) {
    const git = requireCommits(workspace);
    const tags = git.tagsOnHead().filter(versionInTag);
    const committed = tags.length > 0 ? versionOf({ ...file, text: git.textAtHead(file.file) ?? '' }) : undefined;
    // 0.0.0 stands in for a version that a release tool works out from the tags.
    if (!committed || committed.value.startsWith('0.0.0')) return [];
    const expected = `v${committed.value}`;
    const isMoving = (tag: string): boolean => tags.includes(expected) && expected.startsWith(`${tag}.`);
    return tags
      .filter((tag) => tag !== expected && !isMoving(tag))
      .map((tag) => ({
        message: `HEAD is tagged ${tag}, but its version asks for ${expected}`,
        span: versionOf(file)?.span,
        isFixableLater: true,
      }));
  },
};
