import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { SINGLE_SCRIPT_COMMANDS } from '../../src/cli/launch/single-scripts.ts';
import { COMPACT } from './bundle.ts';

/** Code that a single script replaces, by the file that it is in. */
const REPLACEMENTS = [
  // Without a `require` of their own, the rules' packages are inlined, and still run only on first use.
  { filter: /grounding[\\/]node[\\/]libraries\.ts$/, from: 'const require = createRequire(import.meta.url);', to: '' },
  // The bundle knows where it lies. To find a package by its name, Node loads its resolver for ES modules.
  {
    filter: /common[\\/]node[\\/]package\.ts$/,
    from: "load.resolve('pattern-atlas/package.json')",
    to: "require('node:url').fileURLToPath(new URL('../../package.json', import.meta.url))",
  },
  // A script with cached code cannot call `import()`, so it is handed a function that does.
  { filter: /embeddings[\\/]node[\\/]runtime\.ts$/, from: 'await import(', to: 'await importModule(' },
  // Mermaid is large, and only a diagram that is not in the cache needs it.
  {
    filter: /markdown[\\/]node[\\/]diagrams\.ts$/,
    from: "import('./mermaid.ts')",
    to: "importModule(new URL('../common/markdown/node/mermaid.js', import.meta.url).href)",
  },
];

const forOneScript: Plugin = {
  name: 'for-one-script',
  setup(bundler) {
    for (const { filter, from, to } of REPLACEMENTS)
      bundler.onLoad({ filter }, ({ path }) => {
        const source = readFileSync(path, 'utf8');
        if (!source.includes(from)) throw new Error(`${path} no longer has the code: ${from}`);
        return { contents: source.replace(from, to), loader: 'ts' };
      });
  },
};

/** The command's entry. Its folder is CommonJS, and holds nothing else. */
async function compileMain(): Promise<void> {
  await build({
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/cli/main.js',
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    define: { 'import.meta.dirname': '__dirname' },
  });
  writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
}

/** One script with its packages inlined, for src/cli/launch/script.ts. Its first line is its hash. */
async function compileScript(name: string, options: BuildOptions): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    ...options,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'iife',
    globalName: 'exported',
    mainFields: ['module', 'main'],
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'bundleUrl' },
    ...COMPACT,
    legalComments: 'none',
    // It is large, and only a request to a provider needs it.
    external: ['undici'],
    plugins: [forOneScript],
    write: false,
    metafile: true,
  });
  // In ASCII, it takes half the memory and needs no decoding. esbuild leaves other characters in regular expressions.
  const code = outputFiles[0]?.text.replace(
    /[^\0-~]/g,
    (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const script = `(function (require, bundleUrl, importModule) {${code}return exported;})`;
  mkdirSync('dist/single', { recursive: true });
  writeFileSync(
    `dist/single/${name}.js`,
    `// ${createHash('sha256').update(script).digest('hex').slice(0, 32)}\n${script}\n`,
  );
  return metafile;
}

function commandEntry(name: string): BuildOptions {
  const contents = `import command from './commands/${name}.ts';
    import { runProgram } from './program.ts';
    export const run = () => runProgram(() => [command]);`;
  return { stdin: { contents, resolveDir: 'src/cli' } };
}

export async function compileSingleScripts(): Promise<Metafile[]> {
  await compileMain();
  return Promise.all([
    // A command keeps its names for its stack traces. The hook prints none.
    compileScript('hook', { entryPoints: ['src/cli/hooks/answer.ts'], minifyIdentifiers: true }),
    ...SINGLE_SCRIPT_COMMANDS.map((name) => compileScript(name, commandEntry(name))),
  ]);
}
