import { keptReader } from '../../core/reader';
import { readCard } from './card';
import { corrector } from './corrections';

export { nextWords } from './next-words';

export const { read, modelOf } = keptReader(readCard, corrector);
