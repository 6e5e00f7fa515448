import type { Vector } from './embedder.ts';

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}

export function normalise(vector: Vector): Vector {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((part) => part / length);
}

/** How alike two vectors of one model are, from -1 to 1. They need not have length 1. */
export function cosine(a: Vector, b: Vector): number {
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

/** Five decimals make a stored vector less than half as long, and move no cosine by more than 0.001. */
export function compact(vector: Vector): number[] {
  return vector.map((part) => Math.round(part * 1e5) / 1e5);
}
