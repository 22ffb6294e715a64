// The plays that make something happen to a card, written with the stock cards.
import type { Card } from '../../core/card';
import { opponent, type Player, type Zone } from '../../core/move';
import { joined, nameOf, prop, type Sketch } from '../sketch';
import { isExtra, isMonster, levelOf, placed } from './board';

/** How the event comes about. All but `alone` put something after it. */
export type Way = 'cost' | 'material' | 'link 2' | 'then' | 'alone';

/** The card that the event happens to. */
export interface Patient {
  readonly card: Card;
  readonly player: Player;
}

export interface Deed {
  readonly stock: string;
  /** Where the card must be. */
  readonly from: Zone;
  /** A trigger whose words do not match is not worth trying. */
  readonly wakes: RegExp;
  /** How the line names the card. */
  readonly clause: 'targeting' | 'choosing' | 'paying';
}

const LEAVES = 'leaves|removed from the field';
const SENT = `sent|GY|Graveyard|${LEAVES}`;
const wakes = (words: string): RegExp => new RegExp(words, 'i');

const EFFECTS: readonly Deed[] = [
  { stock: 'Destroy', from: 'field', wakes: wakes(`destroy|${SENT}`), clause: 'targeting' },
  { stock: 'Banish', from: 'field', wakes: wakes(`banish|removed from play|${LEAVES}`), clause: 'targeting' },
  { stock: 'Bounce', from: 'field', wakes: wakes(`return|hand|${LEAVES}`), clause: 'targeting' },
  { stock: 'Discard', from: 'hand', wakes: wakes(`discard|${SENT}`), clause: 'choosing' },
  { stock: 'Mill', from: 'deck', wakes: wakes(SENT), clause: 'choosing' },
  { stock: 'Summon', from: 'hand', wakes: wakes('Summon'), clause: 'choosing' },
  { stock: 'Revive', from: 'graveyard', wakes: wakes('Summon'), clause: 'targeting' },
  { stock: 'Search', from: 'deck', wakes: wakes('added|add '), clause: 'choosing' },
];

const COSTS: readonly Deed[] = [
  { stock: 'Tribute Cost', from: 'field', wakes: wakes(`Tribute|${SENT}`), clause: 'paying' },
  { stock: 'Discard Cost', from: 'hand', wakes: wakes(`discard|${SENT}`), clause: 'paying' },
  { stock: 'Mill Cost', from: 'deck', wakes: wakes(SENT), clause: 'paying' },
  { stock: 'Banish Cost', from: 'graveyard', wakes: wakes('banish|removed from play'), clause: 'paying' },
];

/** Events that happen to a player, with the fast stock card that makes each. */
const HAPPENINGS: readonly (readonly [RegExp, (player: Player) => string])[] = [
  [/\bdraws?\b/i, (player) => `${player} VERB [Stock Quick Draw]`],
  [/\bgains? (LP|Life)/i, (player) => `${player} VERB [Stock Heal]`],
  [/\bdamage\b/i, (player) => `${opponent(player)} VERB [Stock Burn]`],
];

const FIRST_LINK = 'A activates [Stock Draw]';

function byEffect(deed: Deed, { card, player }: Patient, way: Way): Sketch[] {
  const place = placed(player, deed.from, card);
  const actors = deed.clause === 'targeting' && deed.from === 'field' ? [opponent(player), player] : [player];
  if (!place) return [];
  return actors.map((actor) => {
    const quick = way !== 'cost' && (way === 'link 2' || actor === 'B');
    const stock = `[Stock ${quick ? 'Quick ' : ''}${deed.stock}${way === 'then' ? ' Then' : ''}]`;
    const line = `${actor} ${way === 'link 2' ? 'chains' : 'activates'} ${stock} ${deed.clause} ${nameOf(card)}`;
    return { props: [place], lines: way === 'link 2' ? [FIRST_LINK, line] : [line] };
  });
}

