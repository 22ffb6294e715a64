/** What a Magic card means, as plain data. The reader writes it; the engine switches over it exhaustively. */
export * from './abilities';
export type * from './changes';
export type * from './objects';
export type * from './reach';
export type * from './steps';
export type * from './triggers';
export type * from './values';
export { type ModelPart, type Nodes, type Visitor, someNode, walk } from './walk';
export * from './search';

export * from './symbols';
