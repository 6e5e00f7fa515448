import { groupBy } from '../../../common/collections.ts';
import type { CreateReader } from '../events.ts';
import { asRecord, asRecords, asText, type Fields } from './fields.ts';
import { readAttributes } from './otlp-attributes.ts';
import { operationOf } from './otlp-conventions.ts';
import { spanEvents, type Span } from './otlp-events.ts';

const ERROR_STATUS = new Set<unknown>([2, 'STATUS_CODE_ERROR']);
const MAX_ANCESTORS = 100;

interface Trace {
  session?: string;
  spans: Span[];
  parents: Map<string, string | undefined>;
  /** The names of the agents' spans, by id. */
  agents: Map<string, string>;
  /** The whole input of the earliest request, which may hold turns that have no span. */
  opening?: { span: Span; input: Fields[] };
}

function nanoseconds(value: unknown): bigint {
  return /^\d{1,20}$/.test(String(value)) ? BigInt(String(value)) : 0n;
}

function agentOf({ parents, agents }: Trace, span: Span): string | undefined {
  let id: string | undefined = span.id;
  for (let depth = 0; id && !agents.has(id) && depth < MAX_ANCESTORS; depth++) id = parents.get(id);
  return id && agents.get(id);
}

function addSpan(trace: Trace, fields: Fields): void {
  const id = asText(fields.spanId) ?? `span-${trace.parents.size}`;
  // An exporter that retries sends a batch twice.
  if (trace.parents.has(id)) return;
  trace.parents.set(id, asText(fields.parentSpanId));
  const attributes = readAttributes(fields.attributes);
  trace.session ??= asText(attributes['gen_ai.conversation.id'] ?? attributes['session.id']);
  const operation = operationOf(attributes);
  const name = asText(fields.name) ?? '(unnamed)';
  if (!operation) return;
  if (operation.kind === 'agent') return void trace.agents.set(id, operation.name ?? name);

  const { code, message } = asRecord(fields.status);
  const errorType = asText(attributes['error.type']);
  const error = ERROR_STATUS.has(code) || errorType ? (asText(message) ?? errorType ?? '') : undefined;
  const span = { id, name, start: nanoseconds(fields.startTimeUnixNano), error, operation };
  trace.spans.push(span);
  if (operation.kind !== 'model') return;
  // Each request repeats the history, and only what follows the last reply is new.
  const { input } = operation;
  if (!trace.opening || span.start < trace.opening.span.start) trace.opening = { span, input };
  operation.input = input.slice(input.findLastIndex(({ role }) => role === 'assistant') + 1);
}

const byStart = (a: { start: bigint }, b: { start: bigint }): number => Number(a.start - b.start);

/** Spans are exported as they end, in any number of batches, so runs are put together when the file ends. */
export const otlpReader: CreateReader = (emit) => {
  const traces = new Map<string, Trace>();

  function read(value: unknown): boolean {
    const { resourceSpans } = asRecord(value);
    const scopes = asRecords(resourceSpans).flatMap(({ scopeSpans }) => asRecords(scopeSpans));
    for (const span of scopes.flatMap(({ spans }) => asRecords(spans))) {
      const id = asText(span.traceId) ?? 'trace';
      const trace: Trace = traces.get(id) ?? { spans: [], parents: new Map(), agents: new Map() };
      traces.set(id, trace);
      addSpan(trace, span);
    }
    return Array.isArray(resourceSpans);
  }

  function end(): void {
    for (const [sessionId, group] of groupBy(traces, ([id, { session }]) => session ?? id)) {
      const [first] = group.flatMap(([, { opening }]) => opening ?? []).sort((a, b) => byStart(a.span, b.span));
      if (first?.span.operation.kind === 'model') first.span.operation.input = first.input;
      const spans = group.flatMap(([, trace]) => trace.spans.map((span) => ({ ...span, agent: agentOf(trace, span) })));
      for (const [agent, own] of groupBy(spans.sort(byStart), (span) => span.agent)) {
        const run = { key: `${sessionId}/${agent}`, format: 'otlp', sessionId, agent } as const;
        for (const event of spanEvents(own)) emit(run, event);
      }
    }
  }

  return { format: 'otlp', read, end };
};
