import { describe, expect, test } from 'vitest';
import { magic } from '../../server/src/magic';
import { play } from '../support/play';

const scenario = (...lines: string[]) => `scenario One\n  ${lines.join('\n  ')}\n`;

describe('an order that the scenario leaves to Fizzle', () => {
  const cards = (second: string) =>
    'card [Dawn Study] {1}\n  Enchantment\n  At the beginning of your upkeep, draw a card.\n' +
    `card [Dawn Toll] {1}\n  Enchantment\n  At the beginning of your upkeep, ${second}.\n`;
  const run = (second: string, ...more: string[]) =>
    play(
      magic,
      cards(second) +
        scenario('A battlefield: [Dawn Study], [Dawn Toll]', 'A hand: [Stock Bear]', 'start: A upkeep', ...more, 'resolve all'),
    )[0]!;
  const COUNTING = 'you gain 1 life for each card in your hand';

  test('is reported where it changes the result, with a fix for each order', () => {
    const { verdict, findings } = run(COUNTING);
    expect(verdict).toBe('passed');
    expect(findings).toMatchObject([
      { code: 'order-matters', severity: 'warning', message: expect.stringMatching(/2[12] life.*2[12] life/) },
    ]);
    const lines = findings[0]!.fixes!.map(({ edits }) => edits[0]!.text.trim());
    const results = lines.map((line) => run(COUNTING, line));
    expect(results.flatMap((result) => result.findings)).toEqual([]);
    expect(results.map(({ end }) => end!.board().players.A.life).sort()).toEqual([21, 22]);
  });

  test('is not reported where it changes nothing', () => expect(run('you gain 1 life').findings).toEqual([]));
});

describe('continue', () => {
  const codes = (text: string) => play(magic, text).map(({ verdict, findings }) => `${verdict} ${findings.map(({ code }) => code).join()}`);

  test('needs a scenario of that title', () => expect(codes(scenario('continue: Two'))).toEqual(['failed syntax']));

  test('cannot go round in a circle', () => {
    expect(codes(`${scenario('continue: Two')}scenario Two\n  continue: One\n`)).toEqual(['failed syntax', 'failed syntax']);
  });

  test('reports an inherited refusal on its own line', () => {
    const [, result] = play(magic, `${scenario('B casts [Stock Bear]')}scenario Two\n  continue: One\n`);
    expect(result!.findings).toMatchObject([{ at: { line: 1 }, message: expect.stringContaining('At “B casts [Stock Bear]” in “One”') }]);
  });
});
