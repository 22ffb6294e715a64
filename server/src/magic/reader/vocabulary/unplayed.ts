import type { KeywordEntry } from './keywords';

const entries = (names: string, facts: Omit<KeywordEntry, 'name'>): KeywordEntry[] => names.split(/,\s+/).map((name) => ({ name, ...facts }));

/** Printed keywords that Fizzle cannot play, with enough about each to tell when it could matter. */
export const UNPLAYED_KEYWORDS: readonly KeywordEntry[] = [
  ...entries(
    `bestow, overload, cleave, emerge, prowl, mutate, foretell, plot, suspend, splice onto, disturb, fuse, aftermath, assist, conspire, gift, escalate, prototype, impending, freerunning,
    harmonize, mayhem, sneak, web-slinging, more than meets the eye, companion, choose a background, friends forever,
    doctor's companion, hidden agenda, double agenda, teamwork, tiered`,
    { optional: true },
  ),
  ...entries('encore, forecast, reconfigure, transfigure, aura swap, craft with, power-up', { kind: 'activated' }),
  ...entries(
    `gravestorm, ripple, miracle, vanishing, haunt, champion, hideaway, soulbond, exploit, myriad, partner with, provoke, recover, backup, firebending, demonstrate, melee, increment, to solve, visit`,
    { kind: 'triggered' },
  ),
  ...entries('cipher, epic, paradigm', { kind: 'spell' }),
  ...entries(
    `banding, bands with, phasing, dredge, sunburst, amplify, tribute, ascend, daybound, nightbound, enlist, compleated, read ahead, ravenous, living metal, absorb, start your engines, max speed, solved, spree`,
    {},
  ),
];
