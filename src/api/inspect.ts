import { KNOWN_FORMATS, TRACE_ENDINGS, traceInspector } from '../agents/runs/inspect-trace.ts';
import { findTraceFiles } from '../agents/runs/node/find-files.ts';
import { openTraceFile } from '../agents/runs/node/open-file.ts';
import { rankFindings, type RankedFinding } from '../agents/runs/ranking.ts';
import { isOtherFile } from '../agents/runs/read-trace.ts';
import type { Finding, RunReport } from '../agents/runs/report.ts';
import type { Diagnostic } from '../common/diagnostics/diagnostic.ts';
import { UserError } from '../common/diagnostics/errors.ts';
import { packagePath } from '../common/node/package.ts';
import type { Pack } from '../reasoning/packs/pack.ts';
import { findingLinks, type FindingLinks } from './links/finding-links.ts';

export type LinkedFinding = Finding & FindingLinks;

export interface Inspection {
  runs: RunReport<LinkedFinding>[];
  ranking: RankedFinding[];
  /** Files in the given folders that are not traces. */
  skipped: number;
  /** Files that could not be read, or not all of. */
  diagnostics: Diagnostic[];
}

export interface InspectOptions {
  /** The content folder whose packs explain the findings. By default it is the catalog in the package. */
  content?: string;
  /** Gives packs that are loaded already, in place of those in `content`. */
  loadPacks?: () => Promise<readonly Pack[]>;
}

async function packsFor({ content = packagePath('content'), loadPacks }: InspectOptions): Promise<readonly Pack[]> {
  if (loadPacks) return loadPacks();
  const loader = await import('./search/load-packs.ts');
  return (await loader.loadPacks(content)).packs;
}

async function linkFindings(runs: RunReport[], options: InspectOptions): Promise<Inspection['runs']> {
  const hasFindings = runs.some(({ findings }) => findings.length > 0);
  const packs = hasFindings ? await packsFor(options) : [];
  return runs.map((run) => ({
    ...run,
    findings: run.findings.map((finding) => ({ ...finding, ...findingLinks(finding.pattern, packs) })),
  }));
}

/** Diagnoses the runs in traces, and in folders of them. A file that is no trace is reported, and stops nothing. */
export async function inspect(paths: string[], options: InspectOptions = {}): Promise<Inspection> {
  const reports: RunReport[] = [];
  const diagnostics: Diagnostic[] = [];
  const inspectTrace = traceInspector();
  let skipped = 0;
  for (const [path, isNamed] of findTraceFiles(paths, TRACE_ENDINGS)) {
    const { runs, diagnostic } = await inspectTrace(openTraceFile(path));
    for (const { report } of runs) reports.push(report);
    if (!isNamed && isOtherFile({ diagnostic })) skipped++;
    // An evaluation that wrote an empty trace must not pass.
    else if (diagnostic) diagnostics.push(runs.length > 0 ? diagnostic : { ...diagnostic, severity: 'error' });
  }
  if (reports.length + diagnostics.length === 0)
    throw new UserError(`No file in ${paths.join(', ')} is a trace.`, KNOWN_FORMATS, 1);
  const runs = await linkFindings(reports, options);
  return { runs, ranking: rankFindings(reports), skipped, diagnostics };
}
