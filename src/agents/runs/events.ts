// What every reader turns its format into. The inspector and the token importer both listen to these events.
import type { Problem } from '../../common/diagnostics/source.ts';
import type { Usage } from './usage.ts';

export type TraceFormat = 'claude-code' | 'codex' | 'messages' | 'otlp';

/** One agent's conversation. A subagent has a run of its own. */
export interface Run {
  key: string;
  format: TraceFormat;
  sessionId: string;
  agent?: string;
  /** A Claude Code subagent, whose transcript may repeat its parent's replies. */
  sidechain?: boolean;
  /** The session that a Codex fork or subagent was started from. */
  forkedFrom?: string;
  /** The folder that the agent started in. */
  cwd?: string;
}

/** A model's reply, or a part of it: a log may spread one reply over several lines with the same id. */
export interface ReplyEvent {
  kind: 'reply';
  id: string;
  model?: string;
  /** Milliseconds since 1970. */
  time?: number;
  usage?: Usage;
  /** Requests that the provider made on the side and bills too, such as an advisor's. */
  sideRequests?: { model?: string; usage: Usage }[];
  /** Codex's running total after this reply, by which a fork's copy of it is known. */
  runningTotal?: string;
  /** Empty if the model said nothing, and absent if the trace does not tell. */
  text?: string;
  hitOutputLimit?: boolean;
}

export interface CallEvent {
  kind: 'call';
  id: string;
  /** The id of the reply that made the call. */
  reply?: string;
  tool: string;
  /** Absent if the trace does not record arguments. */
  input?: unknown;
  /** The arguments should be JSON and are not. `input` is then their text. */
  unparsable?: boolean;
}

export interface ResultEvent {
  kind: 'result';
  call: string;
  text?: string;
  /** Absent if nothing says either way. */
  failed?: boolean;
}

export type RunEvent =
  | ReplyEvent
  | CallEvent
  | ResultEvent
  | { kind: 'prompt' | 'compaction' | 'interruption'; text?: string }
  | { kind: 'start'; time?: number };

export type Emit = (run: Run, event: RunEvent) => void;

export interface Reader {
  format: TraceFormat;
  /** Takes one JSON value of a file, and says whether it is in this format. */
  read(value: unknown): boolean;
  end?(): void;
  /** What was left out of a file in this format. */
  skipped?(): Problem | undefined;
}

/** `name` stands in for the session where the trace names none. */
export type CreateReader = (emit: Emit, name: string) => Reader;
