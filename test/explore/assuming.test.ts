import { describe, expect, it } from 'vitest';
import { check, serviceOver } from '../service/memory';

async function shown(cards: string) {
  const { text, notes } = await serviceOver({ 'set.fizzle': cards }).service.explore('set.fizzle');
  return { text, notes: notes.join(' '), scenarios: (await check(text)).scenarios };
}

describe('Show Me', () => {
  it('assumes away unread text that stands in the way, and says so in the verdict', async () => {
    const { text, scenarios, notes } = await shown(`game magic
card [Odd Archer] {1}{G}
  Creature — Elf
  Creatures whistle a tune backwards.
  When this creature enters, destroy target creature.
  1/1
`);
    expect(text).toContain('assume [Odd Archer] has no other effect');
    expect(scenarios).toContainEqual(expect.objectContaining({ title: expect.stringContaining('fizzles'), assumed: ['Odd Archer'] }));
    expect(new Set(scenarios.map(({ verdict }) => verdict))).toEqual(new Set(['passed']));
    expect(notes).not.toContain('cannot read');
  });

  it('assumes nothing about a card that plays', async () => {
    const { text } = await shown('game magic\ncard [Plain Dart] {R}\n  Instant\n  Destroy target creature.\n');
    expect(text).toContain('fizzles');
    expect(text).not.toContain('assume');
  });

  it('finds the miss of Link Material, and of a Link Summon at Chain Link 2', async () => {
    const { scenarios } = await shown(`game yugioh
card [Kelp Wick]
  Level 4 WATER Pyro Effect Monster
  1500/1000
  When this card is sent to the GY as Link Material: You can draw 1 card.

card [Kelp Spire]
  Link-2 (bottom, left) WATER Pyro Link Effect Monster
  ATK 1600
  2 monsters, including a "Kelp" monster
  When this card is Link Summoned: You can draw 1 card.
`);
    expect(scenarios.filter(({ verdict }) => verdict === 'passed').map(({ title }) => title)).toEqual(
      expect.arrayContaining(['Kelp Wick misses the timing as material', 'Kelp Spire misses the timing at Chain Link 2']),
    );
  });

  it.each([
    ['a cost that is unread', 'When this card is banished: You can hum a tune; draw 1 card.'],
    ['a monster that is measured against it', 'When a monster with higher ATK than this card is Special Summoned: You can draw 1 card.'],
    ['a card that it needs to stay', 'If you control no Field Spell, destroy this card. When a monster is banished: You can draw 1 card.'],
    ['a card that goes back to the Deck', 'When a card is returned from the field to the Deck: You can draw 1 card.'],
  ])('finds a miss with %s', async (_, text) => {
    const { scenarios } = await shown(`game yugioh\ncard [Reed]\n  Level 4 WATER Pyro Effect Monster\n  1500/1000\n  ${text}\n`);
    expect(scenarios).toContainEqual(expect.objectContaining({ title: expect.stringContaining('misses'), verdict: 'passed' }));
  });

  it.each([
    ['Enchantment — Saga', 'I — You gain 1 life.\n  II — Destroy target creature.'],
    ['Artifact — Vehicle', 'Whenever this Vehicle attacks, tap target creature.\n  Crew 1\n  3/3'],
    ['Artifact — Equipment', 'Whenever equipped creature attacks, tap target creature.\n  Equip {1}'],
    ['Artifact', 'Sacrifice a Food: Tap target creature.'],
    ['Artifact', 'Whenever you scry, tap target creature.'],
    ['Artifact', 'At the beginning of your end step, if you attacked this turn, tap target creature.'],
    ['Instant', 'You gain 1 life.\n  Cycling {1}\n  When you cycle this card, tap target creature.'],
    ['Instant', 'Destroy target nonbasic land.'],
  ])('finds a fizzle for %s: %s', async (type, text) => {
    const { scenarios } = await shown(`game magic\ncard [Reed] {1}\n  ${type}\n  ${text}\n`);
    expect(scenarios).toContainEqual(expect.objectContaining({ title: expect.stringContaining('fizzles'), verdict: 'passed' }));
  });
});
