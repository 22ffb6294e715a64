/** Works a value out once for each object, and lets it go with the object. */
export function remembered<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, { readonly value: Value }>();
  return (key) => {
    let entry = known.get(key);
    if (!entry) known.set(key, (entry = { value: compute(key) }));
    return entry.value;
  };
}

export function sameItems<T>(first: readonly T[], second: readonly T[]): boolean {
  return first === second || (first.length === second.length && first.every((item, index) => item === second[index]));
}

/**
 * Maps long lists of which an edit changes one item. An item that stands where it did in the last such list keeps its result, so long as
 * `basis` is the same: all else that the results rest on. A list is known by its first item.
 */
export function remapping<Item extends object, Result>(): (
  items: readonly Item[],
  basis: readonly unknown[],
  compute: (item: Item) => Result,
) => readonly Result[] {
  const lists = new WeakMap<Item, { items: readonly Item[]; basis: readonly unknown[]; results: readonly Result[] }>();
  return (items, basis, compute) => {
    const [first] = items;
    const known = first && lists.get(first);
    const last = known && sameItems(known.basis, basis) ? known : undefined;
    const results = items.map((item, index) => (last?.items[index] === item ? (last.results[index] as Result) : compute(item)));
    if (first) lists.set(first, { items, basis, results });
    return results;
  };
}

/** `remembered` for the latest object alone, where all the questions about one come before those about the next. */
export function rememberedLast<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let last: { readonly key: Key; readonly value: Value } | undefined;
  return (key) => (last = last?.key === key ? last : { key, value: compute(key) }).value;
}
