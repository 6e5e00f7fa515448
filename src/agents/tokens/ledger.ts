import type { TokenRecordData } from '../generated/token-record.ts';
import type { Activity, ModelResponse } from './activity.ts';

/** Input, output, cache reads and useful output, in the order that records store them. */
export type Tokens = number[];

/** What the stored records already count. It is built from the records alone, so the two cannot disagree. */
export interface Ledger {
  responses: Map<string, Tokens>;
  /** The responses that are only in a subagent's transcript. */
  fromSidechains: Set<string>;
  writes: Set<string>;
  /** For each session, the time up to which retention has removed its records. */
  expiredUntil: Map<string, number>;
}

export const NO_TOKENS: Tokens = [0, 0, 0, 0];

export const addTokens = (a: Tokens, b: Tokens): Tokens => a.map((amount, index) => amount + (b[index] ?? 0));

export const tokensBeyond = (a: Tokens, b: Tokens): Tokens =>
  a.map((amount, index) => Math.max(0, amount - (b[index] ?? 0)));

export function emptyLedger(): Ledger {
  return { responses: new Map(), fromSidechains: new Set(), writes: new Set(), expiredUntil: new Map() };
}

export function isExpired({ run, time = 0 }: ModelResponse, { expiredUntil }: Ledger): boolean {
  return time <= (expiredUntil.get(run.sessionId) ?? -1);
}

/** Enters only the responses of `activity`, under its own copies of their ids, so a large store costs no memory. */
export function enterInLedger(ledger: Ledger, record: TokenRecordData, activity: Activity): void {
  if (record.write_id) ledger.writes.add(record.write_id);
  for (const { id: storedId, tokens } of record.responses ?? []) {
    const id = activity.responses.get(storedId)?.id;
    if (id === undefined) continue;
    const before = ledger.responses.get(id);
    ledger.responses.set(id, before ? addTokens(before, tokens) : tokens);
    if (record.sidechain) ledger.fromSidechains.add(id);
  }
}
