// Where unread text could matter, the game stops with `Unknown`. The reader says how far each piece of it reaches.
import { Unknown } from '../../../core/finding';
import type { Player } from '../../../core/move';
import { covers } from '../../../core/reading';
import {
  type Ability,
  type Aspect,
  type EventKind,
  type ModelPart,
  type OwnAspect,
  type Reach,
  type SharedAspect,
  type Step,
  type UnreadAbility,
  type Zone,
  walk,
} from '../../model';
import type { GameObject, Held, Piece, Text, View } from '../state/state';
import { abilitiesOf, wordsOf } from '../state/views';
import { quoted, verbatim } from './words';
import type { World } from './world';

/** What is going on, for text that is in that zone. An emblem's text is in none, and always works. */
type Situation = { readonly zone: Zone | undefined } & ({ readonly aspect: Aspect } | { readonly event: EventKind });

export function mayMatter(reach: Reach, situation: Situation): boolean {
  if (situation.zone !== undefined && !covers(reach.zones, situation.zone)) return false;
  return 'aspect' in situation ? covers(reach.affects, situation.aspect) : covers(reach.events, situation.event);
}

export const zoneOf = ({ piece, zone }: GameObject): Zone | undefined => (piece.kind === 'emblem' ? undefined : zone);

/** Completes "that text…", for each thing that it could change. */
const BEARINGS: Readonly<Record<Aspect, string>> = {
  'resolving': 'resolves',
  'announcing': 'could change how it is played or what it targets',
  'option': 'could be what this line asks for',
  'arriving': 'could change how it enters',
  'characteristics': 'could apply',
  'casting': 'could change what may be cast or played',
  'activating': 'could change what may be activated',
  'pricing': 'could change what must be paid',
  'mana': 'could make the mana that is needed',
  'countering': 'could change what happens on the stack',
  'targeting': 'could change what may be targeted',
  'attacking': 'could change the attack',
  'must-attack': 'could force an attack',
  'blocking': 'could change the blocks',
  'damage': 'could change the damage',
  'life': 'could change a life total',
  'drawing': 'could change the draw',
  'moving': 'could change where a card goes',
  'entering': 'could change how a permanent enters',
  'counters': 'could change the counters',
  'untapping': 'could change what untaps',
  'attaching': 'could change what is attached',
};

/** The end of what can be known: `what` says how the text came to matter. */
export function unreadText(view: Pick<View, 'name'>, text: Text, { at }: Pick<Ability, 'at'>, what: string): Unknown {
  const words = wordsOf(text, at);
  return new Unknown(`It cannot read ${quoted(words)} on ${view.name}, and that text ${what} here.`, words);
}

/** Whether the scenario says that this card's unread text does nothing. */
export const isAssumed = (world: World, { card }: Text): boolean => world.state.assumed.has(card);

/** The unread abilities of an object that the scenario does not assume away. */
export function unreadOn(world: World, view: Pick<View, 'abilities'>): Held<UnreadAbility>[] {
  return abilitiesOf(view, 'unread').filter(({ text }) => !isAssumed(world, text));
}

/** Every unread ability in the game, with the object that has it. */
function allUnread(world: World): NonNullable<World['sheet']['unread']> {
  const { sheet } = world;
  return (sheet.unread ??= [...world.state.objects.values()]
    .filter(({ id, piece }) => !piece.plain || sheet.views.has(id))
    .map(({ id }) => world.view(id))
    .flatMap((view) => unreadOn(world, view).map((held) => ({ view, held }))));
}

/** Stops if any card's unread text could change this. */
export function doubt(world: World, aspect: SharedAspect): void {
  const found = allUnread(world).find(({ view, held }) => mayMatter(held.ability.reach, { zone: zoneOf(view.object), aspect }));
  if (found) throw unreadText(found.view, found.held.text, found.held.ability, BEARINGS[aspect]);
}

