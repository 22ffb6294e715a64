// What the model of a Magic spell or ability says that it needs.
import { type Ability, type Body, type Happening, type Status, someNode } from '../../magic/model';
import { modelOf } from '../../magic/reader';
import type { Table } from '../../scenario';
import type { Subject } from '../subject';

/** The abilities that the subject's words stand for. */
export function abilitiesOf({ card, frame }: Subject, { keywords }: Table): readonly Ability[] {
  const abilities = modelOf(card, keywords).faces[frame.face]?.abilities ?? [];
  if (frame.kind === 'spell') return abilities.filter(({ kind }) => kind === 'spell');
  return abilities.filter((ability) =>
    frame.number === undefined ? ability.kind === 'enchant' : 'number' in ability && ability.number === frame.number,
  );
}

export const bodiesOf = (abilities: readonly Ability[]): Body[] => abilities.flatMap((ability) => ('body' in ability ? ability.body : []));

/** None if its event is unread. */
export const eventsOf = (abilities: readonly Ability[]): Happening[] =>
  abilities.flatMap((ability) => ('trigger' in ability ? (ability.trigger?.events ?? []) : []));

export const asksStatus = (abilities: readonly Ability[], ...statuses: readonly Status[]): boolean =>
  someNode(abilities, { test: (test) => test.test === 'status' && statuses.includes(test.status) });

export const namesZone = (abilities: readonly Ability[], zone: 'stack' | 'graveyard'): boolean =>
  someNode(abilities, { filter: ({ zones }) => zones?.includes(zone) });
