import type { FindingRule, Occurrence } from '../finding.ts';
import { describeCall, type CallStep, type Step } from '../steps.ts';

const MAX_PARALLEL_CALLS = 100;

/** The first step after a call, other than the calls that were made together with it. */
function stepAfter({ number, request }: CallStep, steps: readonly Step[]): Step | undefined {
  return steps
    .slice(number, number + MAX_PARALLEL_CALLS)
    .find((step) => step.kind !== 'call' || step.request !== request);
}

export const missingResult: FindingRule = {
  id: 'missing-result',
  title: 'A call without a result',
  pattern: 'broken-history',
  find({ run, steps, calls }) {
    const unanswered = calls.filter(({ outcome }) => outcome === 'unanswered');
    // Spans record results only if they are asked to.
    if (run.format === 'otlp' && unanswered.length === calls.length) return [];
    return unanswered.flatMap((call): Occurrence[] => {
      const next = stepAfter(call, steps);
      if (next?.kind === 'interruption') return [];
      if (!next) {
        const message = `The trace ends before ${describeCall(call)} has a result. It may have hung, or the run was saved or stopped here.`;
        return [{ severity: 'note', message, steps: [call] }];
      }
      // An array is what the provider is sent, and it refuses this. A log or a span may just have been lost.
      const severity = run.format === 'messages' ? 'error' : run.format === 'otlp' ? 'note' : 'warning';
      return [{ severity, message: `${describeCall(call)} has no result, and the run went on.`, steps: [call] }];
    });
  },
};
