import type { KeywordEntry } from './keywords';

const entries = (names: string, facts: Omit<KeywordEntry, 'name'>): KeywordEntry[] =>
  names.split(/,\s+/).map((name) => ({ name, ...facts }));

/** Printed keywords that Fizzle cannot play, with enough about each to tell when it could matter. */
export const UNPLAYED_KEYWORDS: readonly KeywordEntry[] = [
  ...entries(
    `cleave, emerge, miracle, prowl, mutate, suspend, splice onto, fuse, assist, conspire, gift, prototype,
    impending, freerunning, harmonize, mayhem, sneak, web-slinging, more than meets the eye, companion, choose a background,
    friends forever, doctor's companion, hidden agenda, double agenda, teamwork`,
    { optional: true },
  ),
  ...entries('reconfigure, transfigure, aura swap, craft with, power-up', { kind: 'activated', zones: ['field'] }),
  ...entries('encore, forecast', { kind: 'activated', zones: ['hand', 'graveyard'] }),
  ...entries('champion, hideaway, soulbond, myriad, provoke, backup, firebending, melee, increment, to solve, visit, partner with, haunt', {
    kind: 'triggered',
    zones: ['field', 'stack'],
  }),
  ...entries('gravestorm, ripple, demonstrate', { kind: 'triggered', zones: ['stack'] }),
  ...entries('recover', { kind: 'triggered', zones: ['graveyard'] }),
  ...entries('cipher, epic, paradigm', { kind: 'spell' }),
  ...entries('escalate, tiered, spree', { zones: ['stack'] }),
  ...entries(
    `banding, bands with, phasing, sunburst, amplify, tribute, ascend, daybound, nightbound, enlist, compleated, read ahead, ravenous,
    living metal, absorb, start your engines, max speed, solved`,
    { zones: ['field', 'stack'] },
  ),
];
