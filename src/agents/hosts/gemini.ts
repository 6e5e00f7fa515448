import type { Host } from './host.ts';
import { readCommand, fieldsOf, readEdit, readEvent, readWrite, type Fields } from './payload.ts';

const TOOLS = { write_file: readWrite, replace: readEdit, run_shell_command: readCommand };

/** The switches moved from `hooks` to `hooksConfig`, and both are in use. */
function switchesIn(section: string, { enabled, disabled }: Fields): string[] {
  return [
    ...(enabled === false ? [`${section}.enabled: false`] : []),
    ...(String(disabled).includes('pattern-atlas') ? [`${section}.disabled`] : []),
  ];
}

export const gemini: Host = {
  name: 'gemini',
  title: 'Gemini CLI',

  parse(payload) {
    return readEvent(payload, this.events, TOOLS);
  },
  // "ask" is in its source but not in its documentation, so the guard cannot rely on it.
  canAsk: () => false,
  acceptsContextBeforeTool: false,
  reply({ notice, context, deny, block }, event) {
    const reason = deny ?? block;
    if (!notice && !context && !reason) return undefined;
    return {
      ...(notice && { systemMessage: notice }),
      // After a turn, a denial is what makes the agent go on.
      ...(reason && { decision: 'deny', reason }),
      ...(context && { hookSpecificOutput: { hookEventName: event?.name, additionalContext: context } }),
    };
  },

  events: {
    BeforeTool: { kind: 'before-tool', tools: Object.keys(TOOLS) },
    AfterTool: { kind: 'after-tool', tools: Object.keys(TOOLS) },
    BeforeAgent: { kind: 'prompt' },
    AfterAgent: { kind: 'stop' },
  },
  hooksFile: '.gemini/settings.json',
  groupsHooks: true,
  allowsComments: true,
  timeoutUnitsPerSecond: 1000,
  projectPrefix: () => '',
  mcpFile: '.gemini/settings.json',
  serverEntry: ({ script }) => ({ command: 'node', args: [script, 'mcp'] }),
  offSwitches: ({ hooks, hooksConfig, tools }) => [
    ...switchesIn('hooks', fieldsOf(hooks)),
    ...switchesIn('hooksConfig', fieldsOf(hooksConfig)),
    ...(fieldsOf(tools).enableHooks === false ? ['tools.enableHooks: false'] : []),
  ],
};
