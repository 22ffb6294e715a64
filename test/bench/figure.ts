/** One measured result. With a `limit`, the benchmark fails when the value is above it. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly limit?: number;
}
