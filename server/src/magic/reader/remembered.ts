/** Past this many results it starts afresh, so that a long editing session does not keep every keystroke. */
const MOST = 40_000;

/** A function of some text that keeps its results: most wording stands on many cards. */
export function remembered<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as T;
    if (results.size >= MOST) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}
