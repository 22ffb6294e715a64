/** What a .fizzle file may hold. Anything past one of these is refused with a message. */
export const LIMITS = {
  fileCharacters: 50_000_000,
  lineCharacters: 10_000,
  /** In one card, keyword or scenario. */
  blockLines: 2_000,
  /** In one list, with `3x` counted as three. */
  listItems: 1_000,
  /** In one scenario's setup. */
  setupCards: 1_000,
  /** Lines that are not understood, in one file. */
  badLines: 5_000,
  number: 1_000_000,
} as const;

export const figure = (limit: number): string => limit.toLocaleString('en-US');
