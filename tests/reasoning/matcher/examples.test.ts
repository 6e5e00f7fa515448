import { describe, expect, test } from 'vitest';
import { borrowedExamples } from '../../../src/api/search/borrowed-examples.ts';
import { loadPacks, matcherModel } from '../../../src/api/search/load-packs.ts';
import { closeCallText } from '../../../src/reasoning/matcher/explain.ts';
import { createMatcher } from '../../../src/reasoning/matcher/matcher.ts';
import { checkPacks } from '../../../src/reasoning/packs/check-packs.ts';
import { exact, layer, pack, pattern, validPacks } from './packs.ts';

const ids = (results) => results.map(({ id }) => id);
const offered = ({ matches, suggestions }) => ids([...matches, ...suggestions]);

const CHECK = 'Open the tray. Creased paper is a jam.';
const jam = pattern({
  id: 'jam',
  indicators: [exact('E41')],
  examples: ['Paper gets caught in the rollers', 'Sheets come out crumpled', 'It stops with a red light'],
  lookalikes: [{ id: 'toner', check: CHECK }],
});
const toner = pattern({
  id: 'toner',
  indicators: [exact('E17')],
  examples: ['Pages are faint and grey', 'Streaks run down each page', 'It stops with a blue light'],
});

describe('a small pack with examples', () => {
  const match = createMatcher(validPacks(pack({ patterns: [jam, toner] })));

  test('matches without an indicator', () => {
    const { matches, close } = match({ text: 'crumpled paper is caught in the rollers' });
    expect([ids(matches), matches[0].evidence, close]).toEqual([['jam'], [], undefined]);
  });

  test('still matches by an indicator alone', () =>
    expect(ids(match({ text: 'It shows E17' }).matches)).toEqual(['toner']));

  test('says when two patterns are close, and what tells them apart', () => {
    const answer = match({ text: 'it stops with a light on' });
    expect([answer.matches, answer.close.ids.toSorted()]).toEqual([[], ['jam', 'toner']]);
    expect(closeCallText(answer)).toContain(CHECK);
  });
});

test('the counter-examples of all the files of a domain are kept', () => {
  const files = [jam, toner].map((one) => pack({ patterns: [one], counterExamples: [`Order more ${one.id}`] }));
  expect(checkPacks([layer(...files)]).packs[0].counterExamples).toEqual(['Order more jam', 'Order more toner']);
});

test('a lookalike or a risk that does not exist is reported', () => {
  const { diagnostics } = checkPacks([layer(pack({ patterns: [{ ...jam, risks: ['ASI99'] }] }))]);
  expect(diagnostics.map(({ code }) => code).sort()).toEqual(['unknown-lookalike', 'unknown-risk']);
});

describe('our packs, with a pack that has no examples', async () => {
  const payroll = pattern({ id: 'payroll', indicators: [exact('payslip missing', 0.7), exact('ERR_PAY_7', 0.9)] });
  const match = createMatcher([...(await loadPacks('content')).packs, ...validPacks(pack({ patterns: [payroll] }))]);

  test.each([
    ['The export ends with ERR_PAY_7', 'payroll'],
    ['Payslip missing for two people this month', 'payroll'],
    ['The agent is stuck in a loop', 'agent-loop'],
    ['The agent no longer remembers earlier messages in the chat', 'no-memory'],
    ['The loop is fixed now, but the reply is cut off in the middle of a sentence', 'truncated-output'],
    ['The agent is stuck in a loop. I thought it was fixed', 'agent-loop'],
    ['The agent is stuck in a loop and nothing fixed it', 'agent-loop'],
    ['Replies are cut off mid-sentence on Gemini. On OpenAI it works fine, thanks', 'truncated-output'],
  ])('"%s" matches %s', (text, id) => expect(match({ text }).matches[0]?.id).toBe(id));

  test.each([
    'My agent works great, thanks',
    'no longer stuck in a loop',
    'The agent is no longer stuck in a loop',
    'The agent does not hallucinate any more',
    'The agent was stuck in a loop and never called the tool. It is fixed now.',
    'We hit the rate limit all morning, but it works fine now',
    'How do I add a tool and call it?',
    'Please add support for streaming in the Go SDK',
  ])('"%s" gets no diagnosis', (text) => expect(offered(match({ text }))).toEqual([]));
});

test('a pattern without examples borrows those of a packaged one on the same subject, for suggestions only', () => {
  const description = 'Customers cancel their subscriptions and leave, so churn is rising.';
  const churn = pattern({
    id: 'churn',
    name: 'Churn',
    description,
    indicators: ['churn', 'cancellations', 'losing customers'].map((one) => exact(one)),
  });
  const hives = pattern({
    id: 'swarm',
    name: 'Swarming',
    description: 'The bees leave the hive.',
    indicators: [exact('swarm')],
  });
  const packs = validPacks(pack({ patterns: [churn, hives] }));
  const borrowed = new Map(borrowedExamples(packs));
  expect([...borrowed.keys()]).toEqual(['churn']);
  const answer = createMatcher(
    packs,
    matcherModel(packs),
  )({ text: borrowed.get('churn').find((text) => !/churn|cancel|los/i.test(text)) });
  expect([ids(answer.matches), ids(answer.suggestions)]).toEqual([[], ['churn']]);
});
