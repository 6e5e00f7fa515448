import { expect, test } from 'vitest';
import { defaultConfig } from '../../../src/agents/config/config.ts';
import { validate } from '../../../src/agents/generated/validators/token-report.js';
import { listPrices } from '../../../src/agents/runs/price-list.ts';
import { NO_COUNTS, statusOf } from '../../../src/agents/tokens/metrics.ts';
import { makeRecord } from '../../../src/agents/tokens/records.ts';
import { buildReport } from '../../../src/agents/tokens/report.ts';
import { warningFor } from '../../../src/agents/tokens/warning.ts';

const now = new Date('2026-03-10T00:00:00Z');
const defaults = () => defaultConfig().token_tracking;

function reportWith(config, filters = {}) {
  const records = [
    ['a', 'a.ts', '2026-03-02', 100, 1],
    ['a', 'b.ts', '2026-03-01', 900, 99],
    ['b', undefined, '2026-03-02', 4000, 0],
  ].map(([agent, file_path, day, tokens_input, lines_generated]) => {
    const work = { agent, file_path, operation: 'write', session_id: 's', timestamp: `${day}T00:00:00Z`, source: 'x' };
    return makeRecord({ ...work, counts: { ...NO_COUNTS, tokens_input, lines_generated } }, { config, now });
  });
  return { records, report: buildReport(records, { config, now, prices: listPrices, ...filters }) };
}

test.each([
  [124, 'excellent'],
  [124.01, 'good'],
  [150, 'good'],
  [200, 'acceptable'],
  [200.01, 'warning'],
  [400, 'warning'],
  [401, 'poor'],
])('%d tokens per line is %s', (perLine, status) =>
  expect(statusOf({ ...NO_COUNTS, tokens_input: perLine, lines_generated: 1 }, defaults().benchmark)).toBe(status),
);

test('ratios are ratios of sums, and no lines means no ratio', () => {
  const { records, report } = reportWith(defaults());
  expect(validate(report)).toBe(true);
  expect(report.totals).toMatchObject({ tokens_per_line: 50, tokens_per_artifact: 2500 });
  expect(report.by_agent).toMatchObject([
    { name: 'b', tokens_per_line: null, status: null },
    { name: 'a', tokens_per_line: 10, status: 'excellent' },
  ]);
  expect(report.by_day.map(({ name }) => name)).toEqual(['2026-03-01', '2026-03-02']);
  expect(records[2].benchmark_comparison).toBeUndefined();
});

test('a report narrows to an agent and a time', () => {
  const { report } = reportWith(defaults(), { agent: 'a', since: new Date('2026-03-02') });
  expect(report.totals).toMatchObject({ records: 1, tokens_input: 100 });
});

test.each([
  [{ metagpt_baseline: 25 }, { status: 'good', vs_metagpt: 2 }],
  [{ metagpt_baseline: 25, target_efficiency: 40 }, { status: 'acceptable' }],
  [{ metagpt_baseline: 25, target_efficiency: 40, warning_threshold: 45 }, { status: 'warning' }],
])('the benchmark %j gives %j', (bounds, expected) => {
  const config = { ...defaults(), benchmark: { ...defaults().benchmark, ...bounds } };
  expect(reportWith(config, { benchmark: true }).report.totals).toMatchObject(expected);
});

test.each([
  ['tracking', 'per_agent', /"agent"|by_agent/],
  ['tracking', 'per_operation', /"operation"|by_operation/],
  ['tracking', 'per_file', /a\.ts|by_file/],
  ['metrics', 'tokens_per_line', /tokens_per_line|status/],
  ['metrics', 'tokens_per_artifact', /tokens_per_artifact/],
  ['metrics', 'total_session_tokens', /by_session/],
  ['metrics', 'efficiency_ratio', /efficiency_ratio/],
])('%s.%s: false leaves it out of records and reports', (section, key, trace) => {
  const config = defaults();
  expect(JSON.stringify(reportWith(config))).toMatch(trace);
  config[section][key] = false;
  expect(JSON.stringify(reportWith(config))).not.toMatch(trace);
});

test.each([
  [[300, 10, 10], 'is input'],
  [[10, 300, 10], 'wrote nothing'],
  [[10, 300, 290], 'larger edits'],
])('the warning for %j points at the largest part', ([tokens_input, tokens_output, tokens_useful], words) => {
  const counts = { ...NO_COUNTS, tokens_input, tokens_output, tokens_useful };
  expect(warningFor({ ...counts, lines_generated: 1 }, defaults())).toContain(words);
  expect(warningFor({ ...counts, lines_generated: 2 }, defaults())).toBeUndefined();
  expect(warningFor(counts, defaults())).toBeUndefined();
});
