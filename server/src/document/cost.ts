const SYMBOL = /\{[^{}]+\}|\(([\dWUBRGCSXYZP/]+)\)|((?:\d+|[WUBRGC])(?:\/[WUBRGCP])+|\d+|[WUBRGCSXYZ])|\s+|(.)/giu;

/** A mana cost as designers type it (`2WW`, `{B/R}{B/R}1`, `(W/U)`) in braces; undefined if it is not one. */
export function bracedCost(typed: string): string | undefined {
  let cost = '';
  for (const [whole, inParentheses, bare, stray] of typed.matchAll(SYMBOL)) {
    if (stray !== undefined) return undefined;
    const symbol = inParentheses ?? bare;
    cost += symbol === undefined ? whole.trim() : `{${symbol}}`;
  }
  return cost.toUpperCase();
}
