/**
 * A function of some text that keeps its recent results: most wording stands on many cards. A result that is not asked for
 * again within `kept` others is let go, so a long sitting in the editor does not keep every keystroke.
 */
export function recent<T>(compute: (text: string) => T, kept = 1000): (text: string) => T {
  let young = new Map<string, { readonly result: T }>();
  let old = young;
  return (text) => {
    const known = young.get(text);
    if (known) return known.result;
    const entry = old.get(text) ?? { result: compute(text) };
    if (young.size >= kept) [old, young] = [young, new Map()];
    young.set(text, entry);
    return entry.result;
  };
}

/** The hashes of texts that have come up. A collision only keeps a result that need not have been kept. */
const seen = new Int32Array(1 << 15);

function cameUpBefore(text: string): boolean {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  const slot = hash & (seen.length - 1);
  const before = seen[slot] === hash;
  seen[slot] = hash;
  return before;
}

const BRIEFLY = 16;

/** `recent` for large results, most of which are wanted by one card only. Those are let go at once, and crowd out nothing. */
export function recurring<T>(compute: (text: string) => T): (text: string) => T {
  const kept = recent(compute);
  return recent((text) => (cameUpBefore(text) ? kept(text) : compute(text)), BRIEFLY);
}
