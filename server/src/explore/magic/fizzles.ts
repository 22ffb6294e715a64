import type { Board } from '../../core/board';
import type { Card } from '../../core/card';
import { PLAYERS, type Player } from '../../core/move';
import { listed } from '../../core/text';
import { bracketed } from '../../document';
import type { Found, Search } from '../search';
import { joined, prop, scenarioText, type Sketch } from '../sketch';
import type { Shown, Subject } from '../subject';
import { abilitiesOf, bodiesOf } from './aims';
import type { Table } from '../../scenario';
import { openings } from './openings';

/** Something that the subject aims at: a player, or a card with its controller. */
interface Aim {
  readonly player: Player;
  readonly name?: string;
}

interface Way {
  readonly words: string;
  /** The stock instants that might do it, and who casts each: the other player, or whoever controls the target. */
  readonly answers: readonly (readonly [stock: string, by: 'B' | 'A' | 'controller'])[];
  /** The target is still where it was. */
  readonly stays?: boolean;
}

const WAYS: readonly Way[] = [
  {
    words: 'leaves',
    answers: [
      ['Bounce', 'B'],
      ['Grave Exile', 'B'],
      ['Counterspell', 'B'],
    ],
  },
  { words: 'comes back as a new object', answers: [['Blink', 'controller']] },
  {
    words: 'gains hexproof',
    answers: [
      ['Hexproof', 'B'],
      ['Player Hexproof', 'B'],
    ],
  },
  { words: 'gains shroud', answers: [['Shroud', 'B']] },
  { words: 'gains protection', answers: [['Protection', 'controller']] },
  {
    words: 'no longer fits',
    answers: [
      ['Untap', 'B'],
      ['Tap', 'B'],
      ['Pump', 'B'],
      ['Shrink', 'B'],
      ['Wings', 'B'],
      ['Steal', 'B'],
      ['Steal', 'A'],
    ],
    stays: true,
  },
];

