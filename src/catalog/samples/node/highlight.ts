import type { BundledLanguage, ThemeRegistrationRaw } from 'shiki';
import type { Token } from '../../../common/html/code.ts';
import { LIMITS } from '../../../common/limits.ts';
import { openCache } from '../../../common/node/cache.ts';
import type { Sample } from '../sample.ts';

/** Part of each cache key. Raise it when the tokens change. */
const HIGHLIGHT_VERSION = 2;

/** The classes that `code.css` colours, each with its TextMate scopes. The first is plain text. */
const CLASSES: [name: string, scopes: string[]][] = [
  ['', ['keyword.operator', 'meta.template.expression', 'storage.type.function.arrow', 'string.unquoted']],
  [
    'k',
    ['keyword', 'storage', 'keyword.operator.new', 'keyword.operator.expression', 'keyword.operator.logical.python'],
  ],
  ['s', ['string', 'meta.template.expression string']],
  ['c', ['comment', 'string.quoted.docstring']],
  ['n', ['constant.numeric', 'constant.language']],
  [
    'f',
    [
      'entity.name.function',
      'support.function',
      'meta.function-call.generic',
      'entity.name.tag',
      'support.type.property-name',
    ],
  ],
];

// Shiki's tokens carry colours, so each class is given its index as a fake colour.
const colourOf = (index: number): string => `#00000${index}`;
const CLASS_BY_COLOUR = new Map(CLASSES.map(([name], index) => [colourOf(index), name]));
const THEME: ThemeRegistrationRaw = {
  name: 'classes',
  fg: colourOf(0),
  settings: CLASSES.map(([, scope], index) => ({ scope, settings: { foreground: colourOf(index) } })),
};

async function tokenise(code: string, language: string): Promise<Token[]> {
  const { bundledLanguages, codeToTokensBase } = await import('shiki');
  const isKnown = Object.hasOwn(bundledLanguages, language) && code.length <= LIMITS.sampleBytes;
  const lang = isKnown ? (language as BundledLanguage) : 'text';
  // A time limit would make the result depend on how busy the machine is.
  const lines = await codeToTokensBase(code, { lang, theme: THEME, tokenizeMaxLineLength: 500, tokenizeTimeLimit: 0 });
  const tokens: Token[] = [];
  for (const { content, color = '' } of lines.flatMap((line) => [...line, { content: '\n', color: '' }])) {
    const name = CLASS_BY_COLOUR.get(color) ?? '';
    const last = tokens.at(-1);
    if (last && (last[0] === name || !content.trim())) last[1] += content;
    else tokens.push([name, content]);
  }
  return tokens;
}

/** Splits code into coloured pieces, through the user's cache. Shiki is loaded only for code that is not there. */
export async function highlight({ code, language }: Pick<Sample, 'code' | 'language'>): Promise<Token[]> {
  const cache = openCache('samples');
  const key = `${HIGHLIGHT_VERSION} ${language}\n${code}`;
  const cached = cache.get(key)?.toString();
  if (cached) return JSON.parse(cached) as Token[];
  const tokens = await tokenise(code.replace(/^\uFEFF/, '').trimEnd(), language);
  cache.set(key, JSON.stringify(tokens));
  return tokens;
}
