import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Metafile } from 'esbuild';
import { globSync } from 'tinyglobby';
import { bundle, COMPACT, FOR_NODE } from './bundle.ts';

const ENTRIES = [
  'src/index.ts',
  'src/cli/program.ts',
  'src/cli/commands/*.ts',
  'src/common/markdown/node/mermaid.ts',
  'src/site/integration/index.ts',
  'src/site/loaders.ts',
  'scripts/{tokens,reflections}.ts',
];

/** The command and the package's exports, in chunks, so that each loads only what it needs. */
export function compileCommand(): Promise<Metafile> {
  const entryPoints = globSync(ENTRIES).map((path) => ({ in: path, out: path.replace(/^src\/(?:cli\/)?|\.ts$/g, '') }));
  return bundle({ ...FOR_NODE, ...COMPACT, entryPoints, outdir: 'dist' });
}

const IMPORT = /^import (?!type )[^;]*?'(\.[^']*\.[jt]s)';/gm;

/** The modules outside `site/` that the pages import, directly or through the files beside them. */
function importedByPages(): string[] {
  const found = new Set(globSync('src/site/**/*.astro'));
  for (const file of found)
    if (file.startsWith('src/site/'))
      for (const [, path = ''] of readFileSync(file, 'utf8').matchAll(IMPORT))
        found.add(posix.join(posix.dirname(file), path));
  return [...found].filter((file) => !file.startsWith('src/site/'));
}

/** For src/site/integration/precompiled-modules.ts. Each keeps its path, and what they share is in chunks. */
export function compilePageModules(): Promise<Metafile> {
  return bundle({ ...FOR_NODE, ...COMPACT, entryPoints: importedByPages(), outbase: 'src', outdir: 'dist/lib' });
}
