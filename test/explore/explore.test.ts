import { describe, expect, test } from 'vitest';
import type { Game } from '../../server/src/core/game';
import { parseDocument } from '../../server/src/document';
import { blocksFor, compareRules, exploreCard, setFaults } from '../../server/src/explore';
import { magic } from '../../server/src/magic';
import { cardsOf, scenariosOf, tableOf } from '../../server/src/scenario';
import { yugioh } from '../../server/src/yugioh';
import { play } from '../support/play';

function open(game: Game, text: string) {
  const document = parseDocument(text, undefined, game.id);
  return { document, cards: cardsOf(document), table: tableOf(document, game) };
}

/** Explores the first card, and checks that what is shown passes as a file of its own. */
function explore(game: Game, text: string) {
  const { cards, table } = open(game, text);
  const { scenarios, note } = exploreCard(cards[0]!, table, cards);
  expect(play(game, [text, ...blocksFor(scenarios)].join('\n')).map((result) => result.verdict)).toEqual(scenarios.map(() => 'passed'));
  return {
    titles: scenarios.map((each) => each.title.replace(cards[0]!.name, '').trim()),
    texts: scenarios.map((each) => each.text),
    standIns: scenarios.flatMap((each) => each.standIns ?? []).map((card) => card.name),
    note,
  };
}

const monster = (name: string, text: string) => `card [${name}]\n  Level 3 LIGHT Insect Effect Monster\n  900/600\n  ${text}\n`;
const spell = (name: string, text: string) => `card [${name}]\n  Normal Spell\n  ${text}\n`;
const IN_TIME = 'is in time when nothing follows its event';

describe('show me: Yu-Gi-Oh!', () => {
  test('every way, and the one that works', () => {
    expect(explore(yugioh, monster('Moth', 'When this card is sent to the GY: You can draw 1 card.')).titles).toEqual([
      'misses the timing as a cost',
      'misses the timing as material',
      'misses the timing at Chain Link 2',
      'misses the timing before a "then"',
      IN_TIME,
    ]);
  });

  test('ways that are not found are named, without a “never”', () => {
    const { titles, note } = explore(yugioh, monster('Moth', 'When this card is destroyed: You can gain 500 LP.'));
    expect(titles).toHaveLength(3);
    expect(note).toBe('A short search found no play in which Moth misses the timing as a cost or as material.');
  });

  test("the designer's own cards are what a search finds, and nothing else is left on the board", () => {
    const { texts } = explore(
      yugioh,
      monster('Moth', 'When this card is Special Summoned: You can add 1 "Gleam" card from your Deck to your hand.') +
        spell('Gleam Dust', 'Draw 1 card.'),
    );
    expect(texts.at(-1)).toContain('A deck: [Gleam Dust]\n');
  });

  test('a lone card gets a stand-in for the archetype that it searches', () => {
    const { titles, standIns } = explore(
      yugioh,
      monster('Moth', 'When this card is Normal Summoned: You can add 1 Level 2 "Gleam" monster from your Deck to your hand.'),
    );
    expect(titles).toEqual(['misses the timing at Chain Link 2', IN_TIME]);
    expect(standIns).toContain('Gleam Stand-in Level 2');
  });

  const DRAW = ': You can draw 1 card.';
  test.each([
    [
      'Level 7 WIND Dragon Synchro Effect Monster',
      `1 "Gleam" Tuner + 2+ non-Tuner LIGHT monsters\n  When this card is Synchro Summoned${DRAW}`,
    ],
    ['Rank 3 WIND Dragon Xyz Effect Monster', `3 Level 3 Reptile monsters\n  When this card is Xyz Summoned${DRAW}`],
    ['Level 7 WIND Dragon Fusion Effect Monster', `"Gleam Moth" + 1 Aqua monster\n  When this card is Fusion Summoned${DRAW}`],
    ['Level 7 WIND Dragon Ritual Effect Monster', `When this card is Ritual Summoned${DRAW}`],
    ['Level 7 WIND Dragon Effect Monster', `When this card is Tribute Summoned${DRAW}`],
    ['Level 3 WIND Dragon Effect Monster', `When this card is Special Summoned from the Deck${DRAW}`],
    ['Level 3 WIND Dragon Effect Monster', `When this card is Special Summoned by the effect of a "Gleam" monster${DRAW}`],
    ['Level 3 WIND Dragon Effect Monster', `When you Synchro Summon a WATER Synchro Monster${DRAW}`],
    ['Level 3 WIND Dragon Effect Monster', `When the battle position of a "Gleam" monster you control is changed${DRAW}`],
    ['Level 3 WIND Dragon Effect Monster', `During your opponent's turn, when a monster you control is destroyed by card effect${DRAW}`],
  ])('it finds the cards and plays that an event takes: %s: %s', (typeLine, text) => {
    const { titles } = explore(yugioh, `card [Moth]\n  ${typeLine}\n  900/600\n  ${text}\n`);
    expect(titles).toEqual(expect.arrayContaining(['misses the timing at Chain Link 2', IN_TIME]));
  });

  test('a trigger that watches other cards', () => {
    expect(explore(yugioh, monster('Moth', 'When a Zombie monster you control is destroyed: You can draw 1 card.')).titles).toContain(
      IN_TIME,
    );
  });

  test('an “If” has nothing to show', () => {
    expect(explore(yugioh, monster('Moth', 'If this card is sent to the GY: You can draw 1 card.'))).toMatchObject({
      titles: [],
      note: expect.stringContaining('has no'),
    });
  });
});

