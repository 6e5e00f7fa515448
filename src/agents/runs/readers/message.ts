// One message as OpenAI's and Anthropic's APIs write it. Every format holds these, or something close to them.
import type { CallEvent, ReplyEvent, ResultEvent, RunEvent } from '../events.ts';
import { asRecord, asRecords, asText, tryJson, type Fields } from './fields.ts';
import { readOutput, textOf } from './tool-output.ts';
import { readUsage } from './usage.ts';

const TEXT_BLOCKS = new Set<unknown>(['text', 'input_text', 'output_text', 'refusal']);
const CALL_BLOCKS = new Set<unknown>(['tool_use', 'server_tool_use', 'mcp_tool_use']);
const THINKING_BLOCKS = new Set<unknown>(['thinking', 'redacted_thinking']);
const OUTPUT_LIMIT = /^(?:length|max_(?:output_)?tokens|model_context_window_exceeded)$/i;

export interface MessageContext {
  /** The id for a reply. */
  id: string;
  time?: number;
  /** Whether each failed result is sure to be flagged, so that its text need not be judged. */
  flagsFailures?: boolean;
}

function textOfContent(content: unknown): string | undefined {
  if (typeof content === 'string') return content;
  const blocks = asRecords(content).filter(({ type }) => TEXT_BLOCKS.has(type));
  return blocks.length > 0 ? blocks.map((block) => asText(block.text ?? block.refusal) ?? '').join('\n') : undefined;
}

/** OpenAI's arguments are a string of JSON, and an empty one means none. */
function functionCall(id: unknown, { name, arguments: given }: Fields, reply: string): CallEvent {
  const tool = asText(name) ?? '(unnamed)';
  const parsed = typeof given === 'string' ? tryJson(given.trim() || '{}') : given;
  const unparsable = typeof given === 'string' && parsed === undefined;
  return { kind: 'call', id: asText(id) ?? tool, reply, tool, input: unparsable ? given : parsed, unparsable };
}

function blockResult({ tool_use_id, content, is_error }: Fields, { flagsFailures }: MessageContext): ResultEvent {
  const call = asText(tool_use_id) ?? '';
  if (!flagsFailures && typeof is_error !== 'boolean') return readOutput(call, content ?? '');
  return { kind: 'result', call, text: textOf(content) ?? '', failed: is_error === true };
}

function replyEvents(message: Fields, context: MessageContext): RunEvent[] {
  const { id, time } = context;
  const blocks = asRecords(message.content);
  const stop = asText(message.stop_reason ?? message.finish_reason);
  const model = asText(message.model);
  // Thinking may be followed by more, unless the reply ends here.
  const saysNothing = !message.audio && blocks.every(({ type }) => stop === 'end_turn' && THINKING_BLOCKS.has(type));
  const text = textOfContent(message.content) ?? asText(message.refusal) ?? (saysNothing ? '' : undefined);
  const { usage, sideRequests } = readUsage(message.usage, model);
  const hitOutputLimit = stop !== undefined && OUTPUT_LIMIT.test(stop);
  const reply: ReplyEvent = { kind: 'reply', id, time, model, text, hitOutputLimit, usage, sideRequests };

  const events: RunEvent[] = [reply];
  for (const block of blocks) {
    if (CALL_BLOCKS.has(block.type)) {
      const tool = asText(block.name) ?? '(unnamed)';
      events.push({ kind: 'call', id: asText(block.id) ?? tool, reply: id, tool, input: block.input });
    } else if (block.tool_use_id) events.push(blockResult(block, context));
  }
  for (const call of asRecords(message.tool_calls)) {
    const { name, input } = asRecord(call.custom);
    if (call.custom) events.push({ ...functionCall(call.id, { name }, id), input });
    else events.push(functionCall(call.id, asRecord(call.function ?? call), id));
  }
  if (message.function_call) events.push(functionCall(undefined, asRecord(message.function_call), id));
  return events;
}

function userEvents({ content }: Fields, context: MessageContext): RunEvent[] {
  const results = asRecords(content).filter(({ type }) => type === 'tool_result');
  const events: RunEvent[] = results.map((block) => blockResult(block, context));
  const text = textOfContent(content);
  if (text?.startsWith('[Request interrupted by user')) events.push({ kind: 'interruption' });
  // Text beside a result is the harness's reminder, not the user's turn.
  else if (results.length === 0) events.push({ kind: 'prompt', text });
  return events;
}

/** The items of OpenAI's Responses API, which Codex logs too, have a type in place of a role. */
function itemEvents(item: Fields, reply: string): RunEvent[] {
  const { type, call_id, name } = item;
  if (type === 'function_call') return [functionCall(call_id, item, reply)];
  if (type === 'custom_tool_call') return [{ ...functionCall(call_id, { name }, reply), input: item.input }];
  if (type === 'local_shell_call') return [{ ...functionCall(call_id, { name: 'shell' }, reply), input: item.action }];
  return asText(type)?.endsWith('_call_output') ? [readOutput(asText(call_id) ?? '', item.output)] : [];
}

export function messageEvents(message: Fields, context: MessageContext, role = message.role): RunEvent[] {
  if (role === 'assistant') return replyEvents(message, context);
  if (role === 'user') return userEvents(message, context);
  if (role !== 'tool' && role !== 'function') return itemEvents(message, context.id);
  const result = readOutput(asText(message.tool_call_id ?? message.name) ?? '', message.content);
  return [message.status === 'error' || message.is_error === true ? { ...result, failed: true } : result];
}
