// Writes what every card of one game means to a file, as JSON: print.ts GAME FILE
import { writeFileSync } from 'node:fs';
import type { GameId } from '../../server/src/core/card';
import { meaningsOf } from '../checks/reading/meanings';

const [game, file = ''] = process.argv.slice(2);
void meaningsOf(game as GameId).then((meanings) => writeFileSync(file, JSON.stringify(meanings)));
