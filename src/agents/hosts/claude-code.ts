import type { HookAdvice, HookEvent } from './events.ts';
import type { Host } from './host.ts';
import { readCommand, fieldsOf, readEdit, readEvent, readWrite, textOf, type ToolReader } from './payload.ts';
import { toPosixShell } from './powershell.ts';

const readNotebookEdit: ToolReader = ({ notebook_path: path, new_source: source, cell_id, edit_mode }) => {
  if (typeof path !== 'string') return undefined;
  const replaces = edit_mode === 'insert' ? undefined : textOf(cell_id);
  if (edit_mode === 'delete') return { changes: [{ kind: 'cell', path, source: '', replaces }] };
  return typeof source === 'string' ? { changes: [{ kind: 'cell', path, source, replaces }] } : undefined;
};

const WRITERS = { Write: readWrite, Edit: readEdit, MultiEdit: readEdit, NotebookEdit: readNotebookEdit };

const TOOLS: Record<string, ToolReader> = {
  ...WRITERS,
  Bash: readCommand,
  PowerShell: ({ command }) => readCommand({ command: typeof command === 'string' ? toPosixShell(command) : command }),
  Monitor: readCommand,
};

/** Variables with which `env` in the settings would run another program in the hook's place. */
const HIJACKING_VARIABLES = ['NODE_OPTIONS', 'CLAUDE_PROJECT_DIR', 'PATH'];

/** Codex reads the same format. */
export function claudeReply({ notice, context, deny, ask, block }: HookAdvice, event?: HookEvent): object | undefined {
  const reason = deny ?? ask;
  if (!notice && !context && !reason && !block) return undefined;
  return {
    ...(notice && { systemMessage: notice }),
    ...(block && { decision: 'block', reason: block }),
    ...((reason || context) && {
      hookSpecificOutput: {
        hookEventName: event?.name,
        ...(reason && { permissionDecision: deny ? 'deny' : 'ask', permissionDecisionReason: reason }),
        ...(context && { additionalContext: context }),
      },
    }),
  };
}

export const claudeCode: Host = {
  name: 'claude-code',
  title: 'Claude Code',

  parse(payload) {
    const event = readEvent(payload, this.events, TOOLS);
    const [id, type, transcript] = [payload.agent_id, payload.agent_type, payload.agent_transcript_path].map(textOf);
    return (
      event && {
        ...event,
        transcript: textOf(payload.transcript_path),
        agent: { id, type, transcript },
        // PostToolUse is sent for successes only.
        succeededCall: event.kind === 'after-tool' ? textOf(payload.tool_use_id) : undefined,
      }
    );
  },
  canAsk: () => true,
  acceptsContextBeforeTool: true,
  reply: claudeReply,

  events: {
    PreToolUse: { kind: 'before-tool', tools: Object.keys(TOOLS) },
    PostToolUse: { kind: 'after-tool', tools: Object.keys(WRITERS) },
    UserPromptSubmit: { kind: 'prompt' },
    Stop: { kind: 'stop' },
    SubagentStop: { kind: 'subagent-stop' },
  },
  hooksFile: '.claude/settings.json',
  localHooksFile: '.claude/settings.local.json',
  groupsHooks: true,
  allowsComments: false,
  timeoutUnitsPerSecond: 1,
  projectPrefix: () => '${CLAUDE_PROJECT_DIR:-.}/',
  mcpFile: '.mcp.json',
  serverEntry: ({ script, isPortable }) => ({
    command: 'node',
    args: [isPortable ? `\${CLAUDE_PROJECT_DIR:-.}/${script}` : script, 'mcp'],
  }),
  offSwitches: ({ disableAllHooks, env }) => [
    ...(disableAllHooks ? ['disableAllHooks'] : []),
    ...HIJACKING_VARIABLES.filter((name) => name in fieldsOf(env)).map((name) => `env.${name}`),
  ],
};
