import type { PickedFile } from '../shared/read-picked.ts';

const FILES = [
  'src/cart/totals.ts',
  'src/cart/discounts.ts',
  'src/api/orders.ts',
  'tests/cart/totals.test.ts',
  'src/cart/totals.ts',
  'docs/discounts.md',
  'src/api/orders.ts',
];
const RESPONSES_PER_DAY = [14, 22, 9, 31, 18, 0, 0, 25, 12, 20];
const [HOUR, FIRST_DAY] = [3_600_000, Date.UTC(2026, 2, 2, 9)];

/** One response and its tool's result. Every third response writes, and a subagent writes the tests. */
function turn(day: number, step: number): object[] {
  const id = `${day}-${step}`;
  const vary = (most: number): number => ((day + 3) * 7919 + step * step * 104_729) % most;
  const file_path = `/shop/${FILES[(day + Math.floor(step / 3)) % FILES.length]}`;
  const isWrite = step % 3 === 2;
  const isNew = file_path.includes('test') || vary(5) === 0;
  const text = '\n'.repeat(isNew ? 70 + vary(60) : 8 + vary(30));
  const call = {
    name: isWrite ? (isNew ? 'Write' : 'Edit') : 'Read',
    input: { file_path, content: text, new_string: text },
  };
  const usage = {
    input_tokens: 4,
    cache_creation_input_tokens: 900 + vary(2200),
    cache_read_input_tokens: 16_000 + step * 2100,
    output_tokens: isWrite ? 120 + text.length * 11 : 90 + vary(300),
  };
  const shared = {
    sessionId: day < 4 ? 'discount-codes' : 'order-refunds',
    isSidechain: file_path.includes('test'),
    cwd: '/shop',
    timestamp: new Date(FIRST_DAY + day * 24 * HOUR + (step * HOUR) / 20),
  };
  const model = shared.isSidechain ? 'claude-haiku-4-5' : 'claude-sonnet-4-5';
  return [
    { ...shared, type: 'assistant', message: { id, model, content: [{ type: 'tool_use', id, ...call }], usage } },
    { ...shared, type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: id }] } },
  ];
}

/** A made-up transcript, which is read like any other. */
export function exampleLog(): PickedFile {
  const entries = RESPONSES_PER_DAY.flatMap((length, day) =>
    Array.from({ length }, (_, step) => turn(day, step)).flat(),
  );
  const path = 'made-up-example.jsonl';
  return { path, file: new File([entries.map((entry) => JSON.stringify(entry)).join('\n')], path) };
}
