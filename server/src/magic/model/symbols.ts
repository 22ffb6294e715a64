// What the names of mana symbols and counters stand for.

/** "2", but not "2/W". */
export const isGeneric = (symbol: string): boolean => /^\d+$/.test(symbol);

/** The generic mana that can pay for a symbol: 2 for "2" and "2/W". */
export const genericIn = (symbol: string): number | undefined => (/^\d/.test(symbol) ? parseInt(symbol, 10) : undefined);

/** What a counter such as "+1/+1" adds to power and toughness. */
export function sizeOfCounter(counter: string): readonly [power: number, toughness: number] | undefined {
  const [, power, toughness] = /^([+-]\d+)\/([+-]\d+)$/.exec(counter) ?? [];
  return power === undefined ? undefined : [Number(power), Number(toughness)];
}
