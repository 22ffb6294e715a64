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
