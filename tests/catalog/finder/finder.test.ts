import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../../src/api/load.ts';
import { finderData, finderPageData } from '../../../src/api/search/finder-data.ts';
import { createFinder } from '../../../src/catalog/finder/finder.ts';
import { splitAtMarks } from '../../../src/catalog/finder/passage.ts';
import { load } from '../../support/catalog.ts';
import { entryData, entryFiles } from '../../support/entries.ts';

const { catalog } = await loadCatalog('content');
const find = createFinder(finderData(catalog));
const ids = ({ results }) => results.map(({ entry }) => entry.card.id);
const finderOf = async (files) => createFinder(finderData((await load(files)).catalog));
const withRisk = (level) => ({ risk_governance: { ...entryData('any').risk_governance, level } });

describe('on our catalog', () => {
  test.each([
    ['HITL', 'human-approval-gate'],
    ['human in the loop', 'human-approval-gate'],
    ['hand off', 'handoff'],
    ['CoT', 'chain-of-thought'],
    ['MCP', 'tool-protocol'],
    ['scatter gather', 'parallelization'],
    ['AGENTS.md', 'project-instructions'],
  ])('the alias "%s" finds %s first', (text, id) => expect(ids(find(text))[0]).toBe(id));

  test.each(['protect customer data from leaking', 'a trail of expiring contacts', 'complaint casual sliver hoping'])(
    'no word of "%s" is respelt',
    (text) => expect(find(`extract fields from documents: ${text}`).corrections).toEqual([]),
  );

  test.each([
    ['my agent keeps calling the same tool and never finishes', true],
    ['the reply is cut off halfway since we upgraded', true],
    ['sort incoming security alerts by urgency', false],
    ['let customers change a booking by phone', false],
  ])('"%s" describes a failure: %s', (text, expected) => expect(find(text).describesFailure).toBe(expected));

  test('a clear job has one strong result, and the rest are marked weak', () => {
    const { results } = find('match invoices to payments and explain the differences');
    expect(results.slice(0, 3).map(({ isWeak }) => isWeak)).toEqual([false, true, true]);
  });

  test('a result is weak exactly when its score, as shown, is below 0.25', () => {
    const results = catalog.patterns.flatMap(({ tags }) => tags.flatMap(({ label }) => find(`a ${label} job`).results));
    const borderline = results.filter(({ score }) => score.toFixed(2) === '0.25');
    expect(new Set(borderline.map(({ isWeak }) => isWeak))).toEqual(new Set([false]));
    expect(results.filter(({ score }) => score.toFixed(2) === '0.24').every(({ isWeak }) => isWeak)).toBe(true);
  });

  test('the page, with less text, ranks as the command does', () => {
    const scores = (finder) => finder('check supplier contracts for risky clauses').results.map(({ score }) => score);
    expect(scores(createFinder(finderPageData(catalog)))).toEqual(scores(find));
  });

  test('every name finds its own pattern first', () => {
    expect(catalog.patterns.map(({ name }) => ids(find(name))[0])).toEqual(catalog.patterns.map(({ id }) => id));
  });

  test('typos are read as the word that was meant, and real words are left alone', () => {
    const answer = find('extarct feilds from documnets with a brake');
    expect(ids(answer)[0]).toBe('document-extraction');
    expect(answer.corrections.map(({ readAs }) => readAs)).toEqual(['extract', 'fields', 'documents']);
  });

  test.each([
    ['a high-risk job in Finance', ['risk:high', 'domain:finance']],
    ['the risk is low, for the help desk', ['risk:low', 'domain:support']],
    ['a high volume of draft letters', []],
    ['nothing high risk, and not high risk', []],
    ['a search engine for the operator', []],
  ])('"%s" prefers %j', (text, keys) => {
    expect(find(text).preferences.map(({ key }) => key)).toEqual(keys);
  });

  test('any text gives falling scores from 0 to 1, and passages whose pieces make the whole', () => {
    const word = fc.oneof(fc.constantFrom('invoice', 'high risk', 'sign off', '__proto__', 'constructor'), fc.string());
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const { results } = find(words.join(' '));
        const scores = results.map(({ score }) => score);
        expect(scores).toEqual(scores.filter((score) => score >= 0 && score <= 1).sort((a, b) => b - a));
        const passage = results[0]?.passage();
        if (passage) expect(splitAtMarks(passage).join('')).toBe(passage.text);
      }),
    );
  });
});

test('a preference lifts its patterns, hides none, and can be ignored', async () => {
  const find = await finderOf(
    entryFiles({
      calm: { summary: 'Reconcile ledgers at the end of each month, line by line.', ...withRisk('low') },
      grave: { summary: 'Reconcile ledgers at the end of each month, line by line.', ...withRisk('high') },
    }),
  );
  expect(ids(find('reconcile ledgers, high risk'))).toEqual(['grave', 'calm']);
  expect(ids(find('reconcile ledgers, low risk'))).toEqual(['calm', 'grave']);
  expect(ids(find('high risk'))).toEqual(['grave']);
  expect(find('reconcile ledgers, high risk', { isIgnored: (key) => key === 'risk:high' }).preferences).toEqual([]);
});

test('an instance is evidence for its pattern, but weaker than an entry’s own words', async () => {
  const find = await finderOf({
    ...entryFiles({
      named: { summary: 'Inspect turbines at the end of each month, blade by blade.' },
      shown: {},
      other: {},
    }),
    'instances/wind.md': '# Offshore\n\nDrones inspect turbines and gearboxes.\n\n## Linked pattern(s)\n\n- `shown`\n',
  });
  expect(find('gearboxes').results[0].passage().field).toBe('instances');
  expect(ids(find('gearboxes'))).toEqual(['shown']);
  expect(ids(find('turbines'))[0]).toBe('named');
});

test('a long passage is cut to the words around the match', async () => {
  const filler = 'plain filler words '.repeat(30);
  const find = await finderOf(entryFiles({ long: { workflow_goal: `${filler}zeppelins ${filler}` }, other: {} }));
  const passage = find('zeppelin').results[0].passage();
  expect(splitAtMarks(passage)).toEqual([expect.stringMatching(/^…/), 'zeppelins', expect.stringMatching(/…$/)]);
  expect(passage.text.length).toBeLessThan(300);
});

test('an example job teaches words that the entry does not have', async () => {
  const example_jobs = ['Chase the tenants who are behind with their rent'];
  const find = await finderOf(entryFiles({ other: {}, dunning: { example_jobs } }));
  const [first] = find('tenants are behind on the rent, so chase them').results;
  expect([first.entry.card.id, first.passage().field]).toEqual(['dunning', 'jobs']);
});
