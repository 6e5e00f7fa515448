import { showNumber } from '../../common/text/phrases.ts';
import type { TokensConfigData } from '../generated/tokens-config.ts';
import { ratedTokensPerLine, type Counts } from './metrics.ts';

/** Points at the largest of the three things that tokens go to. */
function suggestionFor({ tokens_input, tokens_output, tokens_useful, tokens_warm_up }: Counts): string {
  const otherOutput = tokens_output - tokens_useful;
  if (tokens_input - tokens_warm_up >= Math.max(tokens_useful, otherOutput))
    return 'The largest part is input: name the files that matter, keep command output short, and start a new session for a new task.';
  if (otherOutput >= tokens_useful)
    return 'The largest part is output that wrote nothing: settle the plan first, ask for shorter answers, and look for writes that keep failing.';
  return 'The largest part is the responses that wrote: ask for fewer, larger edits, or lower the reasoning effort.';
}

/** What to tell the person whose session is past the warning threshold. */
export function warningFor(session: Counts, { metrics, benchmark }: TokensConfigData): string | undefined {
  const perLine = metrics.tokens_per_line ? ratedTokensPerLine(session) : null;
  if (perLine === null || perLine <= benchmark.warning_threshold) return undefined;
  const figure = `This session has used ${showNumber(perLine, 1)} tokens per line, past the warning threshold of ${benchmark.warning_threshold}.`;
  return `${figure} ${suggestionFor(session)}`;
}
