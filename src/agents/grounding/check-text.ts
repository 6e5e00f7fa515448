import type { Source } from '../../common/diagnostics/source.ts';
import type { GroundingConfigData } from '../generated/grounding-config.ts';
import { checkFile, toContext } from './check-file.ts';
import { toCheckedFile } from './file.ts';
import { narrowPolicy, toPolicy } from './policy.ts';
import { toResult, type GroundingResult } from './result.ts';
import { NO_WORKSPACE, type Libraries } from './workspace.ts';

/** Checks a text with the rules that need no project around it. */
export async function checkText(
  source: Source,
  config: GroundingConfigData,
  libraries: Libraries,
  timestamp: string,
): Promise<GroundingResult> {
  const whole = toPolicy(config);
  const policy = narrowPolicy(whole, ({ needsNoProject }) => needsNoProject === true);
  const context = toContext(policy, NO_WORKSPACE);
  const outcome = await checkFile(toCheckedFile(source, libraries), policy.rules, context);
  const skipped = whole.rules
    .filter(({ needsNoProject }) => !needsNoProject)
    .map(({ id }) => ({ rule: id, reason: 'There is no project around the text.' }));
  const outcomes = new Map([[source.file, outcome]]);
  return toResult({ timestamp, paths: [source.file], outcomes, ignored: [], skipped, fixed: [] }, policy, context);
}
