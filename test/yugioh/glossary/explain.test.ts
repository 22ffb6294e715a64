import { expect, test } from 'vitest';
import { STEPS } from '../../../server/src/core/move';
import { rulesFor } from '../../../server/src/core/profile';
import { explain, explainStep } from '../../../server/src/yugioh/glossary';
import { hover } from '../../wording/support';

const yugioh = { id: 'yugioh', explain } as const;

test.each([
  ['|When this card is banished: You can draw 1 card.', 'When… You can'],
  ['When this card is banished: You |can draw 1 card.', 'When… You can'],
  ['|When "Lantern No. 5: Heron" is banished: You can draw 1 card.', 'When… You can'],
  ['|When this card is banished: Draw 1 card. Once per turn: You can gain 100 LP.', 'When'],
  ['|When a Spell Card is activated (Quick Effect): You can negate the activation.', '"When" that answers an activation'],
  ['|When this card is destroyed by battle: You can draw 1 card.', '"When" at a moment of battle'],
  ['|When this card is destroyed by battle or card effect: You can draw 1 card.', 'When… You can'],
  ['|If this card is banished: You can draw 1 card.', 'If… You can'],
  ['If this card is banished|: Draw 1 card.', 'Colon'],
  ['Discard 1 card|; draw 1 card.', 'Semicolon'],
  ['Destroy it, |then draw 1 card.', 'Then'],
  ['Discard 1 card, |then target 1 card; destroy it.', 'Then (among costs and targets)'],
  ['Destroy it, and |if you do, draw 1 card.', 'And if you do'],
  ['Destroy it, |also draw 1 card.', 'Also'],
  ['Destroy it, |also, after that, draw 1 card.', 'Also, after that'],
  ['Destroy it |and draw 1 card.', 'And'],
  ['Target 1 card; destroy that |target.', 'That target'],
  ['Target 1 card; destroy |it.', 'It, them'],
  ['|Once per turn: You can draw 1 card.', 'Once per turn'],
  ['You can only use this effect of "Lantern Heron" |once per turn.', 'Limit by name, on use'],
  ['At the start of the |Damage Step: Draw 1 card.', 'Start of the Damage Step'],
  ['|FLIP: Draw 1 card.', 'Flip effect'],
])('%j is %j', (marked, title) => {
  expect(hover(yugioh, marked)?.title).toBe(title);
});

test.each(['Add 1 "Lantern |Chain" from your Deck.', 'It gains 100 ATK |and DEF.', 'Add 1 “|Draw Heron”.'])('%j has no hover', (marked) => {
  expect(hover(yugioh, marked)).toBeUndefined();
});

test('follows the profile', () => {
  const trigger = '|If this card is banished: Draw 1 card.';
  expect(hover(yugioh, trigger)!.text).toContain('does not activate if the card has moved');
  expect(hover(yugioh, trigger, 'edison')!.text).toContain('still activates');
  expect(hover(yugioh, trigger, 'ocg')!.text).toContain('hand or Deck come last');
  expect(explainStep('damage calculation', rulesFor('yugioh', 'today'))!.text).toContain('Part 3 of 5');
  expect(explainStep('damage calculation', rulesFor('yugioh', 'edison'))!.text).toContain('Part 4 of 7');
});

test('follows a single named rule', () => {
  expect(explainStep('draw phase', rulesFor('yugioh', 'today', { 'first-turn-draw': true }))!.text).toContain('draws on turn 1 too');
});

test("explains every step, and none of the other game's", () => {
  const rules = rulesFor('yugioh', 'today');
  expect(new Set(STEPS.yugioh.map((step) => explainStep(step, rules)!.text)).size).toBe(STEPS.yugioh.length);
  expect(explainStep('upkeep', rules)).toBeUndefined();
});
