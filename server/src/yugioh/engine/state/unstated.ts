// What a scenario has no way to say, where the answer turns on it.
import { Unknown } from '../../../core/finding';
import type { CardWords } from '../../../core/place';
import { alternatives } from './moments';
import type { Arrival, Attempt, Piece, Scope } from './state';

/** An unknown that is owed to the board, and not to unread text. */
export class Unstated extends Unknown {}

/** What was given up for a monster's Summon. The setup does not say. */
export function materialsUsed({ card }: Piece, arrival: Arrival | undefined): readonly Piece[] {
  if (!arrival?.assumed || arrival.method === 'normal') return arrival?.materials ?? [];
  throw new Unstated(`It cannot tell what was used to Summon ${card.name}, as the setup placed it. Summon it in the scenario instead.`);
}

/** Some cards that wait for a change of battle position count one from face-down, and some do not. */
export function flipAsChange(flipped: Piece, watcher: Piece): Unstated {
  return new Unstated(
    `The text of ${watcher.card.name} does not say whether turning ${flipped.card.name} face-up counts as a change of battle position. ` +
      'Start with that monster face-up in this scenario.',
  );
}

/** "Its ATK", where the effect answers several monsters at once. */
export function oneOfMany({ card }: Piece, monsters: readonly Piece[]): Unstated {
  return new Unstated(
    `${card.name} answers ${monsters.length} monsters at once, and its text does not say which of them counts. ` +
      'Let it happen to one monster at a time in this scenario.',
  );
}

/** A negation or immunity that switches off the very change of Level, Type or Attribute that brought a card under it. */
export function undoesItself({ card }: Piece): Unstated {
  return new Unstated(
    `Applying the effect of ${card.name} would change which cards it applies to, and the rules do not say where that ends. ` +
      'Leave out the effect that changes a Level, Type or Attribute.',
  );
}

/** A face-up Spell's optional answer to an attack is a trigger on most cards, and can be chained on a few that are worded alike. */
export function requireKnownSpeed({ effect, scope: { self } }: Attempt): void {
  if (effect.kind !== 'trigger' || !effect.optional || effect.trigger?.word !== 'when' || !self.faceUp || self.place !== 'spell-trap')
    return;
  if (!self.model.kinds.includes('spell') || !alternatives(effect.trigger.happening).every(({ on }) => on === 'attack')) return;
  throw new Unstated(
    `The text of ${self.card.name} does not say whether its effect can be chained: on most Spells worded so it is a trigger, and on a few it can. ` +
      'Write "activates" straight after the attack, or add "(Quick Effect)" to the card.',
  );
}

export function activationByEffect({ card }: Piece, words: CardWords): Unstated {
  return new Unstated(
    `It cannot tell whether the condition, cost or target of ${card.name} is needed when ${words.card.name} activates it. ` +
      'Use a card that has none in this scenario.',
    words,
  );
}

/** On the other player's monster, some Equip Cards shield or hurt their own controller, and some the monster's. */
export function requireOwnHost({ self }: Scope, monster: Piece): void {
  if (self.host?.id !== monster.id || self.controller === monster.controller) return;
  throw new Unstated(
    `The text of ${self.card.name} does not say whose battle damage it changes on the other player's monster. Equip it to its controller's own monster in this scenario.`,
  );
}

export function calculationInChain(words: CardWords): Unstated {
  return new Unstated(
    `It cannot calculate damage for ${words.card.name} while other Chain Links are waiting. Have that effect start the chain in this scenario.`,
    words,
  );
}

export function borrowedInPart({ card }: Piece, words: CardWords): Unstated {
  return new Unstated(
    `It cannot tell which of the conditions, costs and targets of ${card.name} go for ${words.card.name}, which applies its effect. ` +
      'Use a card that has none in this scenario.',
    words,
  );
}

export function paidInPart({ card }: Piece, words: CardWords): Unstated {
  return new Unstated(
    `It cannot tell how many cards ${card.name} counts as paid when another card stands in for one of them. Use a cost of a fixed number in this scenario.`,
    words,
  );
}

