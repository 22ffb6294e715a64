import type { Aspect, EventKind, Reach, Zone } from '../../model';
import type { KeywordEntry } from './keywords';

const entries = (names: string, frame: 'activated' | 'triggered' | 'static', reach: Reach): KeywordEntry[] =>
  names.split(/,\s+/).map((name) => ({ name, unplayed: { frame, reach } }));

const standing = (names: string, zones: Reach['zones'], affects: readonly Aspect[] | 'any'): KeywordEntry[] =>
  entries(names, 'static', { zones, events: affects === 'any' ? 'any' : [], affects });
const activated = (names: string, zone: Zone, ...affects: Aspect[]): KeywordEntry[] =>
  entries(names, 'activated', { zones: [zone], events: [], affects });
const triggered = (names: string, zone: Zone, ...events: EventKind[]): KeywordEntry[] =>
  entries(names, 'triggered', { zones: [zone], events, affects: [] });

/** Printed keywords that Fizzle cannot play, with enough about each to tell when it could matter. */
export const UNPLAYED_KEYWORDS: readonly KeywordEntry[] = [
  ...standing('emerge, suspend, splice onto, gift, prototype, offering, companion', 'any', ['option']),
  ...standing('hidden agenda, double agenda', ['command'], 'any'),
  ...standing('tiered, spree', ['stack'], ['announcing']),
  ...standing('bands with', ['field'], ['attacking', 'blocking']),
  ...standing('max speed, solved', ['field', 'stack'], 'any'),
  ...activated('aura swap, craft with, power-up', 'field'),
  ...activated('forecast', 'hand'),
  ...triggered('champion, partner with', 'field', 'move'),
  ...triggered('to solve, visit', 'field', 'step', 'other'),
];
