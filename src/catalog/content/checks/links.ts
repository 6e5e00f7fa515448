import { memoize } from '../../../common/collections.ts';
import type { Problem } from '../../../common/diagnostics/source.ts';
import { textsAt } from '../../../common/diagnostics/texts-at.ts';
import { didYouMean } from '../../../common/text/nearest.ts';
import { quote } from '../../../common/text/phrases.ts';
import { report, type Entry } from '../entry.ts';
import { slugOf } from './identity.ts';

export const idsOf = memoize((entries: Entry[]) => new Set(entries.map(({ id }) => id)));

/** Each "did you mean" scans the whole catalog, so only this many broken links get one. */
const MOST_GUESSES = 200;
const guessesFor = memoize<Entry[], Map<string, string | undefined>>(() => new Map());

function guessAt(written: string, entries: Entry[]): string | undefined {
  const guesses = guessesFor(entries);
  if (!guesses.has(written) && guesses.size < MOST_GUESSES) {
    const bySlug = entries.find((entry) => slugOf(entry) === written);
    guesses.set(written, bySlug ? `That is the slug of "${bySlug.id}".` : didYouMean(written, [...idsOf(entries)]));
  }
  return guesses.get(written);
}

export function unknownPattern(written: string, entries: Entry[]): Problem {
  const guess = guessAt(written, entries);
  return {
    code: 'unknown-pattern',
    message: `No pattern has the id ${quote(written)}.${guess ? ` ${guess}` : ''}`,
    hint: "Link to an entry's id, or remove the link.",
  };
}

export function checkLinks(entries: Entry[]): void {
  const linked = new Set<string>();
  const writesLinks = new Set<Entry>();
  for (const entry of entries) {
    for (const { path, text } of textsAt(entry.written, 'related_patterns[]')) {
      writesLinks.add(entry);
      if (text === entry.id)
        report(entry, path, { code: 'self-link', message: 'This entry links to itself.', hint: 'Remove the link.' });
      else if (idsOf(entries).has(text)) linked.add(text);
      else report(entry, path, unknownPattern(text, entries));
    }
  }

  // An entry that is unreadable, or a link that is broken, may be what was meant to join the others.
  const mayHideLinks = entries.some(
    ({ written, diagnostics }) => !written || diagnostics.some(({ path }) => path.startsWith('/related')),
  );
  if (linked.size === 0 || mayHideLinks) return;
  for (const entry of entries) {
    if (entry.markdown || linked.has(entry.id) || writesLinks.has(entry) || entry.diagnostics.length > 0) continue;
    report(entry, ['id'], {
      severity: 'warning',
      code: 'no-links',
      message: 'This entry links to no other, and none links to it.',
      hint: 'Add related_patterns, so that readers can reach it from its neighbours.',
    });
  }
}
