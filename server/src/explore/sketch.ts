// A line of play before it is known to work, and its form as scenario text.
import type { Card, GameId } from '../core/card';
import { PLAYERS, type Player, type Zone } from '../core/move';
import { ZONE_WORDS, bracketed } from '../document';

export interface Prop {
  readonly player: Player;
  readonly zone: Zone;
  readonly name: string;
  readonly marks?: string;
  /** The name of the card on the field that it is attached to. */
  readonly host?: string;
  /** Put there in case the play needs it, and taken away again if it does not. */
  readonly spare?: boolean;
  /** Tells a spare from another card of its name. */
  readonly label?: string;
}

export interface Sketch {
  /** What a `start:` line would say. */
  readonly start?: string;
  /** The names of the cards whose unread text is assumed away. */
  readonly assumed?: readonly string[];
  readonly props: readonly Prop[];
  /** Plays, answers and expectations. The sketch works when it passes. */
  readonly lines: readonly string[];
}

export const prop = (player: Player, zone: Zone, name: string, marks?: string): Prop => ({ player, zone, name, marks });

/** The name by which a scenario means one face of a card. */
export const nameOf = (card: Card, face = 0): string => bracketed(card.faces[face]?.name ?? card.name);

/** Sketches played one after the other, on one board. */
export function joined(...sketches: readonly Partial<Sketch>[]): Sketch {
  return {
    start: sketches.find((sketch) => sketch.start)?.start,
    assumed: [...new Set(sketches.flatMap((sketch) => sketch.assumed ?? []))],
    props: sketches.flatMap((sketch) => sketch.props ?? []),
    lines: sketches.flatMap((sketch) => sketch.lines ?? []),
  };
}

/** Adds cards that the play may turn out to need. One whose name is taken gets a label, and one whose host is absent is left out. */
export function withSpares(sketch: Sketch, spares: readonly Prop[]): Sketch {
  const props = [...sketch.props];
  for (const spare of spares) {
    const copies = props.filter((other) => other.name === spare.name);
    if (copies.some((copy) => copy.player === spare.player && copy.zone === spare.zone && copy.host === spare.host)) continue;
    if (spare.host && !props.some(({ name, zone }) => name === spare.host && zone === 'field')) continue;
    const taken = copies.length > 0 || sketch.lines.some((line) => line.includes(bracketed(spare.name)));
    props.push({ ...spare, spare: true, label: taken ? `other ${props.filter((other) => other.label).length + 1}` : undefined });
  }
  return { ...sketch, props };
}

function entryOf({ name, marks, host, label }: Prop): string {
  const all = [marks, host && `attached to ${bracketed(host)}`, label && `as ${label}`].filter(Boolean).join(', ');
  return `${bracketed(name)}${all ? ` (${all})` : ''}`;
}

export function setupLines({ start, props, assumed = [] }: Sketch, game: GameId): string[] {
  const zones = PLAYERS.flatMap((player) =>
    Object.entries(ZONE_WORDS[game]).flatMap(([zone, word]) => {
      const entries = props.filter((each) => each.player === player && each.zone === zone).map(entryOf);
      return entries.length > 0 ? [`${player} ${word}: ${entries.join(', ')}`] : [];
    }),
  );
  return [...(start ? [`start: ${start}`] : []), ...zones, ...assumed.map((name) => `assume ${bracketed(name)} has no other effect`)];
}

/** The sketch as a `scenario` block, with a comment under its title where there is something to say. */
export function scenarioText(title: string, sketch: Sketch, game: GameId, comment?: string): string {
  const comments = comment?.match(/\S.{0,110}(?=\s|$)/g)?.map((part) => `# ${part}`) ?? [];
  return [`scenario ${title}`, ...[...comments, ...setupLines(sketch, game), ...sketch.lines].map((line) => `  ${line}`)].join('\n');
}
