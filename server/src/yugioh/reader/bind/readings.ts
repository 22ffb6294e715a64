import type { Rewording } from '../../../core/reading/doubt';
import type { Ref } from '../../model';
import { isMonsterKind } from '../syntax/nodes/filters';
import type { Mention, Pronoun, Verb } from '../syntax/nodes/hint';

// The words that would say, without doubt, which cards a pronoun means.

const DONE: Readonly<Partial<Record<Verb, string>>> = {
  'destroy': 'destroyed',
  'banish': 'banished',
  'tribute': 'Tributed',
  'discard': 'discarded',
  'send': 'sent',
  'to-hand': 'added',
  'to-deck': 'returned',
  'draw': 'drawn',
  'detach': 'detached',
  'show': 'revealed',
  'special-summon': 'Summoned',
  'token': 'Summoned',
  'fusion-summon': 'Summoned',
  'ritual-summon': 'Summoned',
};

const CALLED: Readonly<Partial<Record<Ref['ref'], string>>> = {
  self: 'this card',
  target: 'that target',
  attacker: 'the attacking monster',
  defender: 'the attack target',
  equipped: 'the equipped monster',
};

function wordsFor({ cards, verb, filter }: Mention): string | undefined {
  if ('ref' in cards && cards.ref === 'battler') return `${cards.side === 'you' ? 'your' : "your opponent's"} battling monster`;
  const done = verb && DONE[verb];
  return ('ref' in cards ? CALLED[cards.ref] : undefined) ?? (done && `the ${done} ${filter.some(isMonsterKind) ? 'monster' : 'card'}`);
}

export function readingOf(mention: Mention, { possessive }: Pronoun): Rewording {
  const words = wordsFor(mention);
  if (words) return { meaning: words, text: possessive ? `${words}'s` : words };
  return { meaning: mention.role === 'head' ? 'the card that set the effect off' : 'the card that the effect has just acted on' };
}
