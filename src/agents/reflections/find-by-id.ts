import { UserError } from '../../common/diagnostics/errors.ts';
import { quote } from '../../common/text/phrases.ts';
import type { Reflection } from './reflection.ts';

const MIN_ID_LENGTH = 4;

/** The start of an id is enough. */
export function findById(reflections: Reflection[], typed: string): Reflection {
  const start = typed.trim().toLowerCase();
  const begins = ({ id }: Reflection): boolean => start.length >= MIN_ID_LENGTH && id.toLowerCase().startsWith(start);
  const exact = reflections.find(({ id }) => id === typed.trim());
  const [found, ...others] = exact ? [exact] : reflections.filter(begins);
  if (!found) {
    const hint = `Give an id from "pattern-atlas reflect-list", or at least its first ${MIN_ID_LENGTH} characters.`;
    throw new UserError(`No reflection has the id ${quote(typed)}.`, hint, 1);
  }
  if (others.every(({ id }) => id === found.id)) return found;
  throw new UserError(`More than one id starts with ${quote(typed)}.`, 'Give more of it.', 1);
}
