import type { GameId } from '../../core/card';
import { nameKey, plain, rangesOf } from '../../core/text';
import { continuing, type Offer, type Typing, word } from './context';

// prettier-ignore
const TYPE_WORDS: Readonly<Record<GameId, readonly string[]>> = {
  magic: ['Creature', 'Instant', 'Sorcery', 'Enchantment', 'Artifact', 'Land', 'Planeswalker', 'Legendary', 'Kindred'],
  yugioh: [
    'Level', 'Rank', 'Link', 'Effect Monster', 'Normal Monster', 'Normal Spell', 'Quick-Play Spell', 'Continuous Spell', 'Field Spell',
    'Equip Spell', 'Ritual Spell', 'Normal Trap', 'Continuous Trap', 'Counter Trap', 'LIGHT', 'DARK', 'EARTH', 'WATER', 'FIRE', 'WIND',
    'Tuner', 'Flip', 'Ritual', 'Fusion', 'Synchro', 'Xyz', 'Pendulum',
  ],
};

/** The subtypes that have rules of their own. Any other word after the dash is the designer's to choose. */
const SUBTYPES = ['Aura', 'Equipment', 'Saga', 'Vehicle'];

/** An offer replaces all of its phrase that is typed: after "Counter Tr", both words. */
export function typeLineOffers(typing: Typing, game: GameId): Offer[] {
  const before = plain(typing.before);
  const phrases = game === 'magic' && before.includes('-') ? SUBTYPES : TYPE_WORDS[game];
  const starts = [...rangesOf(/[\p{L}][\p{L}-]*/gu, before).map(({ start }) => start), ...(before.endsWith(' ') ? [before.length] : [])];
  const begins = (start: number): boolean => phrases.some((phrase) => nameKey(phrase).startsWith(before.slice(start).toLowerCase()));
  const start = starts.find(begins);
  if (start === undefined) return [];
  return continuing(
    phrases.map((phrase) => word('value', phrase, start)),
    typing,
  );
}
