import type { Host } from './host.ts';
import { readCommand, readEdit, readEvent, readWrite, textOf, type Fields, type ToolReader } from './payload.ts';

/** The input of Cursor's file tools is undocumented, so both names for a path and for its text are read. */
const withUsualNames = (input: Fields): Fields => ({ file_path: input.path, content: input.contents, ...input });

const TOOLS: Record<string, ToolReader> = {
  Write: (input) => readWrite(withUsualNames(input)) ?? readEdit(withUsualNames(input)),
  Delete(input) {
    const path = textOf(withUsualNames(input).file_path);
    return path ? { changes: [{ kind: 'delete', path }] } : undefined;
  },
  Shell: readCommand,
};

/** We do not install this event, since it would check each command twice, but it is the only one that can ask. */
const SHELL_EVENT = 'beforeShellExecution';

/** Cursor also runs the hooks in Claude Code's settings, with payloads of its own. */
export const isFromCursor = (payload: Fields): boolean => 'cursor_version' in payload;

export const cursor: Host = {
  name: 'cursor',
  title: 'Cursor',

  parse(payload) {
    const { hook_event_name, workspace_roots, conversation_id, loop_count, status } = payload;
    const isShell = hook_event_name === SHELL_EVENT;
    const event = readEvent(
      isShell ? { ...payload, tool_name: 'Shell', tool_input: payload } : payload,
      { ...this.events, [SHELL_EVENT]: { kind: 'before-tool' } },
      TOOLS,
    );
    const root = Array.isArray(workspace_roots) ? textOf(workspace_roots[0]) : undefined;
    return (
      event && {
        ...event,
        cwd: textOf(payload.cwd) ?? root ?? event.cwd,
        session: textOf(conversation_id) ?? event.session,
        isFinal: Number(loop_count) > 0 || status === 'aborted' || status === 'error',
      }
    );
  },
  canAsk: ({ name }) => name === SHELL_EVENT,
  acceptsContextBeforeTool: false,
  // Always an object: Cursor blocks a call when the output is not JSON.
  reply({ notice, context, deny, ask, block }) {
    const reason = deny ?? ask;
    // Both messages have the reason, because the model has been seen to get only the person's.
    if (reason) return { permission: deny ? 'deny' : 'ask', user_message: reason, agent_message: reason };
    return {
      ...(notice && { user_message: notice }),
      ...(context && { additional_context: context }),
      ...(block && { followup_message: block }),
    };
  },

  // There is no prompt event here, because Cursor's cannot add context.
  events: {
    preToolUse: { kind: 'before-tool', tools: Object.keys(TOOLS) },
    postToolUse: { kind: 'after-tool', tools: Object.keys(TOOLS) },
    stop: { kind: 'stop' },
  },
  hooksFile: '.cursor/hooks.json',
  groupsHooks: false,
  requiredSettings: { version: 1 },
  allowsComments: false,
  timeoutUnitsPerSecond: 1,
  projectPrefix: () => '',
  mcpFile: '.cursor/mcp.json',
  serverEntry: ({ script, isPortable }) => ({
    command: 'node',
    args: [isPortable ? `\${workspaceFolder}/${script}` : script, 'mcp'],
    // Cursor does not start servers in the project.
    env: { CLAUDE_PROJECT_DIR: '${workspaceFolder}' },
  }),
  offSwitches: ({ hooks, version }) => (hooks !== undefined && version !== 1 ? ['a version other than 1'] : []),
};
