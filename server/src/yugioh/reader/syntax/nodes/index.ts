// The typed builders that the grammar's actions call, as `b.name(…)`. They never change their arguments, since parses are shared.
export { isOwn } from '../../../model';
export { coinedTrait } from '../../definitions/vocabulary';
export * from '../vocabulary';
export * from './actions';
export * from './amounts';
export * from './cards';
export * from './clauses';
export * from './conditions';
export * from './filters';
export * from './happenings';
export * from './hint';
export * from './materials';
export * from './standings';
export * from './steps';
export * from './summons';
