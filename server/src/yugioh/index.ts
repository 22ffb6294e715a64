import type { Game } from '../core/game';
import { explain, explainStep, stock } from './glossary';
import { home, start } from './judge';
import { wordingRules } from './lint';
import { faultsIn, nextWords, read } from './reader';
import { usesOfName } from './reader/syntax/name-uses';

export { alternatives } from './engine';
export { archetypeKey, mayPass, namesKey } from './printed';
export { modelOf } from './reader';
export { type Awaiting, awaiting, type Burial, mayRaise } from './raising';

export const yugioh: Game = { id: 'yugioh', read, faultsIn, usesOfName, nextWords, home, start, explain, explainStep, wordingRules, stock };
