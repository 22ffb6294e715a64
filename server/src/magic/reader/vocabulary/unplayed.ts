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
  ...standing(
    `cleave, emerge, prowl, mutate, suspend, splice onto, fuse, conspire, gift, prototype, impending, freerunning, harmonize, mayhem, sneak,
    web-slinging, more than meets the eye, companion, choose a background, friends forever, doctor's companion, teamwork`,
    'any',
    ['option'],
  ),
  ...standing('hidden agenda, double agenda', ['command'], 'any'),
  ...standing('assist', ['stack'], ['option', 'mana']),
  ...standing('escalate, tiered, spree', ['stack'], ['announcing']),
  ...standing('cipher, epic, paradigm', ['stack'], ['resolving']),
  ...standing('banding, bands with', ['field'], ['attacking', 'blocking']),
  ...standing('enlist', ['field'], ['attacking']),
  ...standing('sunburst, amplify, tribute, ravenous', ['field'], ['arriving']),
  ...standing(
    'phasing, ascend, daybound, nightbound, compleated, read ahead, living metal, start your engines, max speed, solved',
    ['field', 'stack'],
    'any',
  ),
  ...activated('reconfigure', 'field', 'attaching'),
  ...activated('transfigure, aura swap, craft with, power-up', 'field'),
  ...activated('encore', 'graveyard'),
  ...activated('forecast', 'hand'),
  ...triggered('champion, hideaway, soulbond, backup, partner with', 'field', 'move'),
  ...triggered('myriad, provoke, firebending, melee', 'field', 'attack'),
  ...triggered('increment', 'field', 'cast'),
  ...triggered('to solve, visit', 'field', 'step', 'other'),
  ...entries('haunt', 'triggered', { zones: ['field', 'stack', 'banished'], events: ['move'], affects: [] }),
  ...triggered('gravestorm, ripple, demonstrate', 'stack', 'cast'),
  ...triggered('recover', 'graveyard', 'move'),
];
