import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { counted, jsonl, meta, rollout, said, tool } from '../../tokens/logs.ts';
import { batch, call, inspectText, says, span, times, user } from '../traces.ts';

// One run in each format: a prompt, and a call that fails three times.
const [INPUT, ERROR] = [{ seat: 1 }, 'Error: seat taken'];
const messages = [user(), ...times(3, () => call('book', INPUT, ERROR)).flat()];
const failure = (n) => [{ type: 'tool_result', tool_use_id: `t${n}`, content: ERROR, is_error: true }];
const item = (second, payload) => rollout(second, 'response_item', payload);

const genAi = times(3, (n) => {
  const asked = { role: 'assistant', parts: [{ type: 'tool_call', id: 'c', name: 'book', arguments: INPUT }] };
  const answered = { role: 'tool', parts: [{ type: 'tool_call_response', id: 'c', response: ERROR }] };
  const history = [
    { role: 'user', parts: [{ type: 'text', content: 'Go.' }] },
    ...times(n, () => [asked, answered]).flat(),
  ];
  return [
    span(2 * n, {
      'gen_ai.operation.name': 'chat',
      'gen_ai.request.model': 'gpt-4o',
      'gen_ai.usage.input_tokens': 1000,
      'gen_ai.usage.cache_read.input_tokens': 400,
      'gen_ai.usage.output_tokens': 100,
      'gen_ai.input.messages': history,
      'gen_ai.output.messages': [asked],
    }),
    span(2 * n + 1, { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'book', 'error.type': 'Taken' }),
  ];
}).flat();

const CALL_KEY = 'llm.output_messages.0.message.tool_calls.0.tool_call';
const openInference = times(3, (n) => [
  span(2 * n, {
    'openinference.span.kind': 'LLM',
    'llm.input_messages.0.message.role': 'user',
    'llm.input_messages.0.message.content': 'Go.',
    'llm.output_messages.0.message.role': 'assistant',
    [`${CALL_KEY}.function.name`]: 'book',
    [`${CALL_KEY}.function.arguments`]: INPUT,
  }),
  span(2 * n + 1, {
    'openinference.span.kind': 'TOOL',
    'tool.name': 'book',
    'input.value': INPUT,
    'output.value': ERROR,
  }),
]);

const transcript = [
  { type: 'user', sessionId: 's1', message: user() },
  ...times(3, (n) => [
    said(`m${n}`, [1, 1], [tool(`t${n}`, 'book', INPUT)]),
    { type: 'user', message: user(failure(n)) },
  ]).flat(),
];
const pretty = (value) => JSON.stringify(value, null, 2);

test.each([
  ['a bare array', JSON.stringify(messages)],
  ['an array as Windows saves it', `\uFEFF${pretty(messages).replaceAll('\n', '\r\n')}`],
  ['an array with a message on each line', `[\n${messages.map((one) => JSON.stringify(one)).join(',\n')}\n]`],
  ['a request', pretty({ model: 'gpt-4o', messages })],
  ['a list of runs', pretty([{ task_id: 1, reward: 0, traj: messages }])],
  ['lines of runs', jsonl([{ messages }])],
  ['lines of messages', jsonl(messages)],
  [
    "Anthropic's messages",
    pretty([user(), ...times(3, (n) => [says([tool(`t${n}`, 'book', INPUT)]), user(failure(n))]).flat()]),
  ],
  ['a Claude Code log', jsonl(transcript)],
  ['a Claude Code log as one array', pretty(transcript)],
  ['an array of batches', pretty(openInference.map((spans) => batch(spans)))],
  ['a Claude Code log whose lines repeat', jsonl([transcript, transcript.slice(1)])],
  ['a Claude Code log that jq has printed', transcript.map(pretty).join('\n')],
  [
    'a Codex log',
    jsonl([
      meta('c1'),
      item(1, { type: 'message', role: 'user', content: [{ type: 'input_text', text: 'Go.' }] }),
      ...times(3, (n) => [
        item(2, { type: 'function_call', name: 'book', call_id: `c${n}`, arguments: JSON.stringify(INPUT) }),
        counted(2, [100 * (n + 1), 10 * (n + 1)]),
        item(2, {
          type: 'function_call_output',
          call_id: `c${n}`,
          output: `Wall time: ${n}\nProcess exited with code 1\nOutput:\n${ERROR}`,
        }),
      ]),
    ]),
  ],
  ['GenAI spans, out of order', pretty(batch(genAi.toReversed()))],
  [
    'lines of OpenInference batches, one sent twice',
    jsonl([...openInference, openInference[0]].map((spans) => batch(spans))),
  ],
])('%s', async (_, text) => {
  const { runs, diagnostic } = await inspectText(text);
  expect(diagnostic).toBeUndefined();
  expect(runs).toMatchObject([
    { report: { steps: 4, findings: [{ id: 'failed-retry', severity: 'error', steps: [2, 3, 4] }] } },
  ]);
});

test('runs in one file are judged apart', async () => {
  const { runs } = await inspectText(pretty(times(3, () => messages.slice(0, 3))));
  expect(runs.map(({ report }) => report.findings)).toEqual([[], [], []]);
});

test('calls in an unknown form are not passed over in silence', async () => {
  const other = [user(), says([{ type: 'tool-call', toolName: 'book' }]), { role: 'tool', content: [] }];
  expect((await inspectText(pretty(other))).diagnostic).toMatchObject({ severity: 'warning', code: 'stray-result' });
});

