import { build, type Metafile, type Plugin } from 'esbuild';
import { globSync } from 'tinyglobby';
import { bundle, FOR_NODE } from './bundle.ts';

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
  // Names are kept, so that a stack trace can still be read.
  return bundle({
    ...FOR_NODE,
    entryPoints,
    outdir: 'dist',
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
  });
}

const fileByFile: Plugin = {
  name: 'file-by-file',
  setup: (bundler) =>
    bundler.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === 'entry-point' ? undefined : { path: path.replace(/\.ts$/, '.js'), external: true },
    ),
};

/** Each module as a file of its own, for the site's pages to import. */
export async function compileModules(): Promise<void> {
  await build({
    entryPoints: globSync(['src/{common,search,catalog,reasoning,agents,api}/**/*.{ts,js}', '!**/*.d.ts']),
    outbase: 'src',
    outdir: 'dist/lib',
    platform: 'node',
    bundle: true,
    format: 'esm',
    target: 'node20',
    plugins: [fileByFile],
  });
}
