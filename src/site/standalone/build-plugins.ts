// Vite plugins for a build in a temporary project, where no user's settings can change how the pages compile.
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { openCache } from '../../common/node/cache.ts';
import { isInside } from '../../common/node/files.ts';
import { packagePath } from '../../common/node/package.ts';

const ASTRO_RUNTIME = /^astro\/(?:app|compiler-runtime|jsx-runtime|runtime\/server\/index\.js)$/;

/** Astro's build starts a Vite server for its types. That server's file watcher can outlive it, and keep the process alive. */
const noWatcher: Plugin = {
  name: 'pattern-atlas:no-watcher',
  config(config) {
    config.server = { ...config.server, watch: null };
  },
};

/** The pages run in this process, which has loaded Astro's runtime already. */
const unbundledRuntime: Plugin = {
  name: 'pattern-atlas:unbundled-runtime',
  apply: 'build',
  enforce: 'pre',
  resolveId: (id) => (ASTRO_RUNTIME.test(id) ? { id, external: true } : undefined),
};

/** Keeps what Astro's compiler makes of our own components. One with a style element has parts that are not kept. */
function cachedComponents(site: string | undefined): Plugin {
  const { version } = createRequire(import.meta.url)('astro/package.json') as { version: string };
  const [cache, ours] = [openCache('components'), packagePath('src/site')];
  return {
    name: 'pattern-atlas:cached-components',
    apply: 'build',
    configResolved({ plugins }) {
      const compiler = plugins.find(({ name }) => name === 'astro:build');
      const compile = compiler?.transform;
      if (!compiler || typeof compile !== 'function') return;
      compiler.transform = async function (source, id, options) {
        if (!id.endsWith('.astro') || !isInside(ours, id) || source.includes('<style'))
          return compile.call(this, source, id, options);
        const key = JSON.stringify([version, site, id, source]);
        const cached = cache.get(key)?.toString();
        if (cached) return JSON.parse(cached) as ReturnType<typeof compile>;
        const compiled = await compile.call(this, source, id, options);
        cache.set(key, JSON.stringify(compiled));
        return compiled;
      };
    },
  };
}

export const buildPlugins = (site: string | undefined): Plugin[] => [
  noWatcher,
  unbundledRuntime,
  cachedComponents(site),
];
