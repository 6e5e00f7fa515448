// The agent-neutral events and advice. Each host translates its own payloads and replies to and from these.

export interface Replacement {
  oldText: string;
  newText: string;
  everywhere: boolean;
}

/** One part of a patch. */
export interface Hunk {
  /** Lines that come before it in the file, such as the start of its function. */
  anchors: string[];
  oldLines: string[];
  newLines: string[];
  atEnd: boolean;
}

/** What a tool call does to one file. The path may be relative to the event's `cwd`. */
export type FileChange = { path: string } & (
  | { kind: 'write'; content: string }
  | { kind: 'edit'; replacements: Replacement[] }
  | { kind: 'patch'; hunks: Hunk[]; movedFrom?: string }
  | { kind: 'cell'; source: string; replaces?: string }
  | { kind: 'delete' }
);

export interface ToolCall {
  changes: FileChange[];
  /** A script for a POSIX shell. */
  command?: string;
  /** Where the command runs, if not in the event's `cwd`. */
  commandFolder?: string;
  /** The tool's name, if it is one that we check and its input has a form that we do not know. */
  unreadable?: string;
}

/** `probe` is no agent's event: `hooks install` sends it, to prove that the command runs. */
export type EventKind = 'before-tool' | 'after-tool' | 'prompt' | 'stop' | 'subagent-stop' | 'probe';

export interface HookEvent extends ToolCall {
  kind: EventKind;
  /** The host's own name for the event. */
  name: string;
  cwd: string;
  session?: string;
  prompt?: string;
  /** The session's log, where it is in a format that we read. */
  transcript?: string;
  /** The named agent or subagent that the event comes from. */
  agent?: { id?: string; type?: string; transcript?: string };
  /** The id of a call that is known to have succeeded, though the log may not say so yet. */
  succeededCall?: string;
  /** A stop that must be left alone: a hook has prolonged this turn already, or the person ended it. */
  isFinal?: boolean;
}

/** What one tool has to say about an event. */
export interface HookAdvice {
  /** For the agent. */
  context?: string;
  /** For the person. */
  notice?: string;
  /** Refuses a tool call, with this reason. */
  deny?: string;
  /** Lets a tool call run only if a person agrees, for this reason. */
  ask?: string;
  /** Keeps the agent going at a stop, with this reason. */
  block?: string;
}
