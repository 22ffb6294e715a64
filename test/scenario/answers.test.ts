import { describe, expect, test } from 'vitest';
import { magic } from '../../server/src/magic';
import { play, scenarios } from '../support/play';

const CARDS = `
card [Toll] {B}
  Sorcery
  Target player sacrifices a creature.
card [Forked Spark] {R}
  Instant
  Forked Spark deals 3 damage divided as you choose among one, two, or three targets.
card [Kind Monk] {W}
  Creature — Monk
  When this creature enters, you may gain 2 life.
  1/1
card [Spiteful Imp] {B}
  Creature — Imp
  When this creature enters, it deals 1 damage to any target.
  1/1
card [Two Ways] {G}
  Instant
  Choose one —
  • You gain 2 life.
  • Draw a card.
`;
const text = (lines: string[]) => `scenario One\n${lines.map((line) => `  ${line}`).join('\n')}`;
const run = (...lines: string[]) => play(magic, CARDS + text(lines))[0]!;
const errorOf = (...lines: string[]) => run(...lines).findings.find((finding) => finding.severity === 'error');

describe('answers that are given', () =>
  scenarios(
    magic,
    `${CARDS}
scenario A choice among cards that are alike needs no answer
  B battlefield: 2x [Stock Bear]
  A casts [Toll] targeting B
  expect B battlefield 1
scenario A forced choice may still have one
  B battlefield: [Stock Bear]
  A casts [Toll] targeting B
  B chooses [Stock Bear] for [Toll]
  expect B battlefield 0
scenario A clause answers for the resolution
  B battlefield: [Stock Bear], [Stock Elf]
  A casts [Toll] targeting B choosing [Stock Elf]
  expect [Stock Elf] in graveyard
scenario A "may" is yes unless it is declined
  A hand: 2x [Kind Monk]
  A casts [Kind Monk]
  expect A life 22
  A casts [Kind Monk]
  A declines [Kind Monk]
  expect A life 22
scenario Amounts follow their targets
  B battlefield: [Stock Wurm]
  A casts [Forked Spark] targeting [Stock Wurm] (2), B (1)
  expect [Stock Wurm] has 2 damage
  expect B life 19
scenario An answer is tried when its question comes
  B battlefield: [Stock Artifact]
  A casts [Spiteful Imp]
  resolve
  A targets B with [Spiteful Imp]
  expect illegal illegal-target: A targets [Stock Artifact] with [Spiteful Imp]
  expect legal: A targets A with [Spiteful Imp]
  expect B life 19
scenario A choosing is tried too
  B battlefield: [Stock Bear], [Stock Elf], [Stock Artifact]
  expect illegal illegal-choice: A casts [Toll] targeting B choosing [Stock Artifact]
  expect A hand 0
`,
  ));

describe('a missing answer offers each option, and each fix makes the scenario pass', () => {
  test.each([
    [['B battlefield: [Stock Bear], [Stock Elf]', 'A casts [Toll] targeting B'], 2],
    [['A casts [Spiteful Imp]', 'expect [Spiteful Imp] triggers'], 3],
    [['A casts [Two Ways]'], 2],
    [['A battlefield: [Stock Bear]', 'B battlefield: [Stock Bear]', 'A casts [Stock Pump]'], 2],
  ])('%j', (lines, count) => {
    const error = errorOf(...lines)!;
    expect(error.code).toBe('choice-needed');
    expect(error.fixes).toHaveLength(count);
    for (const { at, text: added } of error.fixes!.map((fix) => fix.edits[0]!)) {
      const fixed = lines.map((line, index) => ('line' in at && at.line === index + 1 ? line + added : line));
      expect(run(...fixed).verdict).toBe('passed');
    }
  });
});

test.each([
  ['unused-choice', ['A casts [Stock Instant] choosing green']],
  ['unused-choice', ['A casts [Stock Bear]', 'A declines [Stock Bear]']],
  ['illegal-target', ['A casts [Stock Instant] targeting B']],
  ['illegal-target', ['A casts [Stock Burn] targeting A, B']],
  ['illegal-target', ['A casts [Forked Spark] targeting A (2), B (2)']],
  ['illegal-choice', ['A casts [Two Ways] mode 3']],
  [
    'illegal-choice',
    ['B battlefield: [Stock Bear], [Stock Artifact]', 'A casts [Toll] targeting B', 'B chooses [Stock Artifact] for [Toll]'],
  ],
  ['choice-needed', ['B battlefield: [Stock Bear], [Stock Elf]', 'A casts [Toll] targeting B', 'A chooses [Stock Elf] for [Toll]']],
  ['ambiguous-card', ['B battlefield: [Stock Bear], [Stock Bear] (tapped)', 'A casts [Stock Burn] targeting [Stock Bear]']],
])('%s: %j', (code, lines) => expect(errorOf(...lines)?.code).toBe(code));