describe('show me: Magic', () => {
  test('every way, with what is lost', () => {
    const { titles, texts } = explore(magic, 'card [Lash] {G}\n  Instant\n  Destroy target tapped creature. You gain 3 life.');
    expect(titles.map((title) => title.replace('fizzles when its target ', ''))).toEqual([
      'leaves',
      'comes back as a new object',
      'gains hexproof',
      'gains shroud',
      'gains protection',
      'no longer fits',
    ]);
    expect(texts[0]).toContain('expect A life 20');
  });

  test.each([
    ['Instant\n  Tap two target creatures.', 'partly resolves when one target leaves'],
    ['Instant\n  Counter target spell.', 'fizzles when its target leaves'],
    ['Sorcery\n  Target opponent discards a card.', 'fizzles when its target gains hexproof'],
    ['Sorcery\n  Return target creature card from your graveyard to your hand.', 'fizzles when its target leaves'],
    ['Instant\n  Choose one —\n  • Draw a card.\n  • Destroy target artifact.', 'fizzles when its target leaves'],
    ['Artifact\n  {T}: Tap target creature.', 'fizzles when its target gains shroud'],
    ['Creature — Imp\n  1/1\n  When this creature enters, destroy target artifact.', 'fizzles when its target leaves'],
  ])('%j', (body, title) => expect(explore(magic, `card [Lash] {G}\n  ${body}`).titles).toContain(title));
});

describe('the set against itself', () => {
  const PIPER = monster('Reed Piper', 'When this card is sent to the GY: You can gain 1000 LP.');
  function faults(text: string) {
    const { cards, table } = open(yugioh, text);
    return [...setFaults(cards, table)].filter((fault) => fault !== undefined);
  }

  test.each([
    ['then', spell('Reed Cut', 'Target 1 "Reed" monster you control; destroy it, then draw 1 card.')],
    [
      'then',
      monster('Reed Cut', 'When this card is Normal Summoned: You can send 1 "Reed" monster from your Deck to the GY, then gain 500 LP.'),
    ],
    ['cost', monster('Reed Cut', 'You can discard 1 "Reed" monster; add 1 Level 3 monster from your Deck to your hand.')],
    [
      'cost',
      'card [Reed Cut]\n  Rank 3 WIND Plant Xyz Effect Monster\n  1500/1500\n  2 Level 3 monsters\n  You can detach 1 material from this card; gain 500 LP.\n',
    ],
    ['cost', 'card [Reed Cut]\n  Counter Trap\n  When your opponent activates a Spell Card: Discard 1 card; negate the activation.\n'],
    ['cost', 'card [Reed Cut]\n  Counter Trap\n  When a monster would be Summoned: Discard 1 card; negate the Summon.\n'],
    ['summon', monster('Reed Cut', 'You can Special Summon this card (from your hand) by Tributing 1 "Reed" monster.')],
  ])('%s: %#', (kind, culprit) => {
    const [fault, ...others] = faults(PIPER + culprit);
    expect(others).toEqual([]);
    expect(fault?.findings.map(({ code, card }) => [code, card])).toEqual([
      [`${kind}-breaks-own-trigger`, 'Reed Cut'],
      [`${kind}-breaks-own-trigger`, 'Reed Piper'],
    ]);
    expect(play(yugioh, PIPER + culprit + fault!.scenario)[0]?.verdict).toBe('passed');
  });

  test('a cost is not blamed for a miss that the rest of its effect brings about', () => {
    const fromField = monster('Reed Piper', 'When this card is sent from the field to the GY: You can draw 1 card.');
    const fusion = 'card [Reed Giant]\n  Level 6 WIND Plant Fusion Monster\n  2000/2000\n  2 monsters\n';
    const cut = spell(
      'Reed Cut',
      'Discard 1 card; Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters you control as material.',
    );
    expect(faults(fromField + fusion + cut).map(({ findings }) => findings[0]?.code)).toEqual(['summon-breaks-own-trigger']);
  });

  test('sound sets are left alone', () => {
    expect(faults(PIPER + spell('Reed Cut', 'Target 1 "Reed" monster you control; destroy it, and if you do, draw 1 card.'))).toEqual([]);
    expect(faults(PIPER + spell('Oak Cut', 'Target 1 "Oak" monster you control; destroy it, then draw 1 card.'))).toEqual([]);
    expect(faults(PIPER + spell('Reed Cut', 'Draw 1 card, then discard 1 card.'))).toEqual([]);
  });
});

describe('compare rules', () => {
  function compare(game: Game, text: string) {
    const { document, table } = open(game, text);
    return compareRules(scenariosOf(document)[0]!, table);
  }

  test('names the first line that differs, and the rule', () => {
    const { line, summary, verdicts } = compare(
      yugioh,
      "scenario One\n  A field: [Stock Wall]\n  B field: [Stock Wall]\n  A activates [Stock Heal]\n  A attacks B's [Stock Wall] with [Stock Wall]\n  expect A field 1",
    );
    expect(verdicts.map(({ verdict }) => verdict)).toEqual(['passed', 'passed', 'failed']);
    expect(line).toBe(5);
    expect(summary).toEqual([
      expect.stringContaining('play is the same'),
      expect.stringContaining('“zero-attack-destroys”, which is on under “Edison'),
    ]);
  });

  test('a difference that shows only at the end is found', () => {
    const { summary } = compare(magic, 'scenario One\n  B battlefield: [Stock Hero]\n  A casts [Stock Hero]');
    expect(summary[0]).toContain('legend-rule-keeps-none');
  });
});