const COLORS = { W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green' };

/** The subject's targets in a play where it resolves, read from the log. */
function aimsOf({ sketch, result }: Found, subject: Subject): Aim[] {
  const { events } = result;
  const object = events.findIndex(
    (event) => event.kind === 'object' && bracketed(event.card.name) === subject.name && event.card.effect === subject.frame.number,
  );
  const texts = events.filter((event) => event.kind === 'target' && event.parent === object).map((event) => event.text);
  const spells = events.flatMap((event, index) =>
    event.kind === 'object' && index !== object ? [{ player: event.card.holder, name: event.card.name }] : [],
  );
  const cards = [...sketch.props, ...spells].filter(({ name }) => texts.some((text) => text.includes(name)));
  const players = PLAYERS.filter((player) => texts.some((text) => new RegExp(`\\b${player}(?![\\w'])`).test(text)));
  return [...new Map(cards.map(({ player, name }) => [name, { player, name }])).values(), ...players.map((player) => ({ player }))];
}

/** Responses that take each of these targets away with one stock instant. */
function responses(aims: readonly Aim[], [stock, by]: Way['answers'][number]): Sketch | undefined {
  if (aims.some((aim) => (aim.name === undefined) !== (stock === 'Player Hexproof'))) return undefined;
  const caster = (aim: Aim): Player => (by === 'controller' ? aim.player : by);
  return {
    props: aims.length > 1 ? aims.map((aim) => prop(caster(aim), 'hand', `Stock ${stock}`)) : [],
    lines: aims.map(
      (aim) => `${caster(aim)} responds with [Stock ${stock}]${aim.name === undefined ? '' : ` targeting ${bracketed(aim.name)}`}`,
    ),
  };
}

/** Expectations that show what else did not happen: totals that the subject would have changed, and did not. */
function losses(before: Board | undefined, resolved: Board | undefined, fizzled: Board | undefined): string[] {
  if (!before || !resolved || !fizzled) return [];
  const totals = (board: Board): string[] =>
    PLAYERS.flatMap((player) => [
      `${player} life ${board.players[player].life}`,
      `${player} library ${board.cards.filter((card) => card.zone === 'deck' && card.holder === player).length}`,
    ]);
  const [start, good] = [totals(before), totals(resolved)];
  return totals(fizzled).flatMap((total, index) => {
    if (total === good[index] || total !== start[index]) return [];
    const [player, what] = total.split(' ');
    // Nobody counts a library; a draw that was lost shows in the hand.
    return [
      `expect ${what === 'life' ? total : `${player} hand ${fizzled.cards.filter((card) => card.zone === 'hand' && card.holder === player).length}`}`,
    ];
  });
}

/** The modes that target, as a scenario would choose them. */
const targetedModes = (subject: Subject, table: Table): string[] =>
  bodiesOf(abilitiesOf(subject, table)).flatMap(
    ({ modes }) => modes?.options.flatMap(({ targets }, index) => (targets.length > 0 ? `mode ${index + 1}` : [])) ?? [],
  );

/** A short play in which the subject has targets and nobody answers it. */
function unanswered(subject: Subject, own: readonly Card[], search: Search): Found | undefined {
  const favoured = [...targetedModes(subject, search.table), '[Stock Bear]', 'targeting B', 'targets B'];
  for (const opening of openings(subject, own, search.table)) {
    const found = search.complete(opening, favoured);
    const aims = found ? aimsOf(found, subject) : [];
    if (!found || aims.length === 0) continue;
    const props = found.sketch.props.map((each) => (aims.some((aim) => aim.name === each.name) ? { ...each, spare: false } : each));
    return search.trim({ ...found, sketch: { ...found.sketch, props } }, (trimmed) => aimsOf(trimmed, subject).length === aims.length);
  }
  return undefined;
}

/** A spell that fizzles asks nothing as it resolves, so those answers would be left over. */
function withoutLateAnswers(sketch: Sketch): Sketch {
  const lines = sketch.lines
    .filter((line) => !/^(coin|die):|^[AB] chooses (?!mode)/.test(line))
    .map((line) => line.replace(/ choosing .*/, ''));
  return { ...sketch, lines };
}

/** One scenario for each way that a spell or ability is found to fizzle, and one in which it loses only some targets. */
export function showFizzles(subject: Subject, own: readonly Card[], search: Search): { shown: Shown[]; notes: string[] } {
  const base = unanswered(subject, own, search);
  if (!base)
    return { shown: [], notes: [`A short search found no play in which ${subject.title} has a target, so none in which it fizzles.`] };

  const { result } = base;
  const aims = aimsOf(base, subject);
  const opening = withoutLateAnswers(base.sketch);
  const colors = Object.entries(COLORS).flatMap(([letter, color]) => (subject.card.faces[0].cost?.includes(letter) ? [color] : []));
  const show = (title: string, lost: readonly Aim[], way: Way, claim: string): Shown[] => {
    const stays = way.stays ? lost.flatMap((aim) => (aim.name === undefined ? [] : [`expect ${bracketed(aim.name)} on battlefield`])) : [];
    const plays = way.answers.flatMap((answer) => responses(lost, answer) ?? []);
    const found = search.first(
      plays.map((play) => joined(opening, play, { lines: [`expect ${subject.ability} ${claim}`, ...stays] })),
      colors,
    );
    if (!found) return [];
    const lines = losses(result.lines[0]?.match?.board(), result.end?.board(), found.result.end?.board());
    const reason = found.result.events.find((event) => event.finding?.code.endsWith('fizzle'))?.finding?.message;
    return [{ title, text: scenarioText(title, (search.passing(joined(found.sketch, { lines })) ?? found).sketch, 'magic', reason) }];
  };

  const found = WAYS.map((way) =>
    show(`${subject.title} fizzles when ${aims.length > 1 ? 'each' : 'its'} target ${way.words}`, aims, way, 'fizzles'),
  );
  const partly =
    aims.length > 1 && WAYS[0]
      ? show(`${subject.title} partly resolves when one target leaves`, aims.slice(0, 1), WAYS[0], 'partly resolves')
      : [];
  const missing = WAYS.filter((_, index) => found[index]?.length === 0).map((way) => way.words);
  const notes =
    missing.length > 0
      ? [`A short search found no play in which ${subject.title} fizzles because its target ${listed(missing, 'or')}.`]
      : [];
  return { shown: [...found.flat(), ...partly], notes };
}
