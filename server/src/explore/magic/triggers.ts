// Plays that set off a Magic trigger.
import type { Card } from '../../core/card';
import type { MagicStep } from '../../core/move';
import { type Ability, type Characteristics, type Happening, someNode, walk } from '../../magic/model';
import { joined, nameOf, prop, type Sketch } from '../sketch';
import type { Subject } from '../subject';
import { eventsOf, namesZone } from './aims';
import { inPlay, play, SUPPLIED } from './staging';

/** The line that casts the subject's card, paying the cost that its trigger asks about. */
function castOf({ card, frame, name }: Subject, abilities: readonly Ability[]): string {
  const asked = new Set<string>();
  walk(abilities, { amount: (amount) => amount.amount === 'paid' && asked.add(amount.keyword) });
  const paying = [...asked].map((keyword) => (keyword === 'kicker' ? ' kicked' : ` with ${keyword}`)).join('');
  return `A casts ${name}${paying}${card.faces[frame.face]?.cost?.includes('{X}') ? ' x 2' : ''}`;
}

type Raising = readonly [fits: (event: Happening) => boolean, sketch: Sketch];

/** Plays that may set off a trigger, likeliest first. */
export function triggerings(subject: Subject, abilities: readonly Ability[], face: Characteristics, kin: readonly Card[]): Sketch[] {
  const { name } = subject;
  const there = (...lines: string[]): Sketch => ({ props: [inPlay(subject, abilities)], lines });
  const cast = castOf(subject, abilities);
  const arrives = face.types.includes('land') ? play(`A plays ${name}`) : play(cast, 'resolve');
  const attacks = (...others: string[]): Sketch => {
    const line = (first: string): string => `A attacks with ${[first, ...others].join(', ')}`;
    const crew = face.abilities.find(({ keyword }) => keyword === 'crew')?.number;
    if (crew) return there(`A activates ${name} ability ${crew} paying [Stock Serpent]`, 'resolve', line(name));
    if (face.types.includes('creature')) return there(line(name));
    const worn = face.subtypes.some((each) => each === 'Equipment' || each === 'Aura') ? 'attached to [Stock Serpent]' : undefined;
    return { props: [{ ...inPlay(subject, abilities), marks: worn }], lines: [line('[Stock Serpent]')] };
  };
  const chapters = abilities.flatMap((each) => (each.kind === 'triggered' && (each.chapter ?? 0) > 1 ? [each.chapter ?? 0] : []));
  const on =
    (...kinds: readonly Happening['on'][]) =>
    (event: Happening): boolean =>
      kinds.includes(event.on);
  const enters = (event: Happening): boolean => event.on === 'move' && event.to === 'field';
  const leaves = (event: Happening): boolean => event.on === 'move' && event.to !== 'field';
  const step =
    (which: MagicStep) =>
    (event: Happening): boolean =>
      event.on === 'step' && event.step === which;
  const raisings: readonly Raising[] = [
    ...chapters.map((chapter): Raising => {
      const saga = { ...inPlay(subject, abilities), marks: `${chapter - 1} lore counters` };
      return [on('counters'), { start: 'A draw step', props: [saga], lines: ['go to main phase 1'] }];
    }),
    [(event) => enters(event) || event.on === 'counters' || event.on === 'unlock', arrives],
    [enters, there('A casts [Stock Golem]', 'resolve')],
    [enters, there('A casts [Stock Merfolk]', 'resolve')],
    ...kin.slice(0, 2).map((card): Raising => [enters, there(`A casts ${nameOf(card)}`, 'resolve')]),
    [enters, joined(there(), SUPPLIED)],
    [(event) => enters(event) && namesZone(abilities, 'stack'), play('B casts [Stock Instant]', `A responds with ${name}`, 'resolve')],
    [(event) => event.on === 'cast' && event.what?.is === 'self', play(cast)],
    [on('cast'), there('A casts [Stock Golem]')],
    [(event) => enters(event) || event.on === 'play-land', there('A plays [Mountain]')],
    [leaves, there(`A casts [Stock Destroy] targeting ${name}`, 'resolve')],
    [leaves, there('A casts [Stock Destroy] targeting [Stock Elf]', 'resolve')],
    [leaves, there('A casts [Stock Destroy] targeting [Stock Bear]', 'resolve')],
    [on('attack', 'tap'), attacks()],
    [on('attack', 'tap'), attacks('[Stock Knight]')],
    [on('attack'), there('A attacks with [Stock Knight]')],
    [on('attack'), attacks('[Stock Knight]', '[Stock Elf]', '[Stock Hero]')],
    [on('blocked'), there(`A attacks with ${name}`, `B blocks ${name} with [Stock Bear]`)],
    [on('block'), { ...there('B attacks with [Stock Bear]', `A blocks [Stock Bear] with ${name}`), start: 'B main phase 1' }],
    [on('unblocked'), there(`A attacks with ${name}`, 'go to declare blockers')],
    [on('discard'), there('A casts [Stock Discard Cost] discarding [Mountain]')],
    [on('damage', 'marked'), joined(attacks(), play('go to combat damage'))],
    [on('marked'), joined(attacks(), play('go to combat damage', 'resolve'))],
    [on('damage'), there(`B casts [Stock Burn] targeting ${name}`, 'resolve')],
    [on('damage', 'lose-life'), there('A attacks with [Stock Knight]', 'go to combat damage')],
    [on('targeted'), there(`A casts [Stock Destroy] targeting ${name}`)],
    [on('crime'), there('A casts [Stock Destroy] targeting [Stock Zombie]')],
    [step('upkeep'), { ...there(), start: 'A upkeep' }],
    [step('beginning of combat'), there('go to beginning of combat')],
    [step('main phase 2'), there('go to main phase 2')],
    [step('end step'), there('go to end step')],
    [on('cast'), there('A casts [Stock Instant]')],
    [on('cast'), there('B casts [Stock Instant]')],
    [on('cast'), there('A casts [Stock Instant]', 'resolve', 'A casts [Stock Golem]')],
    [on('scry', 'surveil', 'draw', 'lose-life'), there('A casts [Stock Foresight]', 'resolve')],
    [on('counters'), there(`A casts [Stock Grow] targeting ${name}`, 'resolve')],
    [on('counters'), there('A casts [Stock Grow] targeting [Stock Knight]', 'resolve')],
    [on('counters'), joined(there(), SUPPLIED)],
    [on('cycle'), { props: [prop('A', 'hand', subject.card.name)], lines: [`A activates ${name} with cycling`] }],
    [on('sacrifice'), there('A casts [Stock Sacrifice Cost] sacrificing [Stock Elf]')],
    ...['Clue', 'Food'].map((token): Raising => [on('sacrifice'), joined(there(), SUPPLIED, play(`A activates [${token} Token]`))]),
    [on('gain-life'), there('A casts [Stock Instant]', 'resolve')],
  ];
  const events = eventsOf(abilities);
  const plays = raisings.filter(([fits]) => events.length === 0 || events.some(fits)).map(([, sketch]) => sketch);
  // What asks about earlier in the turn is most often met by an attack.
  const looksBack = someNode(abilities, { amount: ({ amount }) => amount === 'history' });
  const raid = play('A attacks with [Stock Knight]', 'go to main phase 2');
  return looksBack ? [...plays, ...plays.flatMap((each) => (each.start ? [] : [joined(raid, each)]))] : plays;
}
