import { sumBy } from '../../common/collections.ts';
import type { Diagnostic } from '../../common/diagnostics/diagnostic.ts';
import { diagnoseFile } from '../../common/diagnostics/source.ts';
import { count } from '../../common/text/phrases.ts';
import type { PriceList } from './money.ts';
import { readTrace, type Formats, type TraceFile } from './read-trace.ts';
import { claudeCodeReader } from './readers/claude-code.ts';
import { codexReader } from './readers/codex.ts';
import { messageArrayReader } from './readers/message-arrays.ts';
import { otlpReader } from './readers/otlp.ts';
import { replayFilter, type ReplayFilter } from './replays.ts';
import { reportOnRun, type RunReport } from './report.ts';
import { FINDING_RULES } from './rules.ts';
import type { Step, Timeline } from './steps.ts';
import { timelineBuilder, type TimelineBuilder } from './timeline.ts';

/** The files that are looked at in a folder. */
export const TRACE_ENDINGS = ['.json', '.jsonl', '.ndjson', '.jsonl.zst'];

export const KNOWN_FORMATS =
  'Give a Claude Code or Codex log, an array of OpenAI or Anthropic messages, or OTLP JSON with GenAI or OpenInference attributes.';

const ALL_FORMATS: Formats = {
  readers: [codexReader, claudeCodeReader, otlpReader, messageArrayReader],
  unknown: {
    code: 'unknown-log',
    message: 'This file is not a trace in a known format.',
    hint: KNOWN_FORMATS,
  },
};

export interface InspectedRun {
  report: RunReport;
  steps: Step[];
}

export interface InspectedTrace {
  runs: InspectedRun[];
  diagnostic?: Diagnostic;
}

async function pricesFor(timelines: Timeline[]): Promise<PriceList> {
  const namesModel = timelines.some(({ requests }) => requests.some(({ model }) => model));
  return namesModel ? (await import('./price-list.ts')).listPrices : () => undefined;
}

function needsText(text: string, previous: Step | undefined): boolean {
  return FINDING_RULES.some((rule) => rule.needsText?.(text, previous));
}

/** A log may start in the middle of a run. In an array, it means that calls were missed or lost. */
function diagnoseStrayResults(file: string, timelines: Timeline[]): Diagnostic | undefined {
  const strays = sumBy(timelines, ({ run, strayResults }) => (run.format === 'messages' ? strayResults : 0));
  if (strays === 0) return undefined;
  return diagnoseFile(file, {
    severity: 'warning',
    code: 'stray-result',
    message: `Skipped ${count(strays, 'tool result')} with no call.`,
    hint: "Either the history lost the calls, which a provider refuses, or they are not written in OpenAI's or Anthropic's format.",
  });
}

async function inspectTrace(trace: TraceFile, isReplay: ReplayFilter, detailLength?: number): Promise<InspectedTrace> {
  const builders = new Map<string, TimelineBuilder>();
  const { format, diagnostic } = await readTrace(trace, ALL_FORMATS, (run, event, line) => {
    if (isReplay(run, event)) return;
    let builder = builders.get(run.key);
    if (!builder) builders.set(run.key, (builder = timelineBuilder(run, { detailLength, needsText })));
    builder.add(event, line);
  });
  const timelines = Array.from(builders.values(), ({ timeline }) => timeline).filter(({ steps }) => steps[0]);
  // Frees the builders' memory before the rules run.
  builders.clear();
  if (format && timelines.length === 0 && !diagnostic) {
    const message = `This file has no ${format === 'otlp' ? 'span of a model or a tool' : 'messages'}.`;
    return { runs: [], diagnostic: diagnoseFile(trace.file, { ...ALL_FORMATS.unknown, message }) };
  }

  const prices = await pricesFor(timelines);
  const runs: InspectedRun[] = [];
  for (const timeline of timelines)
    runs.push({ report: await reportOnRun(trace.file, timeline, prices), steps: timeline.steps });
  return { runs, diagnostic: diagnostic ?? diagnoseStrayResults(trace.file, timelines) };
}

/**
 * Makes the function that finds the runs in a file, and what went wrong in each. Give it related files in the order
 * of their paths. With `detailLength`, steps keep that much of each text.
 */
export function traceInspector(detailLength?: number): (trace: TraceFile) => Promise<InspectedTrace> {
  const isReplay = replayFilter();
  return (trace) => inspectTrace(trace, isReplay, detailLength);
}
