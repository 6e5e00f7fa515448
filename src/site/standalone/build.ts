import { resolve } from 'node:path';
import type { LoadedCatalog } from '../../api/load.ts';
import type { SemanticFiles } from '../../api/search/semantic-files.ts';
import { UserError } from '../../common/diagnostics/errors.ts';
import { displayPath } from '../../common/node/files.ts';
import { createIntegration } from '../integration/integration.ts';
import { buildPlugins } from './build-plugins.ts';
import { digestOfInputs } from './inputs.ts';
import { isUpToDate, writeManifest } from './manifest.ts';
import { temporaryProject } from './project.ts';
import { publish } from './publish.ts';

export interface BuildOptions {
  out: string;
  /** The path that the site is served under, with a slash at each end. */
  base: string;
  /** The site's origin, for the sitemap and for shared links. */
  site?: string;
  semantic?: SemanticFiles;
}

/** Guides are the only content that Astro compiles, so a failure that names one is its author's to fix. */
function explain(error: unknown): unknown {
  const {
    message = '',
    id = '',
    stack = '',
    loc,
  } = error as Partial<Error> & { id?: string; loc?: { file?: string; line?: number } };
  const file = [loc?.file, id].find((path) => path?.includes('.mdx'))?.replace(/\?.*/, '');
  if (!file && !/\/guides\/|MDXContent/.test(`${id} ${stack}`)) return error;
  const place = file ? `${displayPath(file)}${loc?.line ? `:${loc.line}` : ''}` : 'A guide';
  return new UserError(
    `${place} could not be built: ${message}`,
    'In MDX, < and { start code. Write \\< and \\{ for the characters.',
    1,
  );
}

/** Builds a loaded catalog, and moves the site into `out` only once it is whole. */
export async function buildSite(
  loaded: LoadedCatalog,
  { out, base, site, semantic }: BuildOptions,
): Promise<{ unchanged: boolean }> {
  const inputs = digestOfInputs(loaded, { base, site }, semantic);
  if (inputs && isUpToDate(out, inputs)) return { unchanged: true };

  const cwd = process.cwd();
  const project = temporaryProject(buildPlugins(site));
  // With any other value, such as a test runner's, Astro would build the pages as for development.
  process.env.NODE_ENV = 'production';
  const { build } = await import('astro');
  // Astro keeps its intermediate files in the working folder.
  process.chdir(project.root);
  const failure = await build({
    ...project,
    base,
    site,
    integrations: [createIntegration({ load: () => loaded, cwd, semantic })],
  }).catch((error: unknown) => error);
  process.chdir(cwd);
  if (failure) throw explain(failure);
  writeManifest(project.outDir, base, inputs);
  publish(project.outDir, resolve(out));
  return { unchanged: false };
}
