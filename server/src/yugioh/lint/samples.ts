import { examples } from '../../core/lint-text';

type Examples = ReturnType<typeof examples>;

// The invented cards on which the rules show their wrong and right wording.
export const onSpell = (wrong: string, right: string): Examples => examples('[Lantern Rite]\nNormal Spell', wrong, right);
export const onTrap = (wrong: string, right: string): Examples => examples('[Lantern Snare]\nNormal Trap', wrong, right);
export const onMonster = (wrong: string, right: string): Examples =>
  examples('[Lantern Heron]\nLevel 4 WIND Winged Beast Effect Monster\nATK 1400 / DEF 1000', wrong, right);
