import { showNumber } from '../../../common/text/phrases.ts';
import { contextSizes } from '../context.ts';
import type { FindingRule, Occurrence } from '../finding.ts';
import { describeCall, estimateTokens } from '../steps.ts';

const MIN_TOKENS = 10_000;
const SHARE_OF_CONTEXT = 1 / 3;
const SHARE_OF_WINDOW = 1 / 4;
/** Where the model is unknown, its window is taken to be this large. */
const DEFAULT_CONTEXT_WINDOW = 200_000;

export const largeResult: FindingRule = {
  id: 'large-result',
  title: 'One result fills much of the context',
  pattern: 'context-overflow',
  find({ steps, calls, priceOf }) {
    const large = calls.filter(({ resultSize }) => estimateTokens(resultSize) >= MIN_TOKENS);
    const sizes = large.length > 0 ? contextSizes(steps) : [];
    return large.flatMap((call): Occurrence[] => {
      const tokens = estimateTokens(call.resultSize);
      const share = Math.min(1, tokens / (sizes[call.number - 1] ?? tokens));
      const contextWindow = (call.request && priceOf(call.request)?.contextWindow) ?? DEFAULT_CONTEXT_WINDOW;
      const fillsWindow = tokens >= contextWindow * SHARE_OF_WINDOW;
      if (!fillsWindow && share < SHARE_OF_CONTEXT) return [];
      const message = `The result of ${describeCall(call)} is about ${showNumber(tokens)} tokens, ${showNumber(share * 100)}% of the context. Each later request carries it.`;
      return [{ severity: fillsWindow ? 'warning' : 'note', message, steps: [call] }];
    });
  },
};
