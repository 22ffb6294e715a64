import { Unknown } from '../../../core/finding';
import type { CardWords } from '../../../core/place';
import type { Effect, Materials, Printed, Topic, UnreadAbility } from '../../model';
import { isOptional } from '../state/activatable';
import { type Duel, scopeOf } from '../state/duel';
import { during } from '../state/moments';
import { mayMatter } from '../state/reach';
import type { Attempt, Piece, Scope } from '../state/state';
import { materialsLine, quoted, wordsOf, wordsOrFace } from '../state/words';
import { summonRules, viewOf } from './view';
import { EXTRA_KINDS, onField, printed } from '../state/zones';

/** `role` completes "That text …". */
export function unreadText(piece: Piece, ability: UnreadAbility, role: string): Unknown {
  const words = wordsOrFace(scopeOf(piece, ability.face), ability.at);
  return new Unknown(`It cannot play ${quoted(words)} on ${piece.card.name}, and that text ${role}.`, words);
}

/** Some cards leave such a monster face-down and some turn it face-up, and their text does not say which. */
export function faceDownEquip({ card }: Piece, words: CardWords): Unknown {
  return new Unknown(
    `The text of ${words.card.name} does not say whether ${card.name} stays face-down as an Equip Card. Use a face-up monster in this scenario.`,
    words,
  );
}

export function pendulumToExtra({ card }: Piece, words: CardWords): Unknown {
  return new Unknown(
    `${card.name} can go to the Extra Deck only face-up, and ${words.card.name} does not say so. Write "to your face-up Extra Deck".`,
    words,
  );
}

export function returnsFromElsewhere({ card }: Piece, words: CardWords): Unknown {
  return new Unknown(
    `It can return only a monster to the field for ${words.card.name}, and ${card.name} was not in a Monster Zone. Use a monster on the field in this scenario.`,
    words,
  );
}

export function setTheirs({ card }: Piece, words: CardWords): Unknown {
  return new Unknown(
    `${quoted(words)} on ${words.card.name} does not say on whose field ${card.name} is Set, and the other player controls it. Use one of your own cards in this scenario.`,
    words,
  );
}

export function setMonster({ card }: Piece, words: CardWords): Unknown {
  return new Unknown(
    `It can play ${quoted(words)} on ${words.card.name} only for a Spell or Trap, and ${card.name} is a monster. Use a Spell or Trap in this scenario.`,
    words,
  );
}

/** Some cards that equip a Union monster let it unequip itself and some do not, and their text does not say which. */
export function requireOwnUnion({ self, face }: Scope, { at, steps }: Pick<Effect, 'at' | 'steps'>): void {
  if (!printed(self, 'union') || self.place !== 'spell-trap' || (self.host && !self.equippedByOther)) return;
  if (!steps.some(({ action }) => action.do === 'special-summon' && 'ref' in action.cards && action.cards.ref === 'self')) return;
  throw new Unknown(
    `It cannot tell whether ${self.card.name} can unequip itself, as another card put it there. Equip it by its own effect in this scenario.`,
    wordsOf({ self, face }, at),
  );
}

export function requireTypeLine(piece: Piece): void {
  if (piece.model.faulty)
    throw new Unknown(
      `It cannot read the type line of ${piece.card.name}, so it cannot tell what kind of card that is. Correct the type line.`,
    );
}

/** Whether a "When" effect is in time cannot be told when only a full stop lies between its event and a later one. */
export function requireClearTiming({ state: { fullStop } }: Duel, { scope, effect }: Attempt): void {
  if (effect.trigger?.word !== 'when' || !isOptional(effect) || !fullStop?.before.some((fact) => fact === scope.answered?.fact)) return;
  const { words } = fullStop;
  throw new Unknown(
    `A full stop on ${words.card.name} does not say whether ${quoted(words)} happens together with the sentence before it or afterwards, ` +
      `and that decides whether ${scope.self.card.name} misses the timing. Join the two with "then", "also" or "and if you do".`,
    words,
  );
}

/** Unread text can go on the chain if all but what it does was read. It then matters only if it resolves. */
export function standIn({ self }: Scope, ability: UnreadAbility): Effect {
  const { known, timed } = ability;
  if (!known || !timed) throw unreadText(self, ability, isOptional(ability) ? 'would be activated here' : 'could have triggered here');
  return {
    ...known,
    steps: [],
    modes: known.modes && { ...known.modes, options: known.modes.options.map((mode) => ({ ...mode, steps: [] })) },
  };
}

export const unreadOf = (piece: Piece): UnreadAbility[] => piece.model.abilities.filter((ability) => ability.kind === 'unread');

