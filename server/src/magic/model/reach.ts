import type { Reach as AnyReach } from '../../core/reading';
import type { Zone } from './objects';
import type { Happening } from './triggers';

/** `other` is anything that no pattern describes. `state` is no event: the text could go off with nothing happening (603.8). */
export type EventKind = Exclude<Happening['on'], 'blocked'> | 'other';

/** What text could change about its own card, spell or ability. */
export type OwnAspect =
  /** What it does when it resolves. */
  | 'resolving'
  /** Whether, when and from where it goes on the stack, with which modes and targets, and at what cost. */
  | 'announcing'
  /** Another way to cast or use it, which a line has to ask for. */
  | 'option'
  /** How it enters the battlefield. */
  | 'arriving';

/** What text could change for any card or player. */
export type SharedAspect =
  /** Types, colours, abilities, size or control, and so anything at any time. Only a reach of `any` has it. */
  | 'characteristics'
  | 'casting'
  | 'activating'
  /** How much mana something costs, and which mana may pay. */
  | 'pricing'
  /** How much mana there is to be had. */
  | 'mana'
  /** Countering and copying on the stack. */
  | 'countering'
  | 'targeting'
  | 'attacking'
  | 'must-attack'
  | 'blocking'
  | 'damage'
  | 'life'
  | 'drawing'
  | 'moving'
  | 'entering'
  | 'counters'
  | 'untapping'
  | 'attaching';

export type Aspect = OwnAspect | SharedAspect;

/** How far text that could not be read could reach. `affects` is what it could change without first triggering or being activated. */
export type Reach = AnyReach<Zone, EventKind, Aspect>;
