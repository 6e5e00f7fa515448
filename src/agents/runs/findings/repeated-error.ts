import { spentOn, type FindingRule } from '../finding.ts';
import { isCall, mayChangeState, type CallStep, type Step } from '../steps.ts';
import { findStreaks } from '../streaks.ts';

const WARNING_FROM = 3;

/** An exit code with no output, as from a `grep` that finds nothing, is not one error. */
function errorKey({ tool, outcome, effect, error, resultHash }: CallStep): string | undefined {
  return outcome === 'failed' && effect !== 'waits' && error ? `${tool} ${resultHash}` : undefined;
}

/** After an edit or a wait, the same error is new information. */
function isFreshStart(step: Step): boolean {
  return isCall(step) && (step.effect === 'waits' || (step.effect === 'edits' && step.outcome === 'succeeded'));
}

export const repeatedError: FindingRule = {
  id: 'repeated-error',
  title: 'The same error, again and again',
  pattern: 'agent-loop',
  find: (timeline) =>
    [
      ...findStreaks(timeline.steps, {
        keyOf: (call) => (call.runs ? undefined : errorKey(call)),
        endsAll: isFreshStart,
      }),
      // Any other command, and the user, may have changed what a command works on.
      ...findStreaks(timeline.steps, {
        keyOf: (call) => (call.runs ? errorKey(call) : undefined),
        endsAll: (step) => step.kind === 'prompt' || mayChangeState(step),
      }),
    ]
      .filter(({ length }) => length >= WARNING_FROM)
      .map((calls) => {
        const variants = new Set(calls.map(({ inputHash }) => inputHash)).size;
        const whatever = variants > 1 ? `, for ${variants} different sets of arguments` : '';
        return {
          severity: 'warning',
          message: `${calls[0].tool} gave the same error ${calls.length} times${whatever}: ${calls[0].error}`,
          steps: calls,
          waste: spentOn(calls.slice(1), timeline),
        };
      }),
};
