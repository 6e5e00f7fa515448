import { memoize } from '../../common/collections.ts';
import type { Source } from '../../common/diagnostics/source.ts';
import { isDeclaration, isOutput, isSample, isTest, isTooling } from './paths.ts';
import type { Libraries } from './workspace.ts';

/** `component` is Astro, Vue or Svelte; `program` is code in a language that we do not parse. */
export type Language = 'typescript' | 'javascript' | 'component' | 'shell' | 'program' | 'markdown' | 'text';

/** A text under check. `file` is its path from the project's root. */
export interface CheckedFile extends Source {
  language: Language;
  /** The text is about to be written, and is not what the disk holds. */
  proposed: boolean;
  libraries: Libraries;
}

const LANGUAGES: [RegExp, Language][] = [
  [/\.[cm]?tsx?$/i, 'typescript'],
  [/\.[cm]?jsx?$/i, 'javascript'],
  [/\.(?:astro|vue|svelte)$/i, 'component'],
  [/\.(?:ba|z|k)?sh$|(?:^|\/)\.husky\/[\w-]+$/i, 'shell'],
  [
    /\.(?:py[ix]?|go|rs|rb|java|kts?|groovy|swift|scala|[cf]s|c|cc|cpp|h|hpp|mm?|php|dart|exs?|lua|hs|zig)$/i,
    'program',
  ],
  [/\.(?:mdx?|markdown)$/i, 'markdown'],
];

function languageOf({ file, text }: Source): Language {
  const known = LANGUAGES.find(([extension]) => extension.test(file));
  if (known) return known[1];
  if (/^#!.*\b(?:ba|da|z|k)?sh\b/.test(text)) return 'shell';
  return /^#!.*\bnode\b/.test(text) ? 'javascript' : 'text';
}

export function toCheckedFile(source: Source, libraries: Libraries, proposed = false): CheckedFile {
  return { ...source, language: languageOf(source), proposed, libraries };
}

/** Whether a file is in a language in which data stands in quotes. */
export const isCodePath = (file: string): boolean => !/^(?:shell|markdown|text)$/.test(languageOf({ file, text: '' }));

export function isScript({ language }: CheckedFile): boolean {
  return language === 'typescript' || language === 'javascript' || language === 'component';
}

const MIN_MINIFIED_LENGTH = 100_000;
/** Code that people write is a fifth white space or more, and minified code about 3%. */
const MAX_MINIFIED_WHITESPACE = 0.08;

export const isMinified = memoize(({ text }: CheckedFile): boolean => {
  if (text.length < MIN_MINIFIED_LENGTH) return false;
  let spaces = 0;
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) <= 32) spaces++;
  return spaces < text.length * MAX_MINIFIED_WHITESPACE;
});

export function isGenerated(checked: CheckedFile): boolean {
  const { file, text } = checked;
  const saysSo =
    /^\W*(?:@generated|(?:this file (?:is|was) |code )?(?:auto(?:matically)?[- ]?)?generated (?:by|from|with|file)\b)/im;
  return isOutput(file) || (isScript(checked) && isMinified(checked)) || saysSo.test(text.slice(0, 400));
}

/** Whether this is code that someone wrote for the product itself. */
export function isSourceFile(checked: CheckedFile): boolean {
  const isCode = isScript(checked) || checked.language === 'program';
  const isOtherKind = [isTest, isSample, isTooling, isDeclaration].some((is) => is(checked.file));
  return isCode && !isOtherKind && !isGenerated(checked);
}

/** Source whose exports we can read. */
export function isSourceModule(checked: CheckedFile): boolean {
  return (checked.language === 'typescript' || checked.language === 'javascript') && isSourceFile(checked);
}