/** Stops if this object's own unread abilities could change this, from where it is or is taken to be. */
export function doubtOwn(world: World, view: View, aspect: Aspect, zone = zoneOf(view.object)): void {
  const found = unreadOn(world, view).find(({ ability }) => mayMatter(ability.reach, { zone, aspect }));
  if (found) throw unreadText(view, found.text, found.ability, BEARINGS[aspect]);
}

type Hole = Step & { do: 'unread' };
const holes = new WeakMap<object, readonly Hole[]>();

export function holesIn(part: ModelPart & object): readonly Hole[] {
  let known = holes.get(part);
  if (!known) {
    const found: Hole[] = [];
    walk(part, { step: (step) => step.do === 'unread' && found.push(step) });
    holes.set(part, (known = found));
  }
  return known;
}

/** Stops if a hole among these steps of a spell or ability could change this. */
export function doubtHoles(world: World, view: Pick<View, 'name'>, text: Text, steps: readonly Step[], aspect: OwnAspect | 'mana'): void {
  // One inside a step waits until that step runs, but may hold a limit on the whole ability.
  const candidates = aspect === 'resolving' ? steps.filter((step) => step.do === 'unread') : holesIn(steps);
  const hole = candidates.find(({ reach }) => mayMatter(reach, { zone: 'stack', aspect }));
  if (hole && !isAssumed(world, text)) throw unreadText(view, text, hole, BEARINGS[aspect]);
}

/** Before a spell is cast, or refused. */
export function doubtCasting(world: World, spell: View): void {
  doubt(world, 'casting');
  doubtOwn(world, spell, 'casting');
  doubtOwn(world, spell, 'announcing');
  for (const { ability, text } of abilitiesOf(spell, 'spell')) doubtHoles(world, spell, text, ability.body.steps, 'announcing');
  // What an Aura targets is in its text.
  if (!spell.subtypes.includes('aura') || abilitiesOf(spell, 'enchant').length > 0) return;
  doubtOwn(world, spell, 'announcing', 'field');
  throw new Unknown(
    `${spell.name} is an Aura, but Fizzle finds nothing in its text that says what it can enchant. Add a line such as “Enchant creature”.`,
  );
}

/** Before a cost is refused for want of mana. A permanent other than a land is tapped for mana only by a line of its own. */
export function doubtMana(world: World, player: Player): void {
  if (world.buying?.kind === 'spells') doubtOwn(world, world.buying.view, 'mana');
  for (const view of world.views('field')) {
    const usable = view.controller === player && view.types.includes('land') && !view.object.tapped;
    const abilities = view.abilities.filter(({ ability }) => usable || (ability.kind === 'unread' && ability.frame !== 'activated'));
    doubtOwn(world, { ...view, abilities }, 'mana');
    for (const { ability, text } of view.abilities) {
      const bonus = ability.kind === 'triggered' && ability.trigger.events.some(({ on }) => on === 'tap-for-mana');
      if (bonus || (usable && ability.kind === 'activated')) doubtHoles(world, view, text, ability.body.steps, 'mana');
    }
  }
}

/** Text that applies by itself, or waits for a state, could change anything for as long as it is where it works. */
export function doubtStanding(world: World): void {
  for (const zone of ['field', 'command'] as const) for (const id of world.state.zones[zone]) refuseFaulty(world.object(id).piece);
  doubt(world, 'characteristics');
  const waiting = allUnread(world).find(
    ({ view, held: { ability } }) => !ability.trigger && mayMatter(ability.reach, { zone: zoneOf(view.object), event: 'state' }),
  );
  if (waiting) throw unreadText(waiting.view, waiting.held.text, waiting.held.ability, 'could trigger');
}

/** The unread text that could change an object's own characteristics where it is. */
export function doubtAbout(world: World, view: View): string | undefined {
  const zone = zoneOf(view.object);
  const held = unreadOn(world, view).find(({ ability }) => mayMatter(ability.reach, { zone, aspect: 'characteristics' }));
  return held && verbatim(held.text, held.ability.at);
}

export function refuseFaulty(piece: Piece): void {
  if (piece.fault) throw new Unknown(`It cannot play ${piece.forms[0].printed.name}: ${piece.fault}`);
}
