import type { Diagnostic } from '../../../common/diagnostics/diagnostic.ts';
import type { Project } from '../../config/node/project.ts';
import type { TokenRecordData } from '../../generated/token-record.ts';
import { scanStore } from '../../stores/node/read.ts';
import { extendStore, rewriteStore } from '../../stores/node/write.ts';
import type { Activity } from '../activity.ts';
import { attribute } from '../attribute.ts';
import { emptyLedger, enterInLedger, type Ledger } from '../ledger.ts';
import { addCounts, NO_COUNTS, type Counts } from '../metrics.ts';
import { isReplaceable, keepAgent } from '../outdated.ts';
import { recordOf } from '../records.ts';
import { expiryStore, noteReplaced, recordStore } from './files.ts';

/** Up to this many ids, searching the store for them is faster than parsing all of it. */
const MAX_SEARCHED_IDS = 200;

/** Matches the stored lines that mention any of these ids. */
export function mentioning(ids: Iterable<string>): RegExp {
  const asStored = (id: string): string => JSON.stringify(id).slice(1, -1);
  return new RegExp(Array.from(ids, (id) => asStored(id).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'));
}

async function ledgerOfExpiries(project: Project): Promise<Ledger> {
  const ledger = emptyLedger();
  await scanStore(expiryStore(project), ({ session_id, until }) => {
    ledger.expiredUntil.set(session_id, Math.max(Date.parse(until), ledger.expiredUntil.get(session_id) ?? 0));
  });
  return ledger;
}

function* newRecords(
  project: Project,
  activity: Activity,
  ledger: Ledger,
  isOver: boolean,
): Generator<TokenRecordData> {
  const options = { config: project.config.token_tracking, now: new Date(), root: project.root };
  for (const spending of attribute(activity, ledger, isOver)) yield recordOf(spending, options);
}

/**
 * Stores what the records do not count yet. Looking and adding share one lock, so two writers never both add it.
 * If the work `isOver`, its last tokens are stored as work without lines.
 */
export async function storeActivity(
  project: Project,
  activity: Activity,
  { isOver }: { isOver: boolean },
): Promise<void> {
  if (activity.responses.size === 0) return;
  const store = recordStore(project);
  await extendStore(store, async () => {
    const ledger = await ledgerOfExpiries(project);
    const only = activity.responses.size <= MAX_SEARCHED_IDS ? mentioning(activity.responses.keys()) : undefined;
    await scanStore(store, (record) => enterInLedger(ledger, record, activity), only);
    return newRecords(project, activity, ledger, isOver);
  });
}

export interface StoredImport {
  added: Counts & { records: number };
  replaced: number;
  diagnostics: Diagnostic[];
}

/** Stores whole logs as `storeActivity` does. It also replaces their outdated records, and reports damaged lines. */
export async function storeImport(project: Project, activity: Activity): Promise<StoredImport> {
  const stored: StoredImport = { added: { records: 0, ...NO_COUNTS }, replaced: 0, diagnostics: [] };
  if (activity.runs.size === 0) return stored;
  const store = recordStore(project);
  function* countedRecords(ledger: Ledger): Generator<TokenRecordData> {
    for (const record of newRecords(project, activity, ledger, true)) {
      stored.added = { records: stored.added.records + 1, ...addCounts(stored.added, record.metrics) };
      yield record;
    }
  }

  // Appending needs no record in memory, so the store is rewritten only if something in it must go.
  let mustRewrite = false;
  await extendStore(store, async () => {
    const ledger = await ledgerOfExpiries(project);
    const damaged = await scanStore(store, (record) => {
      mustRewrite ||= isReplaceable(record, activity, ledger);
      enterInLedger(ledger, record, activity);
    });
    stored.diagnostics = damaged.map(({ diagnostic }) => diagnostic);
    return mustRewrite ? [] : countedRecords(ledger);
  });
  if (!mustRewrite) return stored;

  let replaced = new Set<TokenRecordData>();
  stored.diagnostics = await rewriteStore(store, async (records) => {
    const ledger = await ledgerOfExpiries(project);
    replaced = new Set(records.filter((record) => isReplaceable(record, activity, ledger)));
    const kept = records.filter((record) => !replaced.has(record));
    for (const record of replaced) keepAgent(record, activity);
    for (const record of kept) enterInLedger(ledger, record, activity);
    return [...kept, ...countedRecords(ledger)];
  });
  // After the rewrite, so that a kill cannot hide records that were never replaced.
  await noteReplaced(project, [...replaced]);
  return { ...stored, replaced: replaced.size };
}