test('a role means the same in capitals, and with spaces around it', async () => {
  const shouted = messages.map((message) => ({ ...message, role: ` ${message.role.toUpperCase()} ` }));
  const [{ runs, diagnostic }, plain] = [await inspectText(pretty(shouted)), await inspectText(pretty(messages))];
  expect([runs[0].report, diagnostic]).toEqual([plain.runs[0].report, undefined]);
});

test.each([pretty, jsonl])('messages with an unknown role are counted, and a plain role is named: %#', async (save) => {
  const others = ['ai', 'ai', 'human', 'not a plain word'].map((role) => ({ role, content: 'Hi.' }));
  expect(await inspectText(save([...others, ...messages]))).toMatchObject({
    runs: [{ report: { calls: 3 } }],
    diagnostic: { severity: 'warning', message: 'Skipped 4 messages with an unknown role: "ai" and "human".' },
  });
});

test.each([pretty, jsonl])('a run with no known role is not left out in silence: %#', async (save) => {
  const { runs, diagnostic } = await inspectText(save([messages, [{ role: 'human', content: 'Hi.' }]]));
  expect([runs.length, diagnostic.message]).toEqual([1, 'Skipped 1 message with an unknown role: "human".']);
});

test.each([
  ['[\n  {"role": "user"}\n  {"role": "user"}\n]', 3, 3, 'A comma is missing'],
  ['\r\n[\r\n\r\n  {"role": "user"},\r\n\r\n]\r\n', 6, 1, 'A value is missing'],
  ['[\n  {"role": "user", "content": None}\n]', 2, 31, 'double quotes'],
  ['[{"role": "user"} /* mine */]', 1, 19, 'comments'],
  ['[\n  {"role": "user"},\n  {"role": "us', 1, 1, 'cut off'],
  ['[\n  {"role": "user"}', 1, 1, 'cut off'],
  ['['.repeat(100_000), 1, 1, 'cut off'],
])('invalid JSON is reported where it goes wrong: %#', async (text, line, column, cause) => {
  const { diagnostic } = await inspectText(text);
  expect(diagnostic).toMatchObject({ code: 'invalid-json', line, column, message: expect.stringContaining(cause) });
});

test('a cut-off last line costs only that line', async () => {
  const { runs, diagnostic } = await inspectText(`${jsonl(transcript)}{"type":"assi`);
  expect([runs[0].report.steps, diagnostic.severity, diagnostic.line]).toEqual([4, 'warning', 8]);
});

test.each([
  [pretty([{ role: 'user', parts: [{ text: 'Hi.' }] }]), 'unknown-log'],
  ['Dear diary', 'unknown-log'],
  ['{"name": "shop"}', 'unknown-log'],
  [JSON.stringify(batch(span(1, { 'http.method': 'GET' }))), 'unknown-log'],
  [pretty(messages).slice(0, 200), 'invalid-json'],
  [Buffer.from(`\uFEFF${pretty(messages)}`, 'utf16le'), 'encoding'],
  [' \n', 'empty-file'],
])('a file that is no trace gets its cause: %#', async (text, code) => {
  expect(await inspectText(text)).toMatchObject({ runs: [], diagnostic: { code } });
});

describe('OTLP', () => {
  const reportsOn = async (...spans) => (await inspectText(pretty(batch(...spans)))).runs.map(({ report }) => report);
  const toolSpan = (start, more, rest) =>
    span(start, { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'find', ...more }, rest);

  test('its input includes the cached tokens', async () => {
    expect(await reportsOn(genAi)).toMatchObject([{ tokens: 3300, cost_usd: 0.009 }]);
  });

  test('spans without content prove nothing', async () => {
    const turns = times(6, (n) => [span(2 * n, { 'gen_ai.operation.name': 'chat' }), toolSpan(2 * n + 1)]);
    expect(await reportsOn(...turns)).toMatchObject([{ calls: 6, findings: [] }]);
  });

  test("each agent's spans are a run", async () => {
    const same = { 'gen_ai.tool.call.arguments': {}, 'gen_ai.tool.call.result': 'none' };
    const agents = times(3, (n) => [
      span(2 * n, { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': `agent-${n}` }),
      toolSpan(2 * n + 1, same, { parentSpanId: `s${2 * n}` }),
    ]);
    expect(await reportsOn(...agents)).toMatchObject(times(3, (n) => ({ agent: `agent-${n}`, findings: [] })));
  });

  test("the first request's history counts, where earlier turns have no span", async () => {
    expect(await reportsOn(genAi.slice(-2))).toMatchObject([{ calls: 3, findings: [{ id: 'failed-retry' }] }]);
  });
});

test('whatever replaces the fields of a trace, it gives a report or a diagnostic', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom([messages], transcript, [batch(genAi)], [batch(...openInference)]),
      fc.array(fc.tuple(fc.nat(200), fc.jsonValue({ maxDepth: 1 })), { maxLength: 8 }),
      async (lines, changes) => {
        const replacements = new Map(changes);
        let field = 0;
        const mutate = (_, value) => (replacements.has(++field) ? replacements.get(field) : value);
        const { runs, diagnostic } = await inspectText(
          lines.map((line) => JSON.stringify(line, mutate)).join('\n'),
          100,
        );
        expect(runs.length > 0 || diagnostic !== undefined).toBe(true);
        for (const { message } of runs.flatMap(({ report }) => report.findings))
          expect(message).not.toMatch(/undefined|NaN/);
      },
    ),
  ));
