import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isError, type Diagnostic } from '../../../common/diagnostics/diagnostic.ts';
import { diagnose } from '../../../common/diagnostics/document.ts';
import { checkSchema } from '../../../common/diagnostics/schema.ts';
import { diagnoseFile } from '../../../common/diagnostics/source.ts';
import { parseYaml } from '../../../common/diagnostics/yaml.ts';
import { displayPath, isInside, isSource, readSource } from '../../../common/node/files.ts';
import { quote } from '../../../common/text/phrases.ts';
import { validate } from '../../generated/validators/atlas.js';
import { sampleReader } from '../../samples/node/read-sample.ts';
import { isIndex } from '../markdown/names.ts';
import {
  hasMarkdownEntries,
  isMarkdown,
  markdownFolder,
  SETTINGS_FILES,
  type ContentKind,
  type Layer,
} from '../sources.ts';
import { listFiles } from './list-files.ts';

/** One content folder as text, and where it is. */
export type ReadLayer = Layer & { dir: string };

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

type Settings = Pick<Layer, 'settings' | 'settingsDocument' | 'hasUnreadSettings'>;

export function readSettings(dir: string, diagnostics: Diagnostic[]): Settings {
  const path = SETTINGS_FILES.map((name) => join(dir, name)).find(existsSync);
  if (!path) return { settings: {} };
  const read = readSource(path);
  const parsed = isSource(read) ? parseYaml(read) : { diagnostics: [read] };
  const checked = parsed.document && checkSchema(parsed.document, validate);
  // Every key is optional, so an empty file is fine.
  const found = [...parsed.diagnostics.filter(({ code }) => code !== 'empty-file'), ...(checked?.diagnostics ?? [])];
  const settings = checked?.value ?? {};
  const folder = join(dir, markdownFolder(settings));
  if (parsed.document && settings.markdown?.folder && !(isFolder(folder) && isInside(dir, folder))) {
    const message = `There is no folder ${quote(settings.markdown.folder)} inside ${displayPath(dir)}.`;
    const hint = 'Give its path from this file. For a folder further up, move atlas.yaml up too.';
    found.push(diagnose(parsed.document, ['markdown', 'folder'], { code: 'folder-not-found', message, hint }));
    delete settings.markdown;
  }
  diagnostics.push(...found);
  return { settings, settingsDocument: parsed.document, hasUnreadSettings: found.some(isError) };
}

const INDEX_FILE = {
  severity: 'warning',
  code: 'index-file',
  message: 'This file is mostly a list of links, so it is taken for a table of contents and is not an entry.',
  hint: 'Add it to markdown.exclude in atlas.yaml. To publish it, rename it.',
} as const;

const FILE_OUTSIDE = {
  severity: 'warning',
  code: 'file-outside',
  message: 'This is a symbolic link to a file outside the content folder, so it is not published.',
  hint: 'Copy the file here instead.',
} as const;

/** Any text is valid Markdown, so a link could otherwise publish any file of the machine. */
const leadsOutside = (dir: string, path: string): boolean =>
  !isInside(realpathSync(dir), realpathSync(join(dir, path)));

export function readLayer(dir: string, kinds: ContentKind[], diagnostics: Diagnostic[]): ReadLayer {
  const { settings, settingsDocument, hasUnreadSettings } = readSettings(dir, diagnostics);
  const title = settings.title ?? basename(basename(dir) === 'content' ? resolve(dir, '..') : dir);
  const files = { patterns: [], vocabularies: [], instances: [], packs: [], guides: [], unreadable: [] };
  const layer: ReadLayer = {
    dir,
    title,
    settings,
    settingsDocument,
    hasUnreadSettings,
    repositoryPath: hasMarkdownEntries(settings) && basename(dir) !== 'content' ? '' : 'content',
    excludedPacks: [],
    readSample: sampleReader(dir),
    ...files,
  };
  const shownDir = displayPath(dir);
  for (const kind of kinds) {
    const paths = listFiles(dir, kind, settings);
    for (const path of paths) {
      const read = readSource(join(dir, path), shownDir === '.' ? path : `${shownDir}/${path}`);
      if (!isSource(read)) {
        diagnostics.push(read);
        layer.unreadable.push(path);
      } else if (kind === 'patterns' && isMarkdown(path) && leadsOutside(dir, path)) {
        diagnostics.push(diagnoseFile(read.file, FILE_OUTSIDE));
      } else if (kind === 'patterns' && isIndex({ ...read, path }, paths)) {
        diagnostics.push(diagnoseFile(read.file, INDEX_FILE));
      } else {
        layer[kind].push({ ...read, path });
      }
    }
  }
  return layer;
}
