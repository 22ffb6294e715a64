import { keptReader } from '../../core/reader';
import { readCard } from './card';

export { nextWords } from './next-words';

export const { read, modelOf } = keptReader(readCard);
