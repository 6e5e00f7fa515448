import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assembleCatalog } from '../catalog/content/assemble.ts';
import { slugOf } from '../catalog/content/checks/identity.ts';
import { readContent, type Content } from '../catalog/content/node/read-content.ts';
import { readMarkdown } from '../catalog/content/node/read-markdown.ts';
import type { ContentKind } from '../catalog/content/sources.ts';
import { entryFields, type Schema } from '../catalog/contribute/fields.ts';
import { schemaAddress } from '../catalog/contribute/node/schema-address.ts';
import { patternSkeleton } from '../catalog/contribute/skeleton.ts';
import { UserError } from '../common/diagnostics/errors.ts';
import { textsAt } from '../common/diagnostics/texts-at.ts';
import { displayPath } from '../common/node/files.ts';
import { packagePath } from '../common/node/package.ts';
import { quote } from '../common/text/phrases.ts';
import { slugify } from '../common/text/slug.ts';
import { parsePack } from '../reasoning/packs/pack-file.ts';

export interface Created {
  file: string;
  /** The file of an extended catalog that it takes the place of. */
  replaces?: string;
}

const ID = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;
const DOMAIN = /^[A-Za-z0-9][\w-]*$/;
const LONGEST_NAME = 100;

const readJson = <T>(...path: string[]): T => JSON.parse(readFileSync(packagePath(...path), 'utf8')) as T;

function assertName(name: string, form: RegExp, what: string): void {
  if (name.length > LONGEST_NAME) throw new UserError(`${what} may have at most ${LONGEST_NAME} characters.`);
  if (form.test(name)) return;
  const example = ID.test(slugify(name)) ? slugify(name) : 'alert-triage';
  throw new UserError(
    `${what} cannot be ${quote(name)}.`,
    `Use lower-case letters and digits, joined by single hyphens, as in "${example}".`,
  );
}

/** A folder that is missing or empty is about to get its first file. */
function existingLayers(dir: string, kinds: ContentKind[]): Content['layers'] {
  try {
    return readContent(dir, kinds).layers;
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

function create(file: string, text: string): string {
  if (existsSync(file)) throw taken(`${displayPath(file)} already exists.`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { flag: 'wx' });
  return displayPath(file);
}

const taken = (message: string): UserError => new UserError(message, 'Edit that file, or choose another name.', 1);

export async function newPattern(dir: string, id: string): Promise<Created> {
  assertName(id, ID, 'An id');
  const layers = existingLayers(dir, ['patterns', 'vocabularies']);
  const { entries, vocabularies } = assembleCatalog(layers, (await readMarkdown(layers)).markdown);
  const holder = entries.find((entry) => entry.id === id || slugOf(entry) === id);
  if (holder && (holder.layer === layers.length - 1 || holder.id !== id))
    throw taken(`"${id}" already exists, as the ${holder.id === id ? 'id' : 'slug'} of ${holder.file}.`);

  const file = join(dir, 'patterns', `${id}.yaml`);
  const { fields } = entryFields(readJson<Schema>('schemas/pattern.schema.json'));
  const text = patternSkeleton(id, fields, vocabularies.facets, schemaAddress(file, 'pattern.schema.json'));
  return { file: create(file, text), replaces: holder?.file };
}

export function newPack(dir: string, domain: string): Created {
  assertName(domain, DOMAIN, 'A domain');
  const holders = existingLayers(dir, ['packs']).map(({ packs }) =>
    packs.find((source) => textsAt(parsePack(source).document?.value, 'domain')[0]?.text === domain),
  );
  const own = holders.at(-1);
  if (own) throw taken(`A pack for "${domain}" already exists, in ${own.file}.`);

  const file = join(dir, 'reasoning-patterns', `${domain}.json`);
  const skeleton = readFileSync(packagePath('templates/pack.json'), 'utf8').replaceAll('{{domain}}', domain);
  const pack = { $schema: schemaAddress(file, 'reasoning-pack.schema.json'), ...(JSON.parse(skeleton) as object) };
  return { file: create(file, `${JSON.stringify(pack, null, 2)}\n`), replaces: holders.findLast(Boolean)?.file };
}
