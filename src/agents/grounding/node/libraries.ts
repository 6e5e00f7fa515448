import { createRequire } from 'node:module';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import * as unbash from 'unbash';
import { once } from '../../../common/collections.ts';
import { ruleGlobs } from '../globs.ts';
import type { Libraries } from '../workspace.ts';

// `require` loads on first use. It is also ten times quicker than `import` for Babel's parser, which `import` scans.
// It is only for CommonJS packages: Node 21, and 22 before 22.12, cannot require an ES module.
const require = createRequire(import.meta.url);

export const loadIgnore = once(() => require('ignore') as typeof import('ignore'));
export const loadGetTsconfig = once(() => require('get-tsconfig') as typeof import('get-tsconfig'));

export const libraries: Libraries = {
  babel: once(() => require('@babel/parser') as typeof import('@babel/parser')),
  bash: () => unbash,
  jsonc: once(() => require('jsonc-parser') as typeof import('jsonc-parser')),
  secretScanners: () => rules,
  matchesGlobs: ruleGlobs(once(() => require('picomatch') as typeof import('picomatch'))),
};
