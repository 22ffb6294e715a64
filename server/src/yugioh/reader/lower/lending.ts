import { type Ability, type Change, walk } from '../../model';
import { outline } from '../syntax/outline';
import type { Sentence } from '../syntax/sentences';
import { Attempt, type Box } from './attempt';
import { abilitiesOf, readBox } from './box';

// Bullets that are effects for another monster: "An Xyz Monster that has this card as material gains this effect."

export const lends = (abilities: readonly Ability[]): boolean => walk('ability', abilities, { change: ({ it }) => it === 'gains' });

/** Such a bullet is read as if it were printed on the monster that gets it. */
export function borrowersBox(box: Box): Box {
  const kinds = ['monster', 'effect'] as const;
  const card = { ...box.card, printed: { ...box.card.printed, kinds }, implied: undefined, materials: undefined };
  return { ...box, card, kinds, usual: ['monster'] };
}

/** The same, for a card that has them while it is an Equip Card. A Trap's own stay as fast as a Trap's are. */
function equipBox(box: Box): Box {
  const kinds = box.kinds.includes('trap') ? (['trap', 'continuous'] as const) : (['spell', 'continuous'] as const);
  const card = { ...box.card, printed: { ...box.card.printed, kinds }, implied: { ref: 'equipped' } as const, materials: undefined };
  return { ...box, card, kinds, usual: ['spell-trap'] };
}

/** The monster loses what it was given as it leaves the field. */
export const canBeLent = (ability: Ability): boolean => ability.kind !== 'unread' && ability.from.every((area) => area === 'monster');

export function lending(ability: Ability, abilities: readonly Ability[]): Ability {
  const filled = (change: Change): Change => (change.it === 'gains' ? { ...change, abilities } : change);
  if (ability.kind === 'continuous')
    return { ...ability, standings: ability.standings.map((each) => ('change' in each ? { ...each, change: filled(each.change) } : each)) };
  return ability.kind === 'rule' && ability.rule.it === 'endows'
    ? { ...ability, rule: { ...ability.rule, changes: ability.rule.changes.map(filled) } }
    : ability;
}

/** The bullets under an effect that gives them to a monster as it resolves. Their faults are that effect's. */
export function readLent(bullets: readonly (readonly Sentence[])[], attempt: Attempt, asEquip = false): Ability[] {
  const box = asEquip ? equipBox(attempt.box) : borrowersBox(attempt.box);
  const fits = (ability: Ability): boolean =>
    asEquip ? ability.kind !== 'unread' && ability.from.every((area) => area === 'spell-trap' || area === 'field') : canBeLent(ability);
  const sentences = bullets.flat().map((sentence) => ({ ...sentence, bullet: false }));
  const read = readBox(outline(sentences, box.kinds, '', true), box, true);
  attempt.faults.push(...read.entries.flatMap(({ faults }) => faults));
  // What is equipped by an effect is not activated.
  const abilities = abilitiesOf(read).filter((ability) => ability.kind !== 'activation' || ability.steps.length > 0);
  if (sentences[0] && !abilities.every(fits)) attempt.doubt('where-it-works', sentences[0]);
  return abilities;
}
