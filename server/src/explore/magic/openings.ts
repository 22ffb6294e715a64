// Plays that put a Magic spell or ability on the stack, with something for it to aim at.
import type { Card } from '../../core/card';
import { joined, prop, withSpares, type Prop, type Sketch } from '../sketch';
import { conditionOf, suited, type Subject } from '../subject';

const stock = (player: Prop['player'], zone: Prop['zone'], ...names: string[]): Prop[] => names.map((name) => prop(player, zone, name));

/** No name is on both sides, so a name alone says whose card it is. The other player's come first: they are the likelier targets. */
const BOARD: readonly Prop[] = [
  ...stock('B', 'field', 'Stock Bear', 'Stock Flyer', 'Stock Wurm', 'Stock Wall', 'Stock Zombie', 'Stock Artifact', 'Stock Enchantment'),
  ...stock('B', 'field', 'Stock Planeswalker', 'Forest'),
  prop('B', 'field', 'Stock Giant', 'tapped'),
  ...stock('A', 'field', 'Stock Knight', 'Stock Elf', 'Stock Altar', 'Stock Hero', 'Plains', 'Island'),
  ...stock('A', 'graveyard', 'Stock Squire', 'Stock Horror', 'Stock Sorcery', 'Stock Equipment', 'Stock Aura', 'Swamp'),
  ...stock('B', 'graveyard', 'Stock Goblin'),
  ...stock('A', 'hand', 'Mountain'),
];

const play = (...lines: string[]): Sketch => ({ props: [], lines });
const onBsTurn = (...lines: string[]): Sketch => ({ ...play(...lines), start: 'B main phase 1' });

/** The subject's card on the battlefield, with the counters that it needs to pay its cost or to stay alive. */
function inPlay({ card, frame, text }: Subject): Prop {
  const face = card.faces[frame.face] ?? card.faces[0];
  const kind = /\bremove \w+ (\S+) counters?\b/i.exec(text)?.[1] ?? (face.toughness === '0' ? '+1/+1' : undefined);
  const spent = /^-(\d+):/.exec(text)?.[1];
  const loyalty = spent !== undefined && Number(spent) > Number(face.loyalty) ? `${spent} loyalty counters` : undefined;
  return prop('A', 'field', face.name, kind ? `5 ${kind} counters` : loyalty);
}

function uses(subject: Subject): Sketch[] {
  const { card, frame, name, ability, text } = subject;
  const cast = frame.kind !== 'activated';
  const x = /\{X\}/.test(cast ? (card.faces[frame.face]?.cost ?? '') : text) ? ' x 2' : '';
  const what = `${cast ? name : ability}${x}`;
  const leads: [RegExp, Sketch][] = [
    [/\bspell\b/i, play('B casts [Stock Instant]')],
    [/\bspell\b/i, onBsTurn('B casts [Stock Merfolk]')],
    [/\battacking\b/i, onBsTurn('B attacks with [Stock Bear]')],
    [/\battacking\b/i, play('A attacks with [Stock Knight]')],
    [/\bblock(ing|ed)\b/i, play('A attacks with [Stock Knight]', 'B blocks [Stock Knight] with [Stock Bear]')],
  ];
  const plays = [
    ...leads.filter(([words]) => words.test(text)).map(([, lead]) => joined(lead, play(`A responds with ${what}`))),
    play(`A ${cast ? 'casts' : 'activates'} ${what}`),
  ];
  if (cast) return plays;
  const places = [inPlay(subject), prop('A', 'hand', card.name), prop('A', 'graveyard', card.name)];
  return places.flatMap((place) => plays.map((each) => joined({ props: [place] }, each)));
}

function triggerings(subject: Subject): Sketch[] {
  const { card, name, text } = subject;
  const there = (...lines: string[]): Sketch => ({ props: [inPlay(subject)], lines });
  const arrives = /\bLand\b/.test(card.faces[0].typeLine)
    ? play(`A plays ${name}`)
    : play(`A casts ${name}${/\bkicked\b/.test(text) ? ' kicked' : ''}`, 'resolve');
  const events: [RegExp, Sketch][] = [
    [/\benters?\b|^I\b/i, arrives],
    [/\benters?\b/i, there('A casts [Stock Golem]', 'resolve')],
    [/\bcasts?\b/i, there('A casts [Stock Golem]')],
    [/\bland\b/i, there('A plays [Mountain]')],
    [/\bdies\b|\bleaves\b|\bgraveyard\b/i, there(`A casts [Stock Destroy] targeting ${name}`, 'resolve')],
    [/\bdies?\b/i, there('A casts [Stock Destroy] targeting [Stock Elf]', 'resolve')],
    [/\battacks?\b/i, there(`A attacks with ${name}`)],
    [/\battacks?\b/i, there(`A attacks with ${name}, [Stock Knight]`)],
    [/\bdiscards?\b/i, there('A casts [Stock Discard Cost] discarding [Mountain]')],
    [/\bcombat damage\b/i, there(`A attacks with ${name}`, 'go to combat damage')],
    [/\bupkeep\b/i, { ...there(), start: 'A upkeep' }],
    [/\bbeginning of combat\b/i, there('go to beginning of combat')],
    [/\bend step\b/i, there('go to end step')],
    [/\bcasts?\b/i, there('A casts [Stock Instant]')],
    [/\bgain life\b/i, there('A casts [Stock Instant]', 'resolve')],
  ];
  const fitting = events.filter(([words]) => words.test(conditionOf(subject)));
  // A keyword does not spell out its event, so the commonest ones are tried.
  return (fitting.length > 0 ? fitting : events).map(([, sketch]) => sketch);
}

/** Sketches that end with the subject on the stack, likeliest first. */
export function openings(subject: Subject, own: readonly Card[]): Sketch[] {
  const kin = suited(
    own.filter((card) => card !== subject.card && !/Instant|Sorcery/i.test(card.faces[0].typeLine)),
    subject.text,
    1,
  );
  const spares = [...BOARD, ...kin.map((card) => prop('A', /graveyard/i.test(subject.text) ? 'graveyard' : 'field', card.name))];
  return (subject.frame.kind === 'triggered' ? triggerings(subject) : uses(subject)).map((sketch) => {
    const named = (each: Prop): boolean => sketch.lines.some((line) => line.includes(`[${each.name}]`));
    return withSpares(joined(sketch, { props: spares.filter(named) }), spares);
  });
}
