import type { LoadedCatalog } from '../../api/load.ts';
import { createIntegration } from '../integration/integration.ts';
import { temporaryProject } from './project.ts';

export interface DevOptions {
  base: string;
  port?: number;
  onReload(loaded: LoadedCatalog): void;
}

/** Starts Astro's development server on a catalog, and gives its address. */
export async function startDevServer(loaded: LoadedCatalog, { base, port, onReload }: DevOptions): Promise<string> {
  const project = temporaryProject();
  process.env.NODE_ENV = 'development';
  const { dev } = await import('astro');
  const { address } = await dev({
    ...project,
    base,
    server: { host: '127.0.0.1', port },
    integrations: [createIntegration({ load: () => loaded, onReload })],
  });
  return `http://127.0.0.1:${address.port}${base}`;
}
