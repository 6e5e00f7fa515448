import { openProject } from '../../agents/config/node/project.ts';
import { readStore } from '../../agents/stores/node/read.ts';
import { buildReport } from '../../agents/tokens/report.ts';
import { unique } from '../../common/collections.ts';
import { parseSince } from '../../common/dates.ts';
import { didYouMean } from '../../common/text/nearest.ts';
import { printable } from '../../common/text/phrases.ts';
import { defineCommand, formatOption } from '../options.ts';
import { notice, print, printJson } from '../output.ts';
import { noticeProblems } from '../stores/problems.ts';
import { formatReport } from '../tokens/report-text.ts';

interface Options {
  agent?: string;
  since?: string;
  benchmark?: boolean;
  format: string;
}

export default defineCommand(
  'token-report',
  "Show what agents' work cost, in tokens and dollars, by agent, operation, file, day, session and model.",
  'token-report --since 7d --benchmark',
  'token-report --agent codex --format csv',
)
  .option('--agent <name>', "only this agent's work")
  .option('--since <when>', 'only work from this date on (2026-03-01), or this recent (12h, 7d, 4w)')
  .option('--benchmark', 'compare each row with the MetaGPT baseline')
  .addOption(formatOption('csv'))
  .action(async ({ agent, since: sinceText, benchmark, format }: Options) => {
    const now = new Date();
    const since = sinceText === undefined ? undefined : parseSince(sinceText, now);
    const project = openProject();
    const { recordStore } = await import('../../agents/tokens/node/files.ts');
    const { records, diagnostics } = await readStore(recordStore(project));
    noticeProblems(diagnostics);

    const agents = unique(records.flatMap((record) => record.agent ?? []));
    if (agent !== undefined && !agents.includes(agent)) notice(printable(didYouMean(agent, agents) ?? ''));

    const { listPrices: prices } = await import('../../agents/runs/price-list.ts');
    const report = buildReport(records, {
      config: project.config.token_tracking,
      now,
      prices,
      agent,
      since,
      benchmark,
    });
    if (format === 'json') printJson(report);
    else if (format === 'csv') print((await import('../tokens/report-csv.ts')).formatReportCsv(report));
    else print(formatReport(report));
  });
