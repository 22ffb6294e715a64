/**
 * A function of some text that keeps its recent results: most wording stands on many cards. A result that is not asked for
 * again within `kept` others is let go, so a long sitting in the editor does not keep every keystroke.
 */
export function recent<T>(compute: (text: string) => T, kept = 1000): (text: string) => T {
  let young = new Map<string, T>();
  let old = young;
  return (text) => {
    const known = young.get(text);
    if (known !== undefined || young.has(text)) return known as T;
    const result = old.has(text) ? (old.get(text) as T) : compute(text);
    if (young.size >= kept) [old, young] = [young, new Map<string, T>()];
    young.set(text, result);
    return result;
  };
}
