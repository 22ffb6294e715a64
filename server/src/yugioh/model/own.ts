import type { Own } from './card';

export const isOwn = (word: string): word is Own => word.startsWith('own:');

/** A kind or method as a card would spell it, but for its capital. */
export const spokenAs = (word: string): string => (isOwn(word) ? word.slice('own:'.length) : word);
