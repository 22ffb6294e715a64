import type { GameId } from '../core/card';
import type { Game } from '../core/game';
import { magic } from '../magic';
import { yugioh } from '../yugioh';

export const GAMES: Readonly<Record<GameId, Game>> = { magic, yugioh };
