import { memoize } from '../../../common/collections.ts';
import { isBundlerAlias, resolveImport } from '../code/aliases.ts';
import { isInImportMap } from '../code/import-maps.ts';
import { importsOf, packageName } from '../code/imports.ts';
import { declares, manifestsAbove, typesPackage, workspacePackages } from '../code/manifests.ts';
import { requireCode } from '../code/parse.ts';
import { isGenerated, isScript, type CheckedFile } from '../file.ts';
import { folderOf, isDeclaration, isTestOrExample, isSample, isTest } from '../paths.ts';
import { NotChecked, type BuiltInRule, type Context } from '../rule.ts';
import type { Workspace } from '../workspace.ts';

/** Leaves out paths, `#` imports, `virtual:` and other schemes, loaders, and aliases such as `@/`, `~/` and `$lib`. */
const PACKAGE = /^(?:@\w[\w.-]*\/)?[a-z\d][\w.-]*(?:\/[^:!]*|\?.*)?$/i;
/** Modules that a runtime, a host or a framework provides. */
const PROVIDED = /^(?:bun|vscode|pnpapi|k6|meteor|uno\.css|@(?:theme(?:-\w+)?|site|generated|docusaurus))(?:\/|$)/;

/** The names in `declare module '…'`, which is how TypeScript learns of a virtual module. */
const ambientModules = memoize((workspace: Workspace): string[] =>
  workspace
    .files('')
    .filter(isDeclaration)
    .map((path) => workspace.read(path) ?? '')
    // In a file that is a module itself, the same words add to a real package.
    .filter((text) => !/^(?:import|export)\b/m.test(text))
    .flatMap((text) => Array.from(text.matchAll(/^declare module ['"](.+)['"]/gm), ([, name = '']) => name)),
);

function needsNoDeclaration(specifier: string, file: CheckedFile, { workspace, options }: Context): boolean {
  const { matchesGlobs } = file.libraries;
  const name = packageName(specifier);
  return (
    PROVIDED.test(specifier) ||
    [specifier, name].some((one) => matchesGlobs(one, options['dependencies-declared'].allowed)) ||
    resolveImport(specifier, file, workspace) !== undefined ||
    workspacePackages(workspace, file.libraries).has(name) ||
    isInImportMap(specifier, file, workspace) ||
    isBundlerAlias(specifier, file, workspace) ||
    matchesGlobs(specifier, ambientModules(workspace))
  );
}

const MANIFEST = { 'package.json': '{ "name": "blog", "dependencies": { "zod": "^4.0.0" } }' };

export const dependenciesDeclared: BuiltInRule = {
  id: 'dependencies-declared',
  category: 'architecture',
  severity: 'error',
  subject: 'JavaScript or TypeScript',
  summary: 'Every imported package is in the manifest.',
  why: 'A package that is only there because another one needs it goes away without warning. And a model can make up a package’s name, which anyone is then free to register.',
  suggestion: 'Check that it is the package that you mean, and add it to package.json.',
  firesWhen: [
    'A file imports or requires a package that no `package.json` above it lists.',
    'It is only a warning in docs and benchmarks without a manifest of their own.',
  ],
  accepts: [
    "Built-in modules, `#` imports, virtual modules, workspaces and the package's own name.",
    "Aliases from a `tsconfig.json` or a bundler's configuration, and the imports of a `deno.json` or an import map.",
    'An optional package that is loaded inside `try`, and the types of one whose `@types` are listed.',
    'Generated code, declaration files, and examples and fixtures without a manifest of their own.',
  ],
  failing: [{ file: 'src/posts.ts', text: "import dayjs from 'dayjs';", beside: MANIFEST }],
  passing: [
    {
      file: 'src/posts.ts',
      text: "import { readFile } from 'node:fs/promises';\nimport { z } from 'zod/mini';\nimport { db } from '#db';",
      beside: MANIFEST,
    },
  ],

  appliesTo: (file) => isScript(file) && !isGenerated(file) && !isDeclaration(file.file),
  check(file, context) {
    const manifests = manifestsAbove(file, context.workspace);
    // A package.json without a name may only set the module type of its folder.
    const nearest =
      manifests.find(({ json }) => json.name ?? json.dependencies ?? json.devDependencies) ?? manifests.at(-1);
    if (!nearest) throw new NotChecked('There is no package.json.');
    const inPackage = file.file.slice(folderOf(nearest.path).length);
    if (isSample(inPackage)) return [];
    const isDeclared = (name: string): boolean => manifests.some(({ json }) => declares(json, name));
    return importsOf(requireCode(file))
      .filter(
        ({ specifier, guarded }) => !guarded && PACKAGE.test(specifier) && !context.workspace.isBuiltIn(specifier),
      )
      .map((one) => ({ ...one, name: packageName(one.specifier.replace(/\?.*/, '')) }))
      .filter(({ name, mayBeTypes }) => !isDeclared(name) && !(mayBeTypes && isDeclared(typesPackage(name))))
      .filter(({ specifier }) => !needsNoDeclaration(specifier, file, context))
      .map(({ name, span }) => ({
        message: `${name} is imported, but is not in ${nearest.path}`,
        span,
        isFixableLater: true,
        isLikelyHarmless: isTestOrExample(inPackage) && !isTest(inPackage),
      }));
  },
};
