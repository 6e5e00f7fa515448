import type { EventKind, HookAdvice, HookEvent } from './events.ts';
import type { Fields } from './payload.ts';

export type AgentName = 'claude-code' | 'codex' | 'gemini' | 'cursor';

export interface HostEvent {
  kind: EventKind;
  /** The tools that the event is wanted for. */
  tools?: string[];
}

/** Where the command's script is, and how the project lies in its repository. */
export interface Installation {
  /** From the project's root if the package is one of its dependencies, and otherwise absolute. */
  script: string;
  isPortable: boolean;
  /** The project's root from the repository's: empty, or with a trailing slash. Absent outside git. */
  prefix?: string;
}

export interface ServerEntry {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

/** All that is particular to one coding agent. Paths are from the project's root. */
export interface Host {
  name: AgentName;
  title: string;

  /** Nothing, for an event that we do not answer. */
  parse(payload: Fields): HookEvent | undefined;
  /** Whether the host can ask the user for approval. Where it cannot, `reply` is given a `deny` instead. */
  canAsk(event: HookEvent): boolean;
  /** Whether the host passes on `context` before a tool runs. If not, it is sent afterwards. */
  acceptsContextBeforeTool: boolean;
  /** What to print. It never allows a call, since that would skip the person's own permission prompt. */
  reply(advice: HookAdvice, event?: HookEvent): object | undefined;

  /** The events that `hooks install` asks for, by the host's names. */
  events: Record<string, HostEvent>;
  hooksFile: string;
  /** Hooks for one person, which git does not share. */
  localHooksFile?: string;
  /** Whether an event lists groups, each with a matcher and its `hooks`, or the hooks themselves. */
  groupsHooks: boolean;
  /** What the hooks file needs at its top level. */
  requiredSettings?: Fields;
  allowsComments: boolean;
  timeoutUnitsPerSecond: number;
  /** Shell text that leads from where hooks run to the project's root. */
  projectPrefix(installation: Installation): string;
  mcpFile: string;
  serverEntry(installation: Installation): ServerEntry;
  /** What the person must still do after `hooks install`. */
  nextStep?: string;
  /** The settings in one of its files that keep our hooks from running, each in a few words. */
  offSwitches(settings: Fields): string[];
}
