import { createRequire } from 'node:module';
import { once } from '../../../common/collections.ts';
import { ruleGlobs } from '../globs.ts';
import type { Scanners } from '../secrets/providers.ts';
import type { Libraries } from '../workspace.ts';

// `require` loads on first use. It is also ten times quicker than `import` for Babel's parser, which `import` scans.
const require = createRequire(import.meta.url);

export const loadIgnore = once(() => require('ignore') as typeof import('ignore'));
export const loadGetTsconfig = once(() => require('get-tsconfig') as typeof import('get-tsconfig'));

export const libraries: Libraries = {
  babel: once(() => require('@babel/parser') as typeof import('@babel/parser')),
  bash: once(() => require('unbash') as typeof import('unbash')),
  jsonc: once(() => require('jsonc-parser') as typeof import('jsonc-parser')),
  secretScanners: once(() => (require('@secretlint/secretlint-rule-preset-recommend') as { rules: Scanners }).rules),
  matchesGlobs: ruleGlobs(once(() => require('picomatch') as typeof import('picomatch'))),
};
