import { spentOn, type FindingRule } from '../finding.ts';
import { describeCall, isCall, isMeantToRepeat, type CallStep, type Step } from '../steps.ts';
import { exchangeKey } from '../streaks.ts';

const MAX_CYCLE_LENGTH = 8;
const [WARNING_FROM, ERROR_FROM] = [3, 5];

interface Cycle {
  calls: CallStep[];
  period: number;
}

/** NaN never equals itself, so a step with this key is in no cycle. */
function keyOf(step: Step): number {
  return isCall(step) && !isMeantToRepeat(step) ? (exchangeKey(step) ?? NaN) : NaN;
}

function findCycles(all: readonly Step[]): Cycle[] {
  const steps = all.filter(({ kind }) => kind !== 'reply');
  const keys = steps.map(keyOf);
  const cycles: Cycle[] = [];
  for (let start = 0; start < keys.length; start++) {
    for (let period = 1; period <= MAX_CYCLE_LENGTH; period++) {
      let end = start + period;
      while (end < keys.length && keys[end] === keys[end - period]) end++;
      if (end - start < WARNING_FROM * period) continue;
      // One call that repeats is another finding.
      if (period > 1) cycles.push({ calls: steps.slice(start, end).filter(isCall), period });
      start = end - (period > 1 ? 1 : 2);
      break;
    }
  }
  return cycles;
}

export const callCycle: FindingRule = {
  id: 'call-cycle',
  title: 'A cycle of calls',
  pattern: 'agent-loop',
  find: (timeline) =>
    findCycles(timeline.steps).map(({ calls, period }) => {
      const rounds = Math.floor(calls.length / period);
      return {
        severity: rounds >= ERROR_FROM ? 'error' : 'warning',
        message: `The calls ${calls.slice(0, period).map(describeCall).join(' → ')} went round ${rounds} times with the same arguments and the same results.`,
        steps: calls,
        waste: spentOn(calls.slice(period), timeline),
      };
    }),
};
