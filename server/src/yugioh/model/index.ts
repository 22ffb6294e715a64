// What a Yu-Gi-Oh! card means, as plain data. The reader makes it; the engine carries out every node of it.
export type * from './ability';
export type * from './action';
export type * from './card';
export type * from './happening';
export type * from './query';
export type * from './standing';
export type { Nodes, Sort } from './shapes';
export * from './names';
export * from './own';
export * from './questions';
export * from './walk';
export * from './words';
export type * from './reach';
