import { expect, test } from 'vitest';
import { formatSimilarity } from '../../../src/cli/reflections/print.ts';

test.each([
  [0.347, 0.35, '0.347'],
  [0.3499, 0.35, '0.3499'],
  [0.354, 0.353, '0.354'],
  [0.352, 0.35, '0.35'],
  [0.6, 0.35, '0.60'],
])('%d is shown on its side of a threshold of %d', (similarity, threshold, shown) => {
  expect(formatSimilarity(similarity, threshold)).toBe(shown);
});
