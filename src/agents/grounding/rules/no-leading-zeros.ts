import type { BuiltInRule } from '../rule.ts';
import { hasVersion, MANIFEST_SUBJECT, versionOf, withoutLeadingZeros } from '../versions.ts';

export const noLeadingZeros: BuiltInRule = {
  id: 'no-leading-zeros',
  category: 'versioning',
  severity: 'error',
  fixable: true,
  needsNoProject: true,
  subject: MANIFEST_SUBJECT,
  summary: 'No part of the version has a leading zero.',
  why: 'Semantic versioning forbids leading zeros. Tools reject such a version or drop the zero, and then the package and its tag disagree.',
  suggestion: 'Drop the zero.',
  firesWhen: [
    'A number in the version of a `package.json`, `pyproject.toml`, `Cargo.toml` or `VERSION` file starts with a zero.',
  ],
  accepts: ['A part that is just `0`.', 'Build metadata, after a `+`.'],
  failing: [{ file: 'package.json', text: '{ "version": "2026.01.5" }' }],
  passing: [{ file: 'package.json', text: '{ "version": "2026.1.0+build.007" }' }],

  appliesTo: hasVersion,
  check(file) {
    const { value = '', span } = versionOf(file) ?? {};
    const text = withoutLeadingZeros(value);
    if (text === value) return [];
    return [{ message: `The version ${value} has a leading zero`, span, suggestion: `Write ${text}.`, fix: { text } }];
  },
};
