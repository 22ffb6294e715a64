import { expect, test } from 'vitest';
import { verdictOf } from '../table';

const CARDS = `
card [Low Ceiling]
  Continuous Spell
  Negate the effects of all Level 5 or higher monsters on the field.
card [Stilts]
  Normal Spell
  Target 1 face-up monster on the field; increase its Level by 2.
card [Stoop]
  Normal Spell
  Target 1 face-up monster on the field; reduce its Level by 2.
card [Drummer]
  Level 4 EARTH Warrior Effect Monster
  100/100
  Gains 500 ATK.
card [Tall Drummer]
  Level 6 EARTH Warrior Effect Monster
  100/100
  Gains 500 ATK.
card [Tiptoe]
  Level 4 EARTH Warrior Effect Monster
  100/100
  Increase the Levels of all monsters you control by 2.
card [Rust Rain]
  Continuous Spell
  All face-up monsters on the field become Machine monsters.
card [Tin Roof]
  Continuous Spell
  Machine monsters you control are unaffected by Trap effects.
card [Pothole]
  Normal Trap
  Destroy all monsters on the field.
`;

test('a negation that would undo the change that it goes by is unknown', () => {
  expect(verdictOf(`${CARDS}\nscenario It\n  A field: [Low Ceiling], [Tiptoe], [Drummer]\n  expect [Drummer] is 100/100`)).toBe('unknown');
});
