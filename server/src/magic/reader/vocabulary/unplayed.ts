import type { KeywordEntry } from './keywords';

const entries = (names: string, facts: Omit<KeywordEntry, 'name'>): KeywordEntry[] => names.split(/,\s+/).map((name) => ({ name, ...facts }));

/** Printed keywords that Fizzle cannot play, with enough about each to tell when it could matter. */
export const UNPLAYED_KEYWORDS: readonly KeywordEntry[] = [
  ...entries(
    `morph, megamorph, disguise, bestow, overload, cleave, emerge, prowl, mutate, foretell, plot, suspend, warp, buyback, awaken,
    splice onto, disturb, fuse, aftermath, assist, conspire, offspring, squad, gift, escalate, prototype, impending, freerunning,
    harmonize, mayhem, sneak, web-slinging, more than meets the eye, companion, partner, choose a background, friends forever,
    doctor's companion, hidden agenda, double agenda, teamwork, tiered`,
    { optional: true },
  ),
  ...entries('embalm, eternalize, encore, forecast, reconfigure, fortify, transfigure, aura swap, craft with, station, power-up', { kind: 'activated' }),
  ...entries(
    `echo, storm, cascade, gravestorm, ripple, madness, miracle, vanishing, haunt, champion, hideaway, soulbond, exploit, dethrone,
    myriad, provoke, recover, training, backup, firebending, demonstrate, melee, increment, to solve, visit`,
    { kind: 'triggered' },
  ),
  ...entries('cipher, epic, paradigm', { kind: 'spell' }),
  ...entries(
    `banding, bands with, phasing, rebound, dredge, sunburst, amplify, tribute, ascend, daybound, nightbound, totem armor, umbra armor,
    enlist, compleated, read ahead, ravenous, living metal, absorb, start your engines, max speed, solved, level, spree`,
    {},
  ),
];
