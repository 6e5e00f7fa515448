import { readFileSync } from 'node:fs';
import { build, type BuildOptions, type Metafile } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: object };

/** Users install `dependencies`. Any other package is bundled, so that they get only the part of it that we use. */
export const FOR_NODE: BuildOptions = {
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies),
  mainFields: ['module', 'main'],
  // For bundled CommonJS that requires Node's own modules.
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
};

/** Names are kept, so that a stack trace can still be read. */
export const COMPACT: BuildOptions = { minifyWhitespace: true, minifySyntax: true, lineLimit: 200 };

export async function bundle(options: BuildOptions): Promise<Metafile> {
  const shared = { bundle: true, splitting: true, format: 'esm', chunkNames: 'chunks/[name]-[hash]' } as const;
  return (await build({ ...shared, ...options, metafile: true })).metafile;
}
