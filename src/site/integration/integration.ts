import { fileURLToPath } from 'node:url';
import type { AstroIntegration, AstroIntegrationLogger, HookParameters } from 'astro';
import { watchContent } from '../../api/content/watch.ts';
import type { LoadedCatalog } from '../../api/load.ts';
import { sizeOf, type SemanticFiles } from '../../api/search/semantic-files.ts';
import { packagePath } from '../../common/node/package.ts';
import { addressOn, folderPath, withBase } from '../../common/urls.ts';
import { assetFiles } from './asset-files.ts';
import { dataFiles } from './data-files.ts';
import { createReloader } from './dev-reload.ts';
import { createDevSearch } from './dev-search.ts';
import { guideSources } from './guide-sources.ts';
import { loadManual, type Manual } from './manual.ts';
import { markdownPages, type MarkdownPages } from './markdown-pages.ts';
import { navigationFiles } from './navigation-files.ts';
import { precompiledModules } from './precompiled-modules.ts';
import { prepareSite } from './prepare-site.ts';
import { catalogRoutes, moveIntoFolders } from './routes.ts';
import { searchFiles, type AddPages } from './search-index.ts';
import { setSiteData } from './site-data.ts';
import { serveSiteFiles, writeSiteFiles, type SiteFiles } from './site-files.ts';
import { virtualModule } from './virtual-module.ts';

export interface IntegrationSettings {
  load(setup: HookParameters<'astro:config:setup'>): LoadedCatalog | Promise<LoadedCatalog>;
  prefix?: string;
  /** The folder that the catalog's file names start from. */
  cwd?: string;
  /** The model and its runtime, for a site that matches by meaning. */
  semantic?: SemanticFiles;
  /** Called by the development server after each change to the content. */
  onReload?(loaded: LoadedCatalog, logger: AstroIntegrationLogger): void;
}

const NAME = 'pattern-atlas';

/** The integration behind both `patternAtlas()` and the `build` and `dev` commands. */
export function createIntegration(settings: IntegrationSettings): AstroIntegration {
  const { cwd = process.cwd(), semantic } = settings;
  const prefix = folderPath(settings.prefix ?? '');
  let address: { root: string; site?: string };
  let routes: ReturnType<typeof catalogRoutes>;
  let loaded: LoadedCatalog;
  let manual: Manual | undefined;
  let pages: MarkdownPages;
  let files: SiteFiles;

  function show(next: LoadedCatalog, isDev: boolean): void {
    loaded = next;
    const href = withBase(address.root);
    pages = markdownPages(loaded, href);
    const data = { ...prepareSite(loaded, href, pages, cwd), manual, diagnostics: isDev ? loaded.diagnostics : [] };
    setSiteData(data);
    files = new Map([
      ...assetFiles(semantic),
      ...pages.images,
      ...(manual?.images ?? []),
      ...dataFiles(data, loaded, addressOn(address.site, address.root)),
      ...navigationFiles(loaded.catalog, address, manual?.paths),
    ]);
  }

  return {
    name: NAME,
    hooks: {
      'astro:config:setup': async (setup) => {
        const { command, config, injectRoute, updateConfig } = setup;
        const uses = (name: string): number => config.integrations.filter((other) => other.name === name).length;
        if (uses(NAME) > 1) throw new Error('A site can hold one catalog. Join two with "extends" in atlas.yaml.');
        address = { root: folderPath(config.base + prefix), site: config.site };
        const first = await settings.load(setup);
        manual = await loadManual(first, withBase(address.root));
        show(first, command === 'dev');
        routes = catalogRoutes(prefix, fileURLToPath(config.srcDir), manual !== undefined);
        routes.forEach(injectRoute);

        const state = virtualModule({ ...address, semanticBytes: sizeOf(semantic) }, () => loaded.catalog.guides, cwd);
        const guides = guideSources(
          () => loaded.catalog.guides,
          (guide) => pages.guideSource(guide),
          cwd,
        );
        updateConfig({ vite: { plugins: [state, guides, precompiledModules()] } });
        // MDX is slow to load, and a build without guides has no use for it.
        if (!uses('@astrojs/mdx') && (command === 'dev' || loaded.catalog.guides.length > 0))
          updateConfig({ integrations: [(await import('@astrojs/mdx')).default()] });
      },

      'astro:server:setup': async ({ server, refreshContent, logger }) => {
        server.config.server.fs.allow.push(packagePath());
        const search = createDevSearch(server, address.root, () => loaded, manual);
        server.middlewares.use(serveSiteFiles([address.root, prefix], (path) => search.file(path) ?? files.get(path)));
        const reload = createReloader(server);
        const watcher = await watchContent(loaded, async (next) => {
          show(next, true);
          search.forget();
          settings.onReload?.(next, logger);
          await refreshContent?.({ loaders: [`${NAME}:patterns`, `${NAME}:packs`] });
          reload();
        });
        server.httpServer?.once('close', () => void watcher.close());
      },

      'astro:build:done': async ({ dir, assets }) => {
        const folder = fileURLToPath(new URL(`.${prefix}`, dir));
        moveIntoFolders(routes.flatMap(({ pattern }) => assets.get(pattern) ?? []));
        const addPages: AddPages = (index) => index.addDirectory({ path: folder });
        const search = await searchFiles(addPages, loaded.layers, manual?.texts, () => writeSiteFiles(folder, files));
        await writeSiteFiles(folder, search);
      },
    },
  };
}
