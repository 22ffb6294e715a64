import type { Keyword } from '../../core/card';
import { remembered } from '../../core/memo';
import { keptReader } from '../../core/reader';
import { readCard } from './card';
import { corrector } from './corrections';
import { faultsIn } from './definitions/faults';
import { speltOut } from './definitions/spell-out';

export { nextWords } from './syntax/next-words';

export { faultsIn };

const faultyAmong = remembered(
  (definitions: readonly Keyword[]) => new Set(definitions.filter((each) => faultsIn(each, definitions).length > 0)),
);

export const { read, modelOf } = keptReader(readCard, corrector, (card, definitions) =>
  speltOut(card, definitions, (definition) => faultyAmong(definitions).has(definition)),
);
