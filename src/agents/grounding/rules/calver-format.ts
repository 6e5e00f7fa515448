import type { CheckedFile } from '../file.ts';
import type { BuiltInRule, Context } from '../rule.ts';
import { hasVersion, MANIFEST_SUBJECT, versionInTag, versionOf, withoutLeadingZeros } from '../versions.ts';

const CALVER = /^20\d\d\.(?:[1-9]|1[0-2])\.(?:0|[1-9]\d*)(?:-[\w.-]+)?(?:\+[\w.-]+)?$/;
const STARTS_WITH_YEAR = /^v?20\d\d[.-]/;

/** What shows that a project uses CalVer, if anything does. */
function signOfCalver({ file }: CheckedFile, version: string, { options, workspace }: Context): string | undefined {
  const { scheme } = options['calver-format'];
  // A monorepo's private packages often stay at 0.0.0, and its tags say nothing about them.
  if (scheme === 'semver' || version.startsWith('0.0.0')) return undefined;
  if (scheme === 'calver') return 'the configuration asks for CalVer';
  if (STARTS_WITH_YEAR.test(version)) return 'it starts with a year';
  const newest = file.includes('/') ? undefined : workspace.git()?.tags().find(versionInTag);
  return newest && STARTS_WITH_YEAR.test(versionInTag(newest) ?? '') ? `the newest tag is ${newest}` : undefined;
}

export const calverFormat: BuiltInRule = {
  id: 'calver-format',
  category: 'versioning',
  severity: 'error',
  needsNoProject: true,
  subject: MANIFEST_SUBJECT,
  summary: 'In a CalVer project, the version is YYYY.M.PATCH.',
  why: 'Versions sort by their numbers. A release in another scheme sorts before all the dated ones, and nobody is offered it.',
  suggestion: 'Write the year, the month from 1 to 12 and a patch number, as in 2026.1.0.',
  firesWhen: [
    'The version has another form, and the project uses CalVer: `scheme` says so, or the version or the newest version tag starts with a year.',
  ],
  accepts: [
    'A pre-release, such as `2026.1.0-rc.1`.',
    'Any version in a project that does not use CalVer.',
    'A leading zero, while `no-leading-zeros` is in force to report it.',
  ],
  failing: [
    { file: 'package.json', text: '{ "version": "2026.13.0" }' },
    {
      file: 'package.json',
      text: '{ "version": "1.4.0" }',
      committed: { 'README.md': '# Blog' },
      tags: ['v2025.12.3'],
    },
  ],
  passing: [{ file: 'package.json', text: '{ "version": "2026.1.0-rc.1" }' }],

  appliesTo: hasVersion,
  check(file, context) {
    const { value = '', span } = versionOf(file) ?? {};
    if (CALVER.test(context.isInForce('no-leading-zeros') ? withoutLeadingZeros(value) : value)) return [];
    const sign = signOfCalver(file, value, context);
    return sign ? [{ message: `The version ${value} is not YYYY.M.PATCH, though ${sign}`, span }] : [];
  },
};
