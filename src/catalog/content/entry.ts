import { isRecord, memoize } from '../../common/collections.ts';
import { isError, type Diagnostic } from '../../common/diagnostics/diagnostic.ts';
import { diagnose, toPointer, type Document, type Path } from '../../common/diagnostics/document.ts';
import { checkSchema } from '../../common/diagnostics/schema.ts';
import type { Problem } from '../../common/diagnostics/source.ts';
import { textsAt } from '../../common/diagnostics/texts-at.ts';
import { parseYaml } from '../../common/diagnostics/yaml.ts';
import type { PatternData } from '../generated/pattern.ts';
import { validate } from '../generated/validators/pattern.js';
import type { MarkdownParts } from './markdown/read-entries.ts';
import type { DeclaredField, Pattern } from './model.ts';
import type { ContentSource } from './sources.ts';

/** An entry as it was written, valid or not. Checks across files work on whatever parts of it are valid. */
export interface Entry {
  id: string;
  file: string;
  path: string;
  /** The index of its content folder among those that extend each other. */
  layer: number;
  written: unknown;
  /** Set if it meets the schema. */
  data?: PatternData;
  /** What was read from the files that `sample` names. */
  code?: Pick<Pattern, 'samples' | 'run'>;
  /** Set if it is a Markdown file. `written` then holds its facts under our names. */
  markdown?: MarkdownParts;
  /** Whether a catalog that inherits it leaves it out. */
  isExcluded?: boolean;
  /** An entry without one can be linked to, but gets no diagnostics. */
  document?: Document;
  diagnostics: Diagnostic[];
}

export const stemOf = (path: string): string => path.replace(/^.*\/|\.[^.]*$/g, '');

/** The schema does not know the fields that a catalog declares. */
function withoutFields(document: Document, fields: DeclaredField[]): Document {
  if (fields.length === 0 || !isRecord(document.value)) return document;
  const ours = Object.entries(document.value).filter(([key]) => !fields.some((field) => field.key === key));
  return { ...document, value: Object.fromEntries(ours) };
}

export function readEntry(source: ContentSource, layer = 0, fields: DeclaredField[] = []): Entry {
  const { document, diagnostics: aboutSyntax } = parseYaml(source);
  const checked = document && checkSchema(withoutFields(document, fields), validate);
  const diagnostics = [...aboutSyntax, ...(checked?.diagnostics ?? [])];
  // A broken file keeps its id, so that links to it are not reported as well.
  const [written] = textsAt(document?.value, 'id');
  const id = written?.text ?? /^id: *["']?([\w-]+)/m.exec(source.text)?.[1] ?? stemOf(source.path);
  const entry: Entry = {
    id,
    file: source.file,
    path: source.path,
    layer,
    written: document?.value,
    document,
    diagnostics,
  };
  return diagnostics.some(isError) ? entry : { ...entry, data: checked?.value };
}

const faultyPaths = memoize(
  (diagnostics: Diagnostic[]) => new Set(diagnostics.filter(isError).map(({ path }) => path)),
);

/** Whether a value has already failed the schema or holds a placeholder. */
export const isReported = ({ diagnostics }: Entry, path: Path): boolean =>
  faultyPaths(diagnostics).has(toPointer(path));

/** Adds a diagnostic, unless the value has one already. */
export function report(entry: Entry, path: Path, problem: Problem): void {
  if (entry.document && !isReported(entry, path)) entry.diagnostics.push(diagnose(entry.document, path, problem));
}
