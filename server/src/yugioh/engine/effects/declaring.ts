import { type Action, ATTRIBUTES, RACES } from '../../model';
import { askWord } from '../query/ask';
import { insist, present } from '../state/objection';
import type { Result } from '../state/state';
import type { Doing } from './verb';
import { isMonsterOnField } from '../state/zones';
import { qualityOf } from '../query/traits';

// What a player names or declares.

function oneOf<T extends string | number>({ duel, scope, actor }: Doing, prompt: string, values: readonly T[]): T | undefined {
  const words = values.map((each) => ({ word: `${each}`.toLowerCase() }));
  const value = values[askWord(duel, { player: actor, scope, prompt }, 'choice', words)];
  duel.note({ is: 'chance', result: `${actor} declares ${value}` });
  return value;
}

/** The line's `x` gives it, or else the player is asked. */
export function numberFrom(doing: Doing, prompt: string, numbers: readonly number[]): number {
  const { x, self, line } = doing.scope;
  if (x !== undefined && !numbers.includes(x)) insist([{ why: 'odd-clause', card: self, words: doing.words }], line);
  return x ?? oneOf(doing, prompt, numbers) ?? 0;
}

/** It stands for every card that is not in the Duel. */
const OTHER_NAME = 'another card';

export function presentOf({ duel }: Doing, quality: 'attribute' | 'race'): (string | number)[] {
  const monsters = duel.whereOut((piece) => isMonsterOnField(piece) && piece.faceUp);
  return [...new Set(present(monsters.map((piece) => qualityOf(duel, piece, quality))))];
}

export function declare(doing: Doing, { what }: Extract<Action, { do: 'declare' }>): Result {
  if (what === 'attribute') return { done: true, declared: { attribute: oneOf(doing, 'an Attribute', ATTRIBUTES) } };
  if (what === 'race') return { done: true, declared: { race: oneOf(doing, 'a Monster Type', RACES) } };
  if (what === 'race-and-attribute')
    return { done: true, declared: { race: oneOf(doing, 'a Monster Type', RACES), attribute: oneOf(doing, 'an Attribute', ATTRIBUTES) } };
  if (what === 'name') {
    const names = new Set(doing.duel.where(({ model }) => model.kinds.length > 0).map(({ model }) => model.countsAs ?? model.name));
    return { done: true, declared: { name: oneOf(doing, 'a card name', [...names, OTHER_NAME]) } };
  }
  if ('present' in what) {
    const prompt = what.present === 'race' ? 'a Monster Type' : 'an Attribute';
    return { done: true, declared: { [what.present]: oneOf(doing, prompt, presentOf(doing, what.present)) } };
  }
  if ('attributes' in what) return { done: true, declared: { attribute: oneOf(doing, 'an Attribute', what.attributes) } };
  if ('kinds' in what) return { done: true, declared: { kind: oneOf(doing, 'a type of card', what.kinds) } };
  const numbers = Array.from({ length: what.max - what.min + 1 }, (_, index) => what.min + index);
  return { done: true, amount: numberFrom(doing, 'a number', numbers) };
}
