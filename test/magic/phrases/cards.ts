import { magic } from '../../../server/src/magic';
import { scenarios } from '../../support/play';

const EXTRAS = `
card [Cub] {1}{G}
  Creature — Bear
  2/2
card [Ox] {3}{W}
  Creature — Ox
  3/4
card [Gull] {U}
  Creature — Bird
  Flying
  1/1
card [Cog] {1}
  Artifact
card [Zap] {R}
  Instant
  Zap deals 2 damage to any target.
card [Slay] {1}{B}
  Instant
  Destroy target creature.
card [Nope] {U}{U}
  Instant
  Counter target spell.
`;

/** Runs scenarios that may also use a few plain cards. */
export const phrases = (text: string) => scenarios(magic, EXTRAS + text);
