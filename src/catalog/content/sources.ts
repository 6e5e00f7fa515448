import type { Root } from 'mdast';
import type { Document } from '../../common/diagnostics/document.ts';
import type { Source } from '../../common/diagnostics/source.ts';
import type { AtlasData } from '../generated/atlas.ts';
import type { ReadSample } from '../samples/attach-samples.ts';

export const SETTINGS_FILES = ['atlas.yaml', 'atlas.yml'];

/** Where each kind of content lives in a content folder. Letter case does not matter. */
export const CONTENT_PLACES = {
  patterns: { what: 'An entry', folder: 'patterns', endings: ['yaml', 'yml'], hasSubfolders: true },
  vocabularies: { what: 'A vocabulary', folder: 'vocabularies', endings: ['yaml', 'yml'], hasSubfolders: false },
  instances: { what: 'An instance', folder: 'instances', endings: ['md', 'markdown'], hasSubfolders: true },
  packs: { what: 'A reasoning pack', folder: 'reasoning-patterns', endings: ['json'], hasSubfolders: true },
  guides: { what: 'A guide', folder: 'guides', endings: ['mdx'], hasSubfolders: false },
};

export type ContentKind = keyof typeof CONTENT_PLACES;
export const CONTENT_KINDS = Object.keys(CONTENT_PLACES) as ContentKind[];

export const kindOfFolder = (name: string): ContentKind | undefined =>
  CONTENT_KINDS.find((kind) => CONTENT_PLACES[kind].folder === name.toLowerCase());

export const isMarkdown = (path: string): boolean => /\.(?:md|markdown)$/i.test(path);

/** The key is enough, even with nothing after it. */
export const hasMarkdownEntries = ({ markdown }: AtlasData): boolean => markdown !== undefined;

/** The path of the folder of Markdown entries in its content folder, or '' for the content folder itself. */
export function markdownFolder({ markdown }: AtlasData): string {
  const steps = (markdown?.folder ?? 'patterns').split(/[\\/]/);
  return steps.filter((step) => step && step !== '.').join('/');
}

/** What a file is read as, by its path inside its content folder. */
export function kindOfPath(path: string): ContentKind | undefined {
  const [folder = '', ...rest] = path.toLowerCase().split('/');
  const [kind, name] = [kindOfFolder(folder), rest.at(-1)];
  if (!kind || !name || name === 'readme.md') return undefined;
  const { endings, hasSubfolders } = CONTENT_PLACES[kind];
  const isRead = endings.some((ending) => name.endsWith(`.${ending}`)) && (hasSubfolders || rest.length === 1);
  return isRead ? kind : undefined;
}

export interface ContentSource extends Source {
  /** The file's path inside its content folder. */
  path: string;
}

/** An entry, an instance or a guide, parsed once for every check and page that reads it. */
export interface MarkdownFile extends ContentSource {
  /** The index of its content folder among those that extend each other. */
  layer: number;
  tree: Root;
  /** The real path of each image that can be published, by its address as written. */
  images: Map<string, string>;
}

/** By the name that messages give each file. */
export type MarkdownFiles = Map<string, MarkdownFile>;

/** One content folder. A catalog that `extends` another has several. */
export interface Layer extends Record<ContentKind, ContentSource[]> {
  /** What readers see as an entry's origin. */
  title: string;
  /** Where it is in its repository, unless the settings say. */
  repositoryPath: string;
  settings: AtlasData;
  /** The domains of its packs that a catalog above it leaves out. */
  excludedPacks: string[];
  settingsDocument?: Document;
  /** The settings file has an error, so what it would publish and what it would exclude are unknown. */
  hasUnreadSettings?: boolean;
  /** The paths of files that could not be read, so that links to them are not reported as well. */
  unreadable: string[];
  readSample: ReadSample;
}

export type ExclusionKind = keyof NonNullable<AtlasData['exclude']>;

/** What the catalogs above a layer leave out of it. */
export const excludedFrom = (layers: Layer[], layer: number, kind: ExclusionKind): string[] =>
  layers.slice(layer + 1).flatMap(({ settings }) => settings.exclude?.[kind] ?? []);
