// A definition is checked by reading it on a card made for the purpose.
import type { Keyword } from '../../../core/card';
import type { Range } from '../../../core/place';
import { doubtOf } from '../../../core/reading/doubt';
import type { Unread } from '../../../core/reading/index';
import { writtenRange } from '../../../core/rewording';
import { readCard } from '../card';
import { DOUBTS } from '../doubts';
import { speltOut, tokenName, withNumber } from './spell-out';

const MONSTER = 'Level 4 EARTH Rock Effect Monster';

/** A card of that type line, whose text is the definition's between two stretches of words. */
function trialOf(definition: Keyword): { typeLine: string; before: string; after: string } {
  switch (definition.defines) {
    case 'action':
      return { typeLine: MONSTER, before: 'If this card is Summoned: ', after: '' };
    case 'token': {
      const [open, close] = definition.text.startsWith('(') ? ['', ''] : ['(', ')'];
      return { typeLine: 'Normal Spell', before: `Special Summon 1 "${tokenName(definition)}" ${open}`, after: close };
    }
    case 'summon':
      return { typeLine: `${MONSTER} ${definition.name}`, before: definition.text.includes('the above') ? '2 monsters\n' : '', after: '' };
    default:
      return { typeLine: MONSTER, before: '', after: '' };
  }
}

export function faultsIn(definition: Keyword, definitions: readonly Keyword[]): readonly Unread[] {
  const { text, defines, name } = definition;
  const whole = { start: 0, end: text.length };
  if (text === '') return [];
  if (defines === 'counter' || defines === 'status')
    return [{ ...whole, face: 0, words: whole, phrase: name, doubt: doubtOf(DOUBTS, 'rule-on-no-card', whole) }];
  const { typeLine, before, after } = trialOf(definition);
  const faces = [{ name: 'Trial', typeLine, text: before + withNumber(text) + after }] as const;
  const others = definitions.filter((other) => other !== definition && other.defines !== 'summon' && other.defines !== 'subtype');
  const card = speltOut({ game: 'yugioh', name: 'Trial', layout: 'single', faces }, others, () => false);
  const within = (range: Range): Range => {
    const { start, end } = writtenRange(card, 0, range);
    return { start: Math.max(0, start - before.length), end: Math.min(text.length, end - before.length) };
  };
  return readCard(card, definitions).reading.unread.map(({ start, end, words, phrase, suggestion, doubt }) => ({
    face: 0,
    ...within({ start, end }),
    words: within(words),
    phrase,
    suggestion,
    doubt: doubt && { ...doubt, at: within(words) },
  }));
}
