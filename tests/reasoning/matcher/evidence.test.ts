import fc from 'fast-check';
import { RE2JS } from 're2js';
import { describe, expect, test } from 'vitest';
import { findRequired, requiredWords, spaced } from '../../../src/reasoning/matcher/required-words.ts';
import { exact, fuzzy, matcherOf, regex } from './packs.ts';

/** The kind of hit and the words that it covers, or "none". */
function hitOf(indicator, text) {
  const [evidence] = matcherOf({ indicators: [indicator], qualityThreshold: 0 })({ text }).matches[0]?.evidence ?? [];
  return evidence
    ? `${evidence.hit}: ${evidence.spans.map(({ start, end }) => text.slice(start, end)).join('|')}`
    : 'none';
}

const FILLER = 'and so on '.repeat(300);

test.each([
  [exact('api'), 'The API is down', 'full: API'],
  [exact('api'), 'rapid growth', 'none'],
  [exact('rate limit'), 'a Rate-Limit', 'full: Rate-Limit'],
  [exact('rate limit'), 'the rate\r\n  limit', 'full: rate\r\n  limit'],
  [exact('rate limit'), 'a good rate. Limit it', 'none'],
  [exact('timeout'), 'a time-out', 'full: time-out'],
  [exact('sub-agent'), 'my subagent', 'full: subagent'],
  [exact('no table'), 'notable', 'none'],
  [exact('café menu'), '😀 CAFE ménu', 'full: CAFE ménu'],
  [exact("can't connect"), 'we can’t connect', 'full: can’t connect'],
  [exact('slow query'), 'the queries are slower', 'near: queries|slower'],
  [exact('slow query'), 'a query from one of our very slow customers', 'none'],
  [exact('request timeout'), 'requests timed out', 'near: requests timed out'],
  [exact('over and over'), 'over the hills and away', 'none'],
  [fuzzy('disk full'), 'Full again. It is the disk', 'full: Full|disk'],
  [fuzzy('disk full'), 'the disk', 'none'],
  [fuzzy('disk filling'), 'it fills both disks', 'near: fills|disks'],
  [fuzzy('disk full'), `disk ${FILLER} full`, 'scattered: disk|full'],
  [fuzzy('cannot connect'), 'unable to connect', 'near: unable|connect'],
  [regex('\\bERR_\\d+'), 'é got err_42', 'full: err_42'],
  [regex('api.*slow'), 'API\nis slow, so slow', 'full: API\nis slow'],
  [regex('made-up café'), 'made up CAFE', 'full: made up CAFE'],
  [regex('rate\\s+limit'), 'rate-limit', 'full: rate-limit'],
  [exact('disk full'), '\x1B[1;31mdisk\x1B[0m full', 'full: disk\x1B[0m full'],
  [regex('\\bdisk full'), '\x1B[31mdisk full', 'full: disk full'],
  [regex('x*'), 'nothing here', 'none'],
  [regex('disk \\d+%'), `${FILLER} disk 99% ${FILLER}`, 'full: disk 99%'],
  [regex('^ ?(so|on)\\b|\\b(and|so) ?$'), FILLER, 'none'],
  [regex('(a+)+$'), `${'a'.repeat(50_000)}!`, 'none'],
])('case %#: $value', (indicator, text, expected) => expect(hitOf(indicator, text)).toBe(expected));

test('a regex hit is found wherever it lies in a long text', () => {
  const match = matcherOf({ indicators: [regex('disk is \\w+ full')] });
  for (let length = 600; length < 2200; length += 7) {
    const text = `${FILLER.slice(0, length)} disk is nearly full ${FILLER}`;
    expect(match({ text }).matches[0].evidence[0].spans).toMatchObject([{ start: length + 1, end: length + 20 }]);
  }
});

describe('denial', () => {
  test.each([
    [exact('deadlock'), 'It is not a deadlock'],
    [exact('deadlock'), "I don't think it's a deadlock"],
    [exact('deadlock'), 'We see no deadlocks'],
    [exact('deadlock'), 'no sign of a timeout or a deadlock'],
    [exact('deadlock'), "it can't be a deadlock"],
    [exact('deadlock'), 'We ruled out a deadlock'],
    [exact('deadlock'), 'A deadlock is not the cause'],
    [exact('memory leak'), 'It isn’t caused by a memory leak'],
    [exact('missing index'), 'there is no missing index'],
    [exact('slow query'), 'the query is not slow'],
    [fuzzy('disk full'), 'the disk is not full'],
    [regex('api.*slow'), 'the API is not slow'],
    [regex('deadlocks?'), 'never a deadlock'],
  ])('case %#: $value is denied', (indicator, text) => expect(hitOf(indicator, text)).toBe('none'));

  test.each([
    [exact('deadlock'), 'It is not a timeout but a deadlock'],
    [exact('deadlock'), 'No, a deadlock'],
    [exact('deadlock'), 'Not sure if it is a deadlock'],
    [exact('deadlock'), 'It is not only a deadlock'],
    [exact('deadlock'), "We can't fix the deadlock"],
    [exact('deadlock'), 'We have not ruled out a deadlock'],
    [exact('deadlock'), 'It does not start because of a deadlock'],
    [regex('deadlock'), 'Monday was not a deadlock. Today is a deadlock'],
    [exact('connect'), 'we cannot connect'],
    [exact('connect'), 'it does not connect'],
    [exact('index'), 'there is no index on it'],
    [exact('not a number'), 'it is not a number'],
    [fuzzy('customers not renewing'), 'customers are not renewing'],
    [regex('never (sleeps|rests)'), 'it never sleeps'],
  ])('case %#: $value stands', (indicator, text) => expect(hitOf(indicator, text)).toMatch(/^full/));
});

test('the words that a regex requires are in every text that it matches', () => {
  expect(requiredWords('\\b(slow|lagg?y)[ -]query\\b')).toEqual([[[[' slow'], [' lag', 'y']], ' query ']]);
  const pieces = 'a b ab B ( ) (?: | ? * + {0,2} {2} . [ab] [^a] \\b \\w \\x61 \\pL \\( []a] \\b \\b'
    .split(' ')
    .concat('[ -]');
  const join = (parts, most) => fc.array(fc.constantFrom(...parts), { maxLength: most }).map((all) => all.join(''));
  const compiles = (source) => {
    try {
      return RE2JS.compile(source, RE2JS.CASE_INSENSITIVE);
    } catch {
      return undefined;
    }
  };
  fc.assert(
    fc.property(join(pieces, 8), join(['a', 'b', ' ', '-', '.', '_'], 6), (source, text) => {
      fc.pre(compiles(source)?.test(text) ?? false);
      expect(findRequired(requiredWords(source), spaced(text))).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 1000 },
  );
});
