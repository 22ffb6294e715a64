import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { InterruptOptions } from '../../server/src/service';
import { serviceOver } from '../service/memory';

const COMBO = readFileSync('examples/5-where-it-breaks.fizzle', 'utf8');

async function gridOf(text: string, options: InterruptOptions = {}, title?: string) {
  const steps = await serviceOver({ 'main.fizzle': text }).service.interrupt('main.fizzle', { title }, options);
  let step = steps.next();
  while (!step.done) step = steps.next();
  const lines = text.split('\n').map((line) => line.trim());
  const grid = step.value[0]!;
  return { ...grid, tries: grid.tries.map((each) => ({ ...each, after: lines[each.afterLine], breaks: lines[each.breaksAtLine ?? -1] })) };
}

describe('why a line stops', () => {
  it('a negated effect, with the play that then fails', async () => {
    expect((await gridOf(COMBO, { with: ['Stock Hand Negate'] })).tries).toContainEqual(
      expect.objectContaining({ after: 'A activates [Reef Scout] choosing [Reef Bell]', result: 'stops', cause: 'negated' }),
    );
  });

  it('a negated Summon', async () => {
    const { tries } = await gridOf(COMBO, { with: ['Stock Summon Negate'] });
    expect(tries.map(({ after, cause }) => [after!.slice(0, 17), cause])).toEqual([
      ['A normal summons ', 'negated'],
      ['A synchro summons', 'negated'],
    ]);
  });

  it('a missed timing', async () => {
    const text = `game yugioh
card [Pale Jester]
  Level 3 DARK Spellcaster Effect Monster
  ATK 500 / DEF 1200
  When this card is sent to the GY: You can draw 1 card.
scenario Line
  A field: [Pale Jester]
  A activates [Stock Destroy] targeting [Pale Jester]
  A activates [Pale Jester]
`;
    const { tries } = await gridOf(text, { with: ['Stock Quick Destroy'] });
    expect(tries).toContainEqual(
      expect.objectContaining({
        play: expect.stringContaining('[Pale Jester]'),
        cause: 'timing missed',
        breaks: 'A activates [Pale Jester]',
      }),
    );
  });

  it('a fizzle, for the one target that matters', async () => {
    const text = `game magic
scenario Line
  A battlefield: [Stock Bear], [Stock Elf]
  A casts [Stock Aura] targeting [Stock Bear]
  expect [Stock Aura] on A battlefield
`;
    const tries = (await gridOf(text, { with: ['Stock Bounce'] })).tries.filter(({ window }) => window.includes('in response'));
    expect(tries.map(({ play, result, cause }) => [/targeting (.*)/.exec(play)![1], result, cause])).toEqual([
      ['[Stock Bear]', 'stops', 'fizzled'],
      ['[Stock Elf]', 'survives', undefined],
    ]);
  });
});

describe('the answers', () => {
  it('are the stock answers when the other player holds nothing', async () => {
    expect((await gridOf(COMBO)).answers.map(({ name }) => name)).toContain('Stock Hand Negate');
  });

  it('are what that player holds, where that is anything', async () => {
    const text = COMBO.replace('  A deck:', '  B field: [Stock Negate] (set)\n  A deck:');
    expect((await gridOf(text)).answers).toEqual([{ name: 'Stock Negate', never: undefined }]);
  });

  it('come from a deck list, less what is no use in the other turn', async () => {
    const { answers, notes } = await gridOf(COMBO, { deck: '3 Stock Hand Negate\n2x Stock Level 4\n1 Nowhere Card\n' });
    expect(answers.map(({ name }) => name)).toEqual(['Stock Hand Negate']);
    expect(notes.join(' ')).toContain('Nowhere Card');
  });

  it('say so where the line never offers a window', async () => {
    expect((await gridOf(COMBO, { with: ['Stock Attack Trap'] })).answers[0]!.never).toMatch(/attack/);
  });

  it('leave only their own cells unknown where their text is unread', async () => {
    const text = `${COMBO}\ncard [Odd Snare]\n  Normal Trap\n  Befuddle the nearest owl.\n`;
    const { tries } = await gridOf(text, { with: ['Odd Snare', 'Stock Negate'] });
    const results = (name: string) => new Set(tries.filter(({ card }) => card === name).map(({ result }) => result));
    expect(results('Odd Snare')).toEqual(new Set(['unknown']));
    expect(results('Stock Negate')).toContain('stops');
    expect(results('Stock Negate')).not.toContain('unknown');
  });
});

it('searches the plays that a scenario continues, too', async () => {
  const { plays } = await gridOf(COMBO, { with: ['Stock Attack Trap'] }, 'On to the attack');
  expect(plays).toHaveLength(8);
  expect(plays.filter(({ stoppedBy }) => stoppedBy.length > 0).map(({ text }) => text)).toEqual([
    'A attacks directly with [Reef Admiral]',
    'A attacks directly with [Reef Scout]',
  ]);
});
