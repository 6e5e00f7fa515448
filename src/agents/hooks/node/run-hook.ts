import { printable } from '../../../common/text/phrases.ts';
import { openProject } from '../../config/node/project.ts';
import type { PatternIdReader } from '../../grounding/node/workspace.ts';
import { cursor, isFromCursor } from '../../hosts/cursor.ts';
import type { EventKind, HookAdvice, HookEvent } from '../../hosts/events.ts';
import type { AgentName, Host } from '../../hosts/host.ts';
import { HOSTS } from '../../hosts/hosts.ts';
import { parsePayload, PROBE } from '../../hosts/payload.ts';
import { mergeAdvice } from '../advice.ts';
import { explainError } from '../explain-error.ts';

interface Call {
  event: HookEvent;
  host: Host;
  readPatternIds: PatternIdReader;
}

/** An event loads only the tools that answer it. */
const HANDLERS = {
  guard: async ({ event }) => (await import('../guard/node/hook.ts')).onHook(event),
  grounding: async ({ event, readPatternIds }) =>
    (await import('../../grounding/node/hook.ts')).onHook(event, readPatternIds),
  tokens: async ({ event }) => (await import('../../tokens/node/hook.ts')).onHook(event, openProject(event.cwd)),
  reflections: async ({ event }) =>
    (await import('../../reflections/node/hook.ts')).onHook(event, openProject(event.cwd)),
  upgrade: async ({ event, host }) => (await import('./installed.ts')).warnIfOutdated(host, event),
} satisfies Record<string, (call: Call) => Promise<HookAdvice | HookAdvice[] | undefined>>;

const HANDLERS_FOR: Record<EventKind, (keyof typeof HANDLERS)[]> = {
  'before-tool': ['guard', 'grounding'],
  'after-tool': ['tokens', 'reflections'],
  prompt: ['reflections', 'upgrade'],
  stop: ['tokens', 'reflections'],
  'subagent-stop': ['tokens'],
  probe: [],
};

function failure(what: string, error: unknown): HookAdvice {
  return { notice: printable(`${what} could not run, and let the action through. ${explainError(error)}`) };
}

async function answer(call: Call): Promise<HookAdvice> {
  const { event, host } = call;
  if (event.kind === 'probe') return { notice: PROBE.answer };
  const all = await Promise.all(
    HANDLERS_FOR[event.kind].map((name) =>
      HANDLERS[name](call).then(
        (advice) => advice ?? {},
        (error: unknown) => failure(`The ${name} hook of pattern-atlas`, error),
      ),
    ),
  );
  const advice = mergeAdvice(all.flat(), event, host.canAsk(event));
  return host.acceptsContextBeforeTool ? advice : (await import('./deferred-context.ts')).deferContext(advice, event);
}

/** Answers one event. It never throws: a hook that cannot run must not stop the agent, and says so instead. */
export async function runHook(
  agent: AgentName,
  input: string,
  readPatternIds: PatternIdReader,
): Promise<object | undefined> {
  let host = HOSTS[agent];
  try {
    const payload = parsePayload(input);
    if (isFromCursor(payload)) host = cursor;
    const event = host.parse(payload);
    // Cursor runs Claude Code's hooks beside its own. Where it has ours too, those answer.
    const isDuplicate = event && host.name !== agent && (await import('./installed.ts')).isInstalledFor(host, event);
    return host.reply(event && !isDuplicate ? await answer({ event, host, readPatternIds }) : {}, event);
  } catch (error) {
    return host.reply(failure('The pattern-atlas hook', error));
  }
}
