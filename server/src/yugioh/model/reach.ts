// The terms in which the reader tells the engine how far unread text could reach.
import type { Reach } from '../../core/reading';
import type { Happening } from './happening';
import type { Area } from './query';

/** An area stands for a card that is face-up there. */
export type ReachZone = Area | 'face-down';

export type HappeningKind = Exclude<Happening['on'], 'any'>;

/** An `own` event is one that the card itself takes part in, wherever it is. */
export type EventKind = HappeningKind | `own ${HappeningKind}`;

/** A part of the rules that text can bend while it merely lies there. `play` is whether and how a card is Summoned, Set or activated. */
export type Topic = 'stats' | 'battle' | 'position' | 'destruction' | 'targeting' | 'damage' | 'play';

/** That part of the rules for every card, or for the card with the text alone. */
export type Aspect = Topic | `own ${Topic}`;

/** `events` set the text off by themselves; what a player must choose to activate has none. What starts a chain `affects` nothing until then. */
export type UnreadReach = Reach<ReachZone, EventKind, Aspect>;
