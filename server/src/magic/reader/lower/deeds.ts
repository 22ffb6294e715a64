// Events in which something is done to a card: "you sacrifice a land", "a land is destroyed".
import { type Happening, hasTest, type Selector } from '../../model';
import { subtypeKind } from '../vocabulary/subtypes';
import { narrow, placeOf } from './event-parties';
import { ownedBy } from './nouns';
import type { AbilityScope } from './scope';
import { dealsDamage, playerAttacks, ruledAction } from './triggers';
import { subject } from './verbs';

type Deed = Extract<Happening, { what?: Selector; player: Selector }>['on'] | 'create' | 'attack' | 'mill' | 'pay-life';

export function playerDoes(this: AbilityScope, verbs: readonly Deed[], what: Selector | null): Happening[] {
  // Lands and tokens are never cast.
  const uncast =
    what?.is === 'all' && verbs[0] === 'cast' && this.mentions.about(what)?.nouns.some((noun) => noun === 'land' || noun === 'token');
  if (uncast) this.unclear('spell-or-permanent');
  // Spells are played too, in older wording.
  const nouns = verbs.includes('play-land') && what ? (this.mentions.about(what)?.nouns ?? []) : [];
  if (nouns.some((noun) => noun !== 'land' && noun !== 'card' && subtypeKind(noun) !== 'land')) this.unclear('spell-or-permanent');
  // A spell says where it was cast from. Of the rest, only a land can come from more than one place.
  const from = what && verbs[0] !== 'cast' ? placeOf(this, what) : undefined;
  const misplaced = (verb: string): boolean =>
    verb === 'play-land'
      ? hasTest(what ?? [], 'cast-from')
      : from !== undefined && from !== (verb === 'draw' || verb === 'mill' ? 'deck' : 'hand');
  if (verbs.some(misplaced)) this.unclear('wrong-place');
  // These happen one at a time, so "two or more" must count over some span that is not given.
  if ((this.counting.atLeast ?? 1) > 1 && verbs.some((verb) => verb === 'cast' || verb === 'draw' || verb === 'play-land'))
    this.unclear('event');
  return verbs.map((on): Happening => {
    const { actor: player } = this;
    if (on === 'create') return ruledAction.call(this, on, what);
    if (on === 'attack') return playerAttacks.call(this, what);
    if (on === 'pay-life') return { on: 'lose-life', player, paid: true };
    if (on !== 'mill') return { on, player, ...(what && { what }), ...(on === 'play-land' && from && { from }) } as Happening;
    const card = what ?? this.unclear('event');
    return { on: 'move', who: card.is === 'self' ? card : narrow(this, card, ownedBy(player)), from: 'deck', cause: 'milled' };
  });
}

/** "Is destroyed", "is countered": wherever it then goes. An ability that is countered goes nowhere. */
export function movesBy(this: AbilityScope, cause: 'destroyed' | 'countered'): Happening {
  const who = subject.call(this);
  const from = cause === 'destroyed' ? 'field' : 'stack';
  const { zone, nouns = [] } = this.mentions.about(who) ?? {};
  if (who.is !== 'self' && (zone !== from || nouns.includes('ability'))) this.unclear('wrong-place');
  return { on: 'move', who, from, cause };
}

/** "Is dealt damage by a creature". "It" goes on being the one that was hurt. */
export function hurtBy(this: AbilityScope, combat: boolean | null, source: Selector, excess: unknown): Happening {
  const to = subject.call(this);
  if (this.counting.atLeast) this.unclear('event');
  this.passive = true;
  return this.having({ subject: source }, () => dealsDamage.call(this, combat, to, excess));
}

/** The face that a permanent turns away from does not see that happen, so "when ~ transforms" must say into what. */
export function transforms(this: AbilityScope, into: unknown): Happening {
  const who = subject.call(this);
  return (who.is === 'self') === Boolean(into) ? { on: 'transform', who } : this.unclear(into ? 'event' : 'transforms');
}
