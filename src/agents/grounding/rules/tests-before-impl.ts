import { exportsOf, type Export } from '../code/exports.ts';
import { requireCode } from '../code/parse.ts';
import { isSourceModule } from '../file.ts';
import { hasTest } from '../find-tests.ts';
import { requireChange, requireGit, textBefore } from '../history.ts';
import type { BuiltInRule } from '../rule.ts';

const hasBehaviour = ({ node }: Export): boolean => node !== undefined && !/^TS(?:Interface|TypeAlias)/.test(node.type);

const SLUG = { file: 'src/slug.ts', text: 'export const slug = (title: string): string => title.toLowerCase();' };
const COMMITTED = { 'README.md': '# Blog' };

export const testsBeforeImpl: BuiltInRule = {
  id: 'tests-before-impl',
  category: 'quality',
  severity: 'warning',
  subject: 'JavaScript or TypeScript source',
  summary: 'A new source file comes with a test.',
  why: 'A test that is written first says what the code should do. One that is written later tends to repeat what it does.',
  suggestion: 'Write a test that is named after it or imports it, or name an existing test with @tests @path.',
  firesWhen: [
    'A source file with exports is not in the base commit, and no test is named after it, imports it, or is named by its `@tests`.',
  ],
  accepts: [
    'Files that are committed already.',
    'Files that export only types, or only pass on the exports of others.',
  ],
  failing: [{ ...SLUG, committed: COMMITTED, note: 'The file is new, and has no test.' }],
  passing: [
    { ...SLUG, committed: COMMITTED, beside: { 'tests/posts.test.ts': "import { slug } from '../src/slug.js';" } },
  ],

  appliesTo: isSourceModule,
  checkProject: requireChange,
  check(file, { workspace }) {
    if (textBefore(file, requireGit(workspace)) !== undefined) return [];
    if (!exportsOf(requireCode(file)).some(hasBehaviour) || hasTest(file, workspace)) return [];
    return [{ message: 'This new file has exports, and no test', isFixableLater: true }];
  },
};
