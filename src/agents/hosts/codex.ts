import { claudeReply } from './claude-code.ts';
import type { Host } from './host.ts';
import { readPatches } from './patch.ts';
import { fieldsOf, readCommand, readEvent, textOf, type ToolReader } from './payload.ts';

const TOOLS: Record<string, ToolReader> = {
  apply_patch({ command }) {
    const changes = readPatches(textOf(command) ?? '');
    return changes.length > 0 ? { changes } : undefined;
  },
  Bash(input) {
    const call = readCommand(input);
    // Codex also applies a patch that a shell command hands to apply_patch.
    return call?.command && /\bapply_?patch\b/.test(call.command)
      ? { ...call, changes: readPatches(call.command) }
      : call;
  },
};

export const codex: Host = {
  name: 'codex',
  title: 'Codex',

  parse(payload) {
    const event = readEvent(payload, this.events, TOOLS);
    // A rollout can only be read from its start, which is too slow after every patch.
    return event?.kind === 'stop' ? { ...event, transcript: textOf(payload.transcript_path) } : event;
  },
  // Codex runs a call that a hook answers with "ask".
  canAsk: () => false,
  acceptsContextBeforeTool: true,
  reply: claudeReply,

  events: {
    PreToolUse: { kind: 'before-tool', tools: Object.keys(TOOLS) },
    PostToolUse: { kind: 'after-tool', tools: ['apply_patch'] },
    UserPromptSubmit: { kind: 'prompt' },
    Stop: { kind: 'stop' },
  },
  hooksFile: '.codex/hooks.json',
  groupsHooks: true,
  allowsComments: false,
  timeoutUnitsPerSecond: 1,
  // Hooks and servers start in the session's folder, which may be anywhere in the repository.
  projectPrefix: ({ prefix }) => (prefix === undefined ? '' : `$(git rev-parse --show-toplevel)/${prefix}`),
  mcpFile: '.codex/config.toml',
  serverEntry: ({ script, isPortable }) =>
    isPortable
      ? { command: 'npx', args: ['--no-install', 'pattern-atlas', 'mcp'] }
      : { command: 'node', args: [script, 'mcp'] },
  nextStep: 'Codex skips new and changed hooks until you trust them: run /hooks in Codex.',
  offSwitches: ({ features }) =>
    ['hooks', 'codex_hooks'].filter((key) => fieldsOf(features)[key] === false).map((key) => `features.${key} = false`),
};
