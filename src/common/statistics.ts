import { sumBy } from './collections.ts';

export const meanOf = (values: readonly number[]): number => sumBy(values, (value) => value) / (values.length || 1);

export function meanAndDeviation(values: readonly number[]): { mean: number; deviation: number } {
  const mean = meanOf(values);
  return { mean, deviation: Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2))) };
}
