/** One measured result. The benchmark fails when the value is above its `limit` or below its `floor`. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly limit?: number;
  readonly floor?: number;
}

export const misses = ({ value, limit = Infinity, floor = -Infinity }: Figure) => !(floor <= value && value <= limit);

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: readonly number[], rank: number) {
  return values.toSorted((first, second) => first - second)[Math.ceil((values.length * rank) / 100) - 1]!;
}