/** Stops where unread text that is applying could bend this part of the rules, for these cards. */
export function requireRead(duel: Duel, topic: Topic | 'anything', ...to: readonly Piece[]): void {
  for (const { piece, ability } of viewOf(duel).unread)
    if (mayMatter(piece, ability, { topic, to })) throw unreadText(piece, ability, 'could be applying here');
}

/** A play of those cards, under those parts of the rules, is surely refused only if no unread text may allow it. */
export function requireNoLeave(duel: Duel, topics: readonly Topic[], to: readonly Piece[]): void {
  const own = to.flatMap((piece) => unreadOf(piece).flatMap((ability) => (ability.as === 'other' ? [{ piece, ability }] : [])));
  for (const { piece, ability } of [...own, ...viewOf(duel).unread])
    if (ability.allows && topics.some((topic) => mayMatter(piece, ability, { topic, to })))
      throw unreadText(piece, ability, 'could allow this');
}

/** Nor is a Summon surely refused while unread text may offer another way to it. */
export function requireNoEasing(duel: Duel): void {
  for (const piece of duel.where(({ place }) => place !== 'deck' && place !== 'gone')) {
    const ability = unreadOf(piece).find(({ allows }) => allows === 'summons');
    if (ability) throw unreadText(piece, ability, 'could allow this Summon');
  }
}

/** Unread text that is no effect could be a condition on any use of its card. */
export function requireRulesRead(piece: Piece): void {
  requireTypeLine(piece);
  const rule = unreadOf(piece).find((ability) => ability.as === 'other');
  if (rule) throw unreadText(piece, rule, 'could decide whether or how the card can be played');
}

/** Some unread text could change anything while it applies. */
export function requireBoardRead(duel: Duel): void {
  if (duel.state.step === 'end phase' || duel.state.step === 'standby phase') requireCountsKnown(duel);
  for (const piece of duel.whereOut((each) => onField(each) && each.faceUp)) requireTypeLine(piece);
  requireRead(duel, 'anything');
}

/** The setup does not say how many turns ago a card that counts them was activated. */
function requireCountsKnown(duel: Duel): void {
  const { delayed, turnPlayer } = duel.state;
  for (const piece of duel.whereOut((each) => onField(each) && each.faceUp && !each.activating)) {
    const [count] = summonRules(piece, 'remains');
    if (!count || !during(duel.state.step, count.rule.until.moment) || delayed.some(({ scope }) => scope.self.stamp === piece.stamp))
      continue;
    if ((count.rule.until.whose === 'you') !== (piece.controller === turnPlayer)) continue;
    throw new Unknown(
      `It cannot tell how many turns ${piece.card.name} has been on the field. Activate it in the scenario instead.`,
      count.words,
    );
  }
}

export function materialsOf(monster: Piece): Materials | undefined {
  const { materials, kinds, abilities } = monster.model;
  // A monster with no materials says how it is Summoned instead.
  const saysHow = abilities.some(({ kind }) => kind === 'rule' || kind === 'procedure');
  if (!materials && !saysHow && EXTRA_KINDS.some((kind) => kinds.includes(kind)))
    throw new Unknown(
      `${monster.card.name} does not say what its materials are. Give them as the first line of its text, as in "2 Level 4 monsters".`,
    );
  if (materials !== 'unread') return materials;
  throw new Unknown(
    `It cannot read the materials line of ${monster.card.name}. Reword that line in the way that printed cards do.`,
    materialsLine(monster),
  );
}

export function setEitherWay(piece: Piece): Unknown {
  const { name } = piece.card;
  return new Unknown(
    `${name} can be Set as a Spell or as a monster, and the setup does not say which. For a Spell, put it in the hand and Set it with a line. For a monster, mark it (set, defense).`,
    summonRules(piece, 'sets-as-spell')[0]?.words,
  );
}

/** A card that leaves a number out does not have 0. One that has "?" does, until its text says otherwise. */
export function requireNumbers({ card, model }: Piece, numbers: 'stats' | 'scale'): void {
  if (numbers === 'stats' ? !model.statless : model.scale !== undefined) return;
  const [missing, example] = numbers === 'stats' ? ['ATK and DEF', 'ATK 1000 / DEF 1000'] : ['Pendulum Scale', 'Scale 4'];
  throw new Unknown(`${card.name} does not give its ${missing}. Add a line such as "${example}" to the card.`);
}

/** Every monster has an Attribute and a Type, so one whose card gives none may have any. `seen` is what can be seen of it. */
export function requireGiven({ card }: Piece, seen: Pick<Printed, 'kinds'> | undefined, quality: 'Attribute' | 'Type'): void {
  if (seen?.kinds.includes('monster'))
    throw new Unknown(`${card.name} does not give its ${quality}. Add it to the type line, as in "Level 4 LIGHT Warrior Effect Monster".`);
}
