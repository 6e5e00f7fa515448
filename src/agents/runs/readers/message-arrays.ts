import { isRecord } from '../../../common/collections.ts';
import type { Problem } from '../../../common/diagnostics/source.ts';
import { count, joinWith, quote } from '../../../common/text/phrases.ts';
import type { CreateReader, Run } from '../events.ts';
import { asRecord, asRecords, asText, asTime, type Fields } from './fields.ts';
import { messageEvents } from './message.ts';

/** The keys under which harnesses save a conversation, or a list of them. */
const LIST_KEYS = ['messages', 'traj', 'trajectory', 'history', 'conversation', 'input', 'runs', 'results'];
const ROLES = ['system', 'developer', 'user', 'assistant', 'tool', 'function'];
const MAX_DEPTH = 4;
const MAX_NAMED_ROLES = 3;

const roleOf = (value: unknown): string => asText(asRecord(value).role)?.trim().toLowerCase() ?? '';

/** The message in a value, which may be a whole response of the Chat Completions API. */
function messageIn(value: unknown): Fields | undefined {
  if (!isRecord(value)) return undefined;
  const role = roleOf(value);
  // Other APIs have these roles too, but put their content in `parts`.
  if (ROLES.includes(role) && !value.parts) return { ...value, role };
  if (value.call_id && value.type) return value;
  const [choice] = asRecords(value.choices);
  if (!choice || !isRecord(choice.message)) return undefined;
  return { ...choice.message, finish_reason: choice.finish_reason, model: value.model, usage: value.usage };
}

function unknownRoles(messages: number, roles: Set<string>): Problem {
  const names = roles.size > 0 ? `: ${joinWith('and', [...roles].map(quote))}` : '';
  return {
    severity: 'warning',
    code: 'unknown-role',
    message: `Skipped ${count(messages, 'message')} with an unknown role${names}.`,
    hint: `Save each message as the API takes it, with the role ${joinWith('or', ROLES)}.`,
  };
}

/** Reads a bare array of messages, an object that holds one, a list of either, or a message on each line. */
export const messageArrayReader: CreateReader = (emit, name) => {
  let [runs, replies, skipped] = [0, 0, 0];
  let runOfLines: Run | undefined;
  const skippedRoles = new Set<string>();

  function noteUnknownRole(value: unknown): void {
    const role = roleOf(value);
    if (!role || ROLES.includes(role) || messageIn(value)) return;
    skipped++;
    // Only a plain word is named, since diagnostics are not masked.
    if (/^[a-z_]{1,15}$/.test(role) && skippedRoles.size < MAX_NAMED_ROLES) skippedRoles.add(role);
  }

  function startRun({ id, task_id, trial }: Fields): Run {
    const ids = [id ?? task_id, trial].filter((part) => typeof part === 'string' || typeof part === 'number');
    return { key: `messages-${++runs}`, format: 'messages', sessionId: ids.join('-') || name };
  }

  function readMessage(run: Run, message: Fields, model?: string): void {
    // A call that is an item of its own belongs to the reply before it.
    if (message.role) replies++;
    for (const event of messageEvents(message, { id: `${replies}`, time: asTime(message.timestamp) }))
      emit(run, event.kind === 'reply' ? { ...event, model: event.model ?? model } : event);
  }

  function readRuns(value: unknown, holder: Fields, depth: number): boolean {
    if (depth > MAX_DEPTH) return false;
    if (isRecord(value)) return LIST_KEYS.some((key) => readRuns(value[key], value, depth + 1));
    if (!Array.isArray(value)) return false;
    const messages = value.map(messageIn).filter((message) => message !== undefined);
    // The items of an outermost array that is no run come back one by one.
    if (messages.length > 0 || depth > 0) value.forEach(noteUnknownRole);
    if (messages.length === 0) return value.filter((item) => readRuns(item, {}, depth + 1)).length > 0;
    const run = startRun(holder);
    const last = messageIn(asRecord(holder.response ?? holder));
    for (const message of last ? [...messages, last] : messages) readMessage(run, message, asText(holder.model));
    return true;
  }

  function read(value: unknown): boolean {
    if (readRuns(value, {}, 0)) return true;
    const message = messageIn(value);
    if (message) readMessage((runOfLines ??= startRun({})), message);
    else noteUnknownRole(value);
    return message !== undefined;
  }

  return { format: 'messages', read, skipped: () => (skipped > 0 ? unknownRoles(skipped, skippedRoles) : undefined) };
};
