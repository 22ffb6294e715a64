import type { Card, GameId } from '../../core/card';
import { type Range, wordsAt } from '../../core/place';
import type { AbilityKind, Frame, Part, Reading } from '../../core/reading';
import type { CardBlock } from '../../document';
import type { Table } from '../../scenario/result';
import { readingOf } from '../check/cards';
import { ownCorrections } from '../check/unread';
import type { BlockOf } from '../project/source';
import type { CardPreview, CardReading, Note, TextMark } from '../types';

const KIND_TITLES: Readonly<Record<AbilityKind, string>> = {
  'spell': 'Spell ability',
  'activated': 'Activated ability',
  'triggered': 'Triggered ability',
  'static': 'Static ability',
  'activation': 'Card activation',
  'ignition': 'Ignition Effect',
  'quick': 'Quick Effect',
  'trigger-optional': 'Optional Trigger Effect',
  'trigger-mandatory': 'Mandatory Trigger Effect',
  'flip': 'Flip Effect',
  'continuous': 'Continuous Effect',
  'other': 'Condition or unclassified effect',
};

export function titleOf(frame: Frame, game: GameId): string {
  const number = frame.number === undefined ? [] : [`${game === 'magic' ? 'ability' : 'effect'} ${frame.number}`];
  return [KIND_TITLES[frame.kind], ...(frame.spellSpeed ? [`Spell Speed ${frame.spellSpeed}`] : []), ...number].join(' · ');
}

const canFizzle = (frame: Frame, game: GameId): boolean => game === 'magic' && frame.targets && frame.kind !== 'static';

/** What a designer most wants to know of an ability. */
export function notesOn(frame: Frame, game: GameId): Note[] {
  const notes: Note[] = [];
  const note = (headline: string, reason: string, risk = false): void => void notes.push({ headline, reason, risk });
  if (frame.canMissTiming)
    note('Can miss the timing', 'It is optional and says “When”, so its event must be the last thing that happened.', true);
  else if (frame.kind === 'trigger-mandatory') note('Cannot miss the timing', 'It is mandatory.');
  else if (frame.kind === 'trigger-optional') note('Cannot miss the timing', 'It says “If”, or answers a moment that nothing can follow.');
  if (canFizzle(frame, game))
    note('Can fizzle', 'If all its targets are illegal when it would resolve, none of it happens (608.2b).', true);
  else if (game === 'magic' && frame.kind !== 'static' && frame.playable) note('Cannot fizzle', 'It has no target.');
  else if (game === 'yugioh' && frame.targets) note('Targets', 'They are chosen on activation, and can be lost before it resolves.');
  if (!frame.playable) note('Not fully understood', 'Fizzle cannot play it, so a scenario in which it matters is marked unknown.', true);
  return notes;
}

const INNER_ROLES: readonly Part['role'][] = ['target', 'conjunction', 'reminder'];

/** One face's parts, flattened: where two overlap, the more particular one shows. */
export function marksOf(reading: Reading, face: number, unread: readonly Range[] = []): TextMark[] {
  const frames = reading.abilities.filter((frame) => frame.face === face);
  const parts = frames.flatMap((frame) => frame.parts);
  const layers: TextMark[] = [
    ...parts.filter((part) => !INNER_ROLES.includes(part.role)),
    ...parts.filter((part) => INNER_ROLES.includes(part.role)),
    ...frames.flatMap(({ triggerWord }) => (triggerWord ? [{ ...triggerWord, role: 'timing' as const }] : [])),
    ...unread.map((words) => ({ ...words, role: 'unread' as const })),
  ];
  const edges = [...new Set(layers.flatMap(({ start, end }) => [start, end]))].sort((first, second) => first - second);
  return edges.flatMap((start, index) => {
    const role = layers.findLast((layer) => layer.start <= start && start < layer.end)?.role;
    return role ? [{ start, end: edges[index + 1] ?? start, role }] : [];
  });
}

export function previewOf(card: Card, table: Table): CardPreview {
  const reading = readingOf(card, table);
  const faces = card.faces.map((face, index) => ({
    ...face,
    marks: marksOf(
      reading,
      index,
      reading.unread.filter((unread) => unread.face === index).map((unread) => unread.words),
    ),
    abilities: reading.abilities
      .filter((frame) => frame.face === index)
      .map((frame) => ({ start: frame.start, end: frame.end, title: titleOf(frame, card.game), notes: notesOn(frame, card.game) })),
  }));
  return { game: card.game, name: card.name, layout: card.layout, playable: reading.playable, faces };
}

function cardReading(card: Card, table: Table): CardReading {
  const reading = readingOf(card, table);
  const { playable, unread, abilities, problems } = reading;
  const readAs = ownCorrections(reading).map(({ read, ...words }) => ({ written: wordsAt({ card, ...words }), read }));
  return {
    name: card.name,
    playable,
    unread: [
      ...unread.map(({ face, start, end }) => card.faces[face]?.text.slice(start, end) ?? ''),
      ...problems.map((problem) => problem.message),
    ],
    readAs: readAs.length > 0 ? readAs : undefined,
    abilities: abilities.map(({ kind, text, targets, canMissTiming }) => ({ kind, text, targets, canMissTiming })),
    phrases: () => unread.map(({ phrase }) => phrase),
  };
}

export function* cardReadings(blocks: readonly BlockOf<CardBlock>[], table: Table): Generator<CardReading> {
  for (const { content } of blocks) yield cardReading(content.card, table);
}
