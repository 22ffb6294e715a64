/** One measured result. With a `limit`, the benchmark fails when the value is above it. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly limit?: number;
}

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: readonly number[], rank: number) {
  return values.toSorted((first, second) => first - second)[Math.ceil((values.length * rank) / 100) - 1]!;
}
