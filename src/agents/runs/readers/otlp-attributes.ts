import { isRecord } from '../../../common/collections.ts';
import { asRecord, asRecords, type Fields } from './fields.ts';

const MAX_DEPTH = 32;

function unwrap(wrapped: unknown, depth: number): unknown {
  const { stringValue, intValue, doubleValue, boolValue, arrayValue, kvlistValue } = asRecord(wrapped);
  if (depth > MAX_DEPTH) return undefined;
  if (isRecord(arrayValue)) return asRecords(arrayValue.values).map((value) => unwrap(value, depth + 1));
  if (isRecord(kvlistValue)) return readAttributes(kvlistValue.values, depth + 1);
  return stringValue ?? doubleValue ?? boolValue ?? (intValue === undefined ? undefined : Number(intValue));
}

/** OTLP's list of keys and wrapped values, as a plain object. */
export function readAttributes(list: unknown, depth = 0): Fields {
  return Object.fromEntries(asRecords(list).map(({ key, value }) => [key, unwrap(value, depth)]));
}

/** The items of a list that is flattened into keys such as `PREFIX.0.REST`, each keyed by the rest. */
export function flattenedList(attributes: Fields, prefix: string): Fields[] {
  const items = new Map<number, Fields>();
  for (const [key, value] of Object.entries(attributes)) {
    const [, index, rest] = (key.startsWith(prefix) && /^\.(\d+)\.(.+)/.exec(key.slice(prefix.length))) || [];
    if (rest) items.set(Number(index), { ...items.get(Number(index)), [rest]: value });
  }
  return [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
}
