// The entry of the program that one-card.ts traces.
export { openDatabase } from '../../../server/src/library';
export { withDefinitions } from '../../../server/src/scenario';
export { GAMES } from '../../../server/src/service/games';
