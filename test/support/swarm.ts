/** A file with a card that copies itself without end and boosts its copies, for the tests and benchmarks of long play. */
export const SWARM = `game magic
card [Slime Regent] {3}{B}
  Creature — Slug
  Other Slugs you control get +0/+1.
  When this creature enters, create two tokens that are copies of it.
  {B}: Untap up to two target creatures. Create a token that's a copy of this creature.
  2/2
`;