function asMaterial({ card, player }: Patient): Sketch[] {
  if (!isMonster(card)) return [];
  const name = nameOf(card);
  const base = { start: player === 'B' ? 'B main phase 1' : undefined, props: [prop(player, 'field', card.name)] };
  const level = Math.max(4, levelOf(card) + 1);
  const partner = `Stock ${/\bTuner\b/i.test(card.faces[0].typeLine) ? 'Level' : 'Tuner'} ${level - levelOf(card)}`;
  const beside = (other: string, line: string): Sketch =>
    joined(base, { props: [prop(player, 'field', other)], lines: [`${player} ${line}`] });
  return [
    joined(base, { lines: [`${player} normal summons [Stock Level 6] tributing ${name}`] }),
    ...(level <= 10 ? [beside(partner, `synchro summons [Stock Synchro ${level}] using ${name}, [${partner}]`)] : []),
    joined(base, { lines: [`${player} link summons [Stock Link 1] using ${name}`] }),
    joined(beside('Stock Wall', `activates [Stock Fusion Spell] choosing [Stock Fusion], ${name}, [Stock Wall]`), {
      props: [prop(player, 'extra', 'Stock Fusion')],
    }),
  ];
}

/** Stock materials for an Extra Deck monster, by its kind and size. */
function materialsFor(card: Card): { method: string; names: string[] } | undefined {
  const { typeLine } = card.faces[0];
  const level = levelOf(card);
  if (/\bSynchro\b/i.test(typeLine))
    return {
      method: 'synchro',
      names: level > 5 ? ['Stock Tuner 4', `Stock Level ${level - 4}`] : ['Stock Tuner 1', `Stock Level ${level - 1}`],
    };
  if (/\bXyz\b/i.test(typeLine))
    return { method: 'xyz', names: Array<string>(Math.min(5, parseInt(card.faces[0].text) || 2)).fill(`Stock Level ${level}`) };
  const rating = Number(/\bLink\W?(\d)/i.exec(typeLine)?.[1]);
  return rating ? { method: 'link', names: Array<string>(rating).fill('Stock Level 4') } : undefined;
}

/** Summons that start no chain, and one made at Chain Link 2. */
function summons({ card, player }: Patient, condition: string, way: Way): Sketch[] {
  if (!isMonster(card) || !/Summon|flip/i.test(condition)) return [];
  const start = player === 'B' ? 'B main phase 1' : undefined;
  const name = nameOf(card);
  const beside = (names: readonly string[], ...lines: string[]): Sketch => ({
    start,
    props: names.map((each) => prop(player, 'field', each)),
    lines,
  });
  const tributes = ['Stock Level 1', 'Stock Tuner 1'].slice(0, levelOf(card) > 6 ? 2 : levelOf(card) > 4 ? 1 : 0);
  if (way === 'link 2' && !isExtra(card)) {
    const play = beside(tributes, `${player} activates [Stock Draw]`, `${player} chains [Stock Quick Normal Summon] choosing ${name}`);
    return [joined(play, { props: [prop(player, 'hand', card.name)] })];
  }
  const materials = materialsFor(card);
  if (way === 'link 2' && materials) {
    const spell = `[Stock Quick ${materials.method.replace(/^./, (letter) => letter.toUpperCase())} Summon]`;
    const play = beside(materials.names, `${player} activates [Stock Draw]`, `${player} chains ${spell}`);
    return [joined(play, { props: [prop(player, 'extra', card.name)] })];
  }
  if (way !== 'alone') return [];
  if (materials) return [beside(materials.names, `${player} ${materials.method} summons ${name}`)];
  const flip = { start, props: [prop(player, 'field', card.name, 'set')], lines: [`${player} flip summons ${name}`] };
  return [
    ...(/flip/i.test(condition) ? [flip] : []),
    beside(tributes, `${player} normal summons ${name}`),
    beside([], `${player} special summons ${name}`),
  ];
}

/** Plays in which the event that `condition` names may happen to the patient, in that way. */
export function causes(patient: Patient, condition: string, way: Way): Sketch[] {
  if (way === 'material') return wakes(`Tribute|material|${SENT}`).test(condition) ? asMaterial(patient) : [];
  const deeds = (way === 'cost' ? COSTS : EFFECTS).filter((deed) => deed.wakes.test(condition));
  return [...summons(patient, condition, way), ...deeds.flatMap((deed) => byEffect(deed, patient, way))];
}

/** Plays in which a player draws, gains LP or takes damage. */
export function happenings(condition: string, way: Way): Sketch[] {
  if (way !== 'link 2' && way !== 'alone') return [];
  const lines = HAPPENINGS.filter(([words]) => words.test(condition)).flatMap(([, line]) => [line('A'), line('B')]);
  return lines.map((line) => ({
    props: [],
    lines: way === 'alone' ? [line.replace('VERB', 'activates')] : [FIRST_LINK, line.replace('VERB', 'chains')],
  }));
}
