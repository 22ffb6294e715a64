export { factsOf, type Fact } from './facts';
export { OUTCOME_WORDS } from './history';
export { textAt, wholeOf, type Origin } from './continued';
export { isMove } from './lists';
export { cardsFilledIn, playScenario, tryLine, unnamedTargets, type PlayOptions } from './play';
export type * from './result';
export { rulesOf } from './setup';
export { cardsOf, indexOf, scenariosOf, stockOf, tableOf } from './table';
export { treeOf } from './tree';
