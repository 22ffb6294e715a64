import type { Keyword } from '../../core/card';
import { remembered } from '../../core/memo';
import { keptReader, modelsToPlay } from '../../core/reader';
import { readCard } from './card';
import { corrector } from './corrections';
import { faultsIn } from './definitions/faults';
import { speltOut } from './definitions/spell-out';
import { gapIn } from './reach/gaps';
import { UnreadSentence } from './unread';

export { nextWords } from './syntax/next-words';

export { faultsIn };

const faultyAmong = remembered(
  (definitions: readonly Keyword[]) => new Set(definitions.filter((each) => faultsIn(each, definitions).length > 0)),
);

export const { read, modelOf } = keptReader(readCard, corrector, (card, definitions) =>
  speltOut(card, definitions, (definition) => faultyAmong(definitions).has(definition)),
);

export const modelToPlay = modelsToPlay({ read, modelOf }, (card, definitions) => {
  const first = readCard(card, definitions);
  const unread = first.reading.unread.filter((each) => each instanceof UnreadSentence);
  const gaps = card.faces.map((_, index) => unread.flatMap(({ face, hole }) => (face === index && hole ? (gapIn(hole) ?? []) : [])));
  return gaps.some(({ length }) => length > 0) ? readCard(card, definitions, gaps) : first;
});
