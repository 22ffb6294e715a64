const isNode = (value: unknown): value is Readonly<Record<string, unknown>> => typeof value === 'object' && value !== null;

export interface Difference {
  /** The keys that lead to it, without positions in lists, so that the same change on two cards reads the same. */
  readonly path: string;
  readonly before: unknown;
  readonly after: unknown;
}

/** The smallest parts in which two pieces of plain data differ. */
export function differences(before: unknown, after: unknown, path = ''): Difference[] {
  if (before === after) return [];
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length)
    return before.flatMap((item, index) => differences(item, after[index], path));
  if (!isNode(before) || !isNode(after) || Array.isArray(before) || Array.isArray(after)) return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((key) => differences(before[key], after[key], `${path}.${key}`));
}
