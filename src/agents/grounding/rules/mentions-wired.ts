import { matchInComments } from '../comments.ts';
import { isGenerated, isSourceFile, type CheckedFile } from '../file.ts';
import { mentionsIn, resolveMention } from '../mentions.ts';
import { isSample } from '../paths.ts';
import type { BuiltInRule, Context, Finding } from '../rule.ts';

/** A path or a requirement's number follows, where JSDoc has a type. */
const IMPLEMENTS = /@implements:?[ \t]+(?:@\S|[\w.-]*\/|[A-Z]+-\w)/g;
const REQUIREMENT = { '.aiwg/requirements/UC-001-sign-in.md': '# Sign in' };

function brokenMentions(file: CheckedFile, { workspace }: Context): Finding[] {
  // `@source @scope/name` names a package.
  const isPackage = (path: string): boolean => workspace.exists(`node_modules/@${path}`);
  return mentionsIn(file)
    .filter(({ path }) => !resolveMention(path, file.file, workspace) && !isPackage(path))
    .map(({ tag, path, span }) => ({
      message: `@${tag} names ${path}, which does not exist`,
      span,
      isFixableLater: true,
    }));
}

function missingImplements(file: CheckedFile, { workspace, options }: Context): Finding[] {
  const { requirements } = options['mentions-wired'];
  if (!isSourceFile(file) || !workspace.exists(requirements) || matchInComments(file, IMPLEMENTS).length > 0) return [];
  const suggestion = `Add a comment at the top: @implements @${requirements}/<the requirement's file>`;
  return [{ message: 'Missing @-mention wiring: the file has no @implements', suggestion }];
}

export const mentionsWired: BuiltInRule = {
  id: 'mentions-wired',
  category: 'quality',
  severity: 'error',
  subject: 'written by hand',
  summary: 'Source files name the requirement that they implement, and every @path leads to a file.',
  why: 'An agent follows these mentions to find out what a file is for. One that leads nowhere makes it guess.',
  suggestion: "Correct the path, which starts at the project's root, or write the file that it names.",
  firesWhen: [
    'An @path after `@implements`, `@architecture`, `@tests` or `@source` in a comment leads nowhere.',
    'The project has `.aiwg/requirements/`, and a source file has no `@implements`.',
  ],
  accepts: [
    "JSDoc's `@implements {Type}`, which is not a path, and does not count as naming a requirement.",
    'Tests, configuration, scripts and generated code without `@implements`.',
    'Mentions in strings, and in the code blocks of Markdown.',
  ],
  failing: [
    { file: 'src/sign-in.ts', text: '/** @tests @tests/signin.test.ts */', note: 'There is no such test.' },
    { file: 'src/sign-in.ts', text: 'export const attempts = 3;', beside: REQUIREMENT },
  ],
  passing: [
    {
      file: 'src/sign-in.ts',
      text: '/** @implements @.aiwg/requirements/UC-001-sign-in.md#lockout */\nexport const attempts = 3;',
      beside: REQUIREMENT,
    },
  ],

  appliesTo: (file) => !isGenerated(file) && !isSample(file.file),
  check: (file, context) => [...brokenMentions(file, context), ...missingImplements(file, context)],
};
