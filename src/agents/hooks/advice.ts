import { truncate } from '../../common/text/phrases.ts';
import type { HookAdvice, HookEvent } from '../hosts/events.ts';

/** Past this, Claude Code gives the model only a preview. */
const MAX_CHARACTERS = 10_000;

const CANNOT_ASK =
  'That needs the approval of a person, whom this agent cannot ask from a hook. Do not try another way: ' +
  'tell the person what you want changed and why, so that they can make the change themselves.';

/** Merges what the tools have to say about an event, and drops what that event cannot carry. */
export function mergeAdvice(all: HookAdvice[], { kind, isFinal }: HookEvent, canAsk: boolean): HookAdvice {
  const merged = (key: keyof HookAdvice): string | undefined =>
    truncate(all.flatMap((advice) => advice[key] || []).join('\n\n'), MAX_CHARACTERS) || undefined;
  const [notice, context, deny, ask] = [merged('notice'), merged('context'), merged('deny'), merged('ask')];
  // At a stop, context keeps the agent going just as a block does, and doing so twice could loop.
  if (kind === 'stop' || kind === 'subagent-stop')
    return isFinal ? { notice } : { notice, context, block: merged('block') };
  if (kind !== 'before-tool') return { notice, context };
  if (deny || !ask) return { notice, context, deny };
  return canAsk ? { notice, context, ask } : { notice: notice ?? ask, context, deny: `${ask}\n\n${CANNOT_ASK}` };
}
