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
  ...stock('A', 'field', 'Stock Knight', 'Stock Elf', 'Stock Golem', 'Stock Hero', 'Plains', 'Island'),
  ...stock('A', 'graveyard', 'Stock Squire', 'Stock Horror', 'Stock Sorcery', 'Stock Equipment', 'Stock Aura', 'Swamp'),
  ...stock('B', 'graveyard', 'Stock Goblin'),
  ...stock('A', 'hand', 'Mountain'),
];

const play = (...lines: string[]): Sketch => ({ props: [], lines });
const onBsTurn = (...lines: string[]): Sketch => ({ ...play(...lines), start: 'B main phase 1' });

function uses({ card, frame, name, ability, text }: Subject): Sketch[] {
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
  const zone = /from your graveyard:|this card from your graveyard/i.test(text) ? 'graveyard' : /discard this card/i.test(text) ? 'hand' : 'field';
  return plays.map((each) => joined({ props: [prop('A', zone, card.faces[frame.face]?.name ?? card.name)] }, each));
}

function triggerings(subject: Subject): Sketch[] {
  const { card, frame, name } = subject;
  const there = (...lines: string[]): Sketch => ({ props: [prop('A', 'field', card.faces[frame.face]?.name ?? card.name)], lines });
  const events: [RegExp, Sketch][] = [
    [/\benters?\b/i, play(`A ${/\bLand\b/.test(card.faces[0].typeLine) ? 'plays' : 'casts'} ${name}`, ...(/\bLand\b/.test(card.faces[0].typeLine) ? [] : ['resolve']))],
    [/\benters?\b|\bcasts?\b/i, there('A casts [Stock Serpent]', ...(/\benters?\b/i.test(conditionOf(subject)) ? ['resolve'] : []))],
    [/\bland\b/i, there('A plays [Mountain]')],
    [/\bdies\b|\bleaves\b|\bgraveyard\b/i, there(`A casts [Stock Destroy] targeting ${name}`, 'resolve')],
    [/\bdies?\b/i, there('A casts [Stock Destroy] targeting [Stock Elf]', 'resolve')],
    [/\battacks?\b/i, there(`A attacks with ${name}`)],
    [/\bcombat damage\b/i, there(`A attacks with ${name}`, 'go to combat damage')],
    [/\bupkeep\b/i, { ...there(), start: 'A upkeep' }],
    [/\bbeginning of combat\b/i, there('go to beginning of combat')],
    [/\bend step\b/i, there('go to end step')],
    [/\bcasts?\b/i, there('A casts [Stock Instant]')],
    [/\bgain life\b/i, there('A casts [Stock Instant]', 'resolve')],
  ];
  return events.filter(([words]) => words.test(conditionOf(subject))).map(([, sketch]) => sketch);
}

/** Sketches that end with the subject on the stack, likeliest first. */
export function openings(subject: Subject, own: readonly Card[]): Sketch[] {
  const kin = suited(own.filter((card) => card !== subject.card && !/Instant|Sorcery/i.test(card.faces[0].typeLine)), subject.text, 1);
  const spares = [...BOARD, ...kin.map((card) => prop('A', /graveyard/i.test(subject.text) ? 'graveyard' : 'field', card.name))];
  return (subject.frame.kind === 'triggered' ? triggerings(subject) : uses(subject)).map((sketch) => {
    const named = (each: Prop): boolean => sketch.lines.some((line) => line.includes(`[${each.name}]`));
    return withSpares(joined(sketch, { props: spares.filter(named) }), spares);
  });
}
