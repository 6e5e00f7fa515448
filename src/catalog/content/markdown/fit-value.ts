import { isRecord } from '../../../common/collections.ts';
import { findRisk } from '../../../common/risks/risks.ts';
import { validate } from '../../generated/validators/pattern.js';
import { BLANK_FIELDS } from './blank-entry.ts';
import { isScalar, itemsOf, textsOf } from './fact.ts';

/** Lists of short names, which may be written on one line with commas. */
const NAME_LISTS = ['aliases', 'domain', 'tags', 'risks', 'related_patterns', 'sample'];
const LISTS_OF_MAPS = [
  ...['inputs', 'outputs', 'capability_requirements', 'execution_architecture'],
  ...['failure_modes', 'frameworks', 'example_domains'],
];
/** Schema errors about missing or short values, which a Markdown entry may have. */
const WAIVED_RULES = ['minLength', 'minItems', 'if'];

/** Other catalogs use these names for other things, such as risks in prose or the picture of a diagram. */
const IS_OURS: Record<string, (text: string) => boolean> = {
  risks: (text) => Boolean(findRisk(text)),
  sample: (text) => /^[^\s:]+\.\w+$/.test(text),
  diagram: (text) => /\s/.test(text),
};

function asPlain(field: string, value: unknown): string | string[] | undefined {
  const blank = BLANK_FIELDS.get(field);
  const texts = NAME_LISTS.includes(field) ? itemsOf(value) : textsOf(value);
  if (isRecord(blank) || LISTS_OF_MAPS.includes(field) || !texts.every(IS_OURS[field] ?? Boolean)) return undefined;
  return Array.isArray(blank) ? texts : texts[0];
}

function ifValid(field: string, value: unknown): unknown {
  const blank = BLANK_FIELDS.get(field);
  // The validator fills in the defaults of a list's items.
  validate(nested(field, isRecord(blank) && isRecord(value) ? { ...blank, ...value } : value));
  const pointer = `/${field.replace('.', '/')}/`;
  const isAtFault = validate.errors?.some(
    ({ instancePath, keyword }) => `${instancePath}/`.startsWith(pointer) && !WAIVED_RULES.includes(keyword),
  );
  return isAtFault ? undefined : value;
}

/** `nested('a.b', 1)` is `{ a: { b: 1 } }`. */
export function nested(field: string, value: unknown): Record<string, unknown> {
  const [key = '', inner] = field.split('.');
  return { [key]: inner ? { [inner]: value } : value };
}

/** A written value in the form that one of our fields takes, or undefined if it has no such form. */
export function fitValue(field: string, value: unknown): unknown {
  return [value].flat().every(isScalar) ? asPlain(field, value) : ifValid(field, value);
}
