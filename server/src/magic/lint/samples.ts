import { examples } from '../../core/lint-text';

type Examples = ReturnType<typeof examples>;

// The invented cards on which the rules show their wrong and right wording.
export const onInstant = (wrong: string, right: string): Examples => examples('[Tidal Lesson] {1}{U}\nInstant', wrong, right);
export const onEnchantment = (wrong: string, right: string): Examples => examples('[Lantern Vigil] {2}{W}\nEnchantment', wrong, right);
export const onCreature = (wrong: string, right: string, size = '2/2'): Examples =>
  examples('[Fen Lookout] {1}{G}\nCreature — Frog Scout', `${wrong}\n${size}`, `${right}\n${size}`);