/** "Your monsters can attack directly this turn" goes for those that come later on some cards, and not on others. */
export function lateArrival({ card }: Piece, words: CardWords): Unstated {
  return new Unstated(
    `The text of ${words.card.name} does not say whether it goes for ${card.name}, which came later. Have that monster on the field first, or write "you currently control".`,
    words,
  );
}

/** Where such a leave covers later arrivals, giving it again would do nothing. */
export function repeatedLeave(words: CardWords): Unstated {
  return new Unstated(
    `The text of ${words.card.name} does not say whether it can be used again while it still applies. Use it once in this scenario, or write "you currently control".`,
    words,
  );
}

export function twoClaims({ card }: Piece, words: CardWords): Unstated {
  return new Unstated(
    `It cannot follow a further change of control of ${card.name} while ${words.card.name} gives control of it. Leave out one of the two.`,
  );
}

/** Some cards ask that the victor is still on the field, and some only who controlled it. */
export function fallenVictor({ card }: Piece, watcher: Piece): Unstated {
  return new Unstated(
    `The text of ${watcher.card.name} does not say whether ${card.name} counts though it was destroyed in that battle too. Have it survive the battle in this scenario.`,
  );
}

/** Some cards go by the Level that a monster had as they took it off the field, and some by the one that it has now. */
export function twoLevels({ card }: Piece): Unstated {
  return new Unstated(
    `The text does not say whether it goes by the Level that ${card.name} had on the field. Write "original Level", or "the Level it had on the field".`,
  );
}

export function circularStats(one: Piece, other: Piece): Unstated {
  return new Unstated(
    `The effects of ${one.card.name} and ${other.card.name} each go by an ATK or DEF that the other changes, and the rules do not say where that ends. ` +
      'Leave out one of the two, or write "original ATK".',
  );
}

export function twoWaysPast({ card }: Piece): Unstated {
  return new Unstated(
    `It cannot tell by which effect ${card.name} attacks directly, as each of them changes the damage. Leave out all but one of them.`,
  );
}

/** An effect that only may come to add what it excavates has another outcome, which the ban does not touch. */
export function mayNotSearch(words: CardWords, ban: CardWords): Unstated {
  return new Unstated(
    `The text of ${words.card.name} does not say whether it can be used while ${ban.card.name} keeps it from adding the card that it turns up. ` +
      `Leave ${ban.card.name} out of this scenario.`,
    words,
  );
}

/** Without its target, "destroy that target and all Set cards" could do nothing, or the rest. */
export function restWithoutTarget(words: CardWords): Unstated {
  return new Unstated(
    `The text of ${words.card.name} does not say whether the other cards are affected once its target has gone. Join the two parts with "and if you do" or "also".`,
    words,
  );
}

export function attackLookedBackOn({ card }: Piece): Unstated {
  return new Unstated(
    `It cannot carry this attack over to the end of the Battle Phase, where the effect of ${card.name} asks about it. ` +
      'Write "if this card attacked" or "if this card battled", with nothing after it.',
  );
}

export function lapsedCondition(words: CardWords): Unstated {
  return new Unstated(
    `The text of ${words.card.name} does not say whether its condition must still hold as the effect resolves, and here it no longer does. ` +
      'Put a colon after the condition, and add "to activate and to resolve this effect" if it must.',
    words,
  );
}

export function unmetAlso(words: CardWords): Unstated {
  return new Unstated(
    `The text of ${words.card.name} does not say whether it can be activated while the part after "also" cannot be done. ` +
      'Give that part what it needs in this scenario, or write "also you can".',
    words,
  );
}

/** "Destroy 1 monster, then add 1 monster from your GY": most such cards need one to be there already, and some do not. */
export function suppliesItself(words: CardWords): Unstated {
  return new Unstated(
    `The text of ${words.card.name} does not say whether it can be activated when only its own effect would put a fitting card in the GY. ` +
      'Start with one in the GY in this scenario, or write "then you can".',
    words,
  );
}
