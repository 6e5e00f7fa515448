// A run as the findings see it. A step holds fingerprints in place of text, so that a long log fits in memory.
import type { Run } from './events.ts';
import type { Price } from './money.ts';
import type { Usage } from './usage.ts';

/** One request to a model. */
export interface Request {
  /** The id of its reply. */
  id: string;
  model: string | undefined;
  time: number | undefined;
  usage: Usage | undefined;
  sideRequests: { model?: string; usage: Usage }[] | undefined;
  hitOutputLimit: boolean;
  /** How many calls its reply made. */
  calls: number;
  saidSomething: boolean;
}

interface BaseStep {
  /** Counted from 1. */
  number: number;
  /** The line of the file, where that says anything. */
  line: number | undefined;
  /** How many characters it adds to the conversation. */
  size: number;
  /** The request that made it. */
  request: Request | undefined;
}

export interface MessageStep extends BaseStep {
  kind: 'prompt' | 'reply' | 'compaction' | 'interruption';
  /** Kept only if it is to be shown, or a finding asked for it. It is empty for a reply known to say nothing. */
  text: string | undefined;
}

/** What a call does to the world, as far as its tool's name and its arguments tell. */
export type Effect = 'reads' | 'edits' | 'waits' | 'polls' | 'unknown';

export interface CallStep extends BaseStep {
  kind: 'call';
  tool: string;
  /** The command, path or query, in short. */
  subject: string | undefined;
  effect: Effect;
  runs: 'tests' | 'command' | undefined;
  unparsable: boolean;
  /** Equal for calls of one tool with equal arguments. Absent if the trace does not record them. */
  inputHash: number | undefined;
  outcome: 'unanswered' | 'succeeded' | 'failed' | 'declined';
  resultHash: number | undefined;
  resultSize: number;
  /** The line of a failed result that says what went wrong. */
  error: string | undefined;
  /** Kept only if it is to be shown. */
  detail: { input?: string; result?: string } | undefined;
}

export type Step = MessageStep | CallStep;

export interface Timeline {
  run: Run;
  steps: Step[];
  /** The steps that are calls. */
  calls: CallStep[];
  requests: Request[];
  /** How many results answer no call. */
  strayResults: number;
}

export interface PricedTimeline extends Timeline {
  priceOf(request: Request): Price | undefined;
}

/** An estimate for traces without token counts. It suits both English and code. */
export const estimateTokens = (characters: number): number => Math.round(characters / 4);

export const isCall = (step: Step): step is CallStep => step.kind === 'call';

/** Whether a later call may get another answer because of this step. Time that passes is a change too. */
export function mayChangeState(step: Step): boolean {
  return isCall(step) && (step.effect === 'waits' || (step.outcome === 'succeeded' && step.effect !== 'reads'));
}

/** Polling and paging are meant to repeat. */
export const isMeantToRepeat = ({ effect }: CallStep): boolean => effect === 'polls' || effect === 'waits';

export const describeCall = ({ tool, subject }: CallStep): string => (subject ? `${tool} (${subject})` : tool);
