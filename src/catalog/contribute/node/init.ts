import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { UserError } from '../../../common/diagnostics/errors.ts';
import { displayPath } from '../../../common/node/files.ts';
import { packagePath } from '../../../common/node/package.ts';
import { SETTINGS_FILES } from '../../content/sources.ts';
import { dependencyOn, type Dependency } from './dependency.ts';
import { filesAroundEntries, templateFiles } from './project-files.ts';
import { surveyMarkdown, type Survey } from './survey-markdown.ts';

export interface Initialised {
  dir: string;
  written: string[];
  /** Files that were there already, and were left alone. */
  kept: string[];
  dependency: string;
  /** The command that installs it. */
  install: string;
  /** Set if the folder had Markdown entries already. */
  markdown?: Survey;
  warnings: string[];
}

function warningsAbout({ spec, isLocal }: Dependency, kept: string[]): string[] {
  const local = `This catalog depends on ${spec}, a local path that CI cannot reach. Before you push, run "npm install" with the git or tarball URL of pattern-atlas.`;
  const needs = (file: string): string =>
    file === 'package.json'
      ? ` The workflows need it to depend on "pattern-atlas": "${spec}".`
      : file === '.gitignore'
        ? ' Add node_modules/ and site/ to it.'
        : '';
  return [
    ...(isLocal ? [local] : []),
    ...kept.map((file) => `${file} was there already, and is unchanged.${needs(file)}`),
  ];
}

/** A repository has one Pages site, so ours would take the place of one that it publishes already. */
function otherPublishers(dir: string): string[] {
  return globSync('.github/workflows/*.{yml,yaml}', { cwd: dir })
    .filter((path) => /deploy-pages|gh-pages|gh-deploy/.test(readFileSync(join(dir, path), 'utf8')))
    .map(
      (path) => `${path} publishes to GitHub Pages too, and each would replace the other's site. Keep one of the two.`,
    );
}

function refuseExisting(path: string): never {
  throw new UserError(`${displayPath(path)} already exists.`, 'Name another folder. Nothing was written.', 1);
}

/** A `content` folder with settings or YAML entries is a catalog already. One with only Markdown may become one. */
function assertNoCatalog(dir: string): void {
  const content = join(dir, 'content');
  const ours = globSync([...SETTINGS_FILES, 'patterns/**/*.{yaml,yml}', 'reasoning-patterns/**/*.json'], {
    cwd: content,
  });
  if (ours.length > 0) refuseExisting(content);
  for (const name of SETTINGS_FILES) if (existsSync(join(dir, name))) refuseExisting(join(dir, name));
}

/** Other programs keep YAML in a `patterns` folder too, so the name alone is not enough. */
const hasYamlEntries = (dir: string): boolean =>
  globSync('patterns/**/*.{yaml,yml}', { cwd: dir }).some((path) =>
    readFileSync(join(dir, path), 'utf8').includes('pattern_family'),
  );

/**
 * Makes a catalog's project in `dir`, around the entries that it has, if any. No file is overwritten.
 * `folder` names its folder of Markdown, and false starts a new catalog in any case.
 */
export async function initCatalog(dir: string, folder?: string | false): Promise<Initialised> {
  assertNoCatalog(dir);
  const hasYaml = folder === undefined && hasYamlEntries(dir);
  const markdown = folder === false || hasYaml ? undefined : await surveyMarkdown(dir, folder);
  const hasEntries = hasYaml || markdown !== undefined;
  const content = join(dir, 'content');
  if (!hasEntries && existsSync(content) && readdirSync(content).length > 0) refuseExisting(content);

  const dependency = dependencyOn(packagePath(), dir);
  const publishers = hasEntries ? otherPublishers(dir) : [];
  const files = hasEntries ? filesAroundEntries(dir, dependency, markdown?.settings) : templateFiles(dir, dependency);
  const [written, kept]: [string[], string[]] = [[], []];
  for (const [path, text] of files) {
    const file = join(dir, path);
    if (existsSync(file)) {
      kept.push(path);
      continue;
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    written.push(path);
  }
  return {
    dir: displayPath(dir),
    written,
    kept,
    dependency: dependency.spec,
    install: dependency.isInstalledCopy ? 'npm install --ignore-scripts' : 'npm install',
    markdown,
    warnings: [...warningsAbout(dependency, kept), ...publishers],
  };
}
