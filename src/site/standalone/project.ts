import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { AstroInlineConfig } from 'astro';
import type { Plugin } from 'vite';

/**
 * Astro's settings for running in a temporary folder, which is removed when the process ends.
 * Astro writes into its root and empties its `outDir`, so neither may be a folder of the user's.
 */
export function temporaryProject(plugins: Plugin[] = []): AstroInlineConfig & { root: string; outDir: string } {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'pattern-atlas-')));
  process.once('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));

  const astroManifest = createRequire(import.meta.url).resolve('astro/package.json');
  symlinkSync(join(astroManifest, '../..'), join(root, 'node_modules'), 'junction');
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  return {
    root,
    configFile: false,
    logLevel: 'silent',
    outDir: join(root, 'out'),
    cacheDir: join(root, 'cache'),
    markdown: { syntaxHighlight: false },
    devToolbar: { enabled: false },
    build: { inlineStylesheets: 'never', concurrency: 8 },
    // The pages' bundle runs once, so making it smaller only costs time.
    vite: {
      cacheDir: join(root, 'vite'),
      plugins,
      optimizeDeps: { noDiscovery: true },
      build: { rollupOptions: { treeshake: false } },
    },
  };
}
