import { describe, expect, test } from 'vitest';
import { isCardWords, type Place, wordsAt } from '../../../server/src/core/place';
import { treeOf, type TreeNode } from '../../../server/src/scenario';
import { duel } from './cards';

const lines = (...text: string[]) => text.map((line) => `  ${line}`).join('\n');
const where = (at: Place) => (isCardWords(at) ? wordsAt(at) : at.line);
const only = (...text: string[]) => {
  const { findings } = duel(lines(...text));
  expect(findings).toHaveLength(1);
  return findings[0]!;
};

describe('warnings', () => {
  test('a missed timing is told on the line that took it away, with "If" as the fix', () => {
    const finding = only('A field: [Jester]', 'A normal summons [Tyrant] tributing [Jester]', 'expect A field 1');
    expect(finding).toMatchObject({ code: 'missed-timing', severity: 'warning', card: 'Jester', at: { line: 2 } });
    expect(finding.message).toBe('Jester misses the timing: it was sent to the GY, but the Tribute Summon of Tyrant happened after that.');
    expect(finding.related!.map(({ at }) => where(at))).toEqual(['When']);
    expect(finding.fixes!.map(({ safe, edits }) => [safe, where(edits[0]!.at), edits[0]!.text])).toEqual([[false, 'When', 'If']]);
  });

  test('it points at the "then", the cost or the lower link', () => {
    const related = (...text: string[]) => only(...text).related!.map(({ at }) => where(at));
    expect(related('A field: [Jester]', 'A activates [Smite Then] targeting [Jester]')[1]).toContain('then');
    expect(related('A hand: [Jester]', 'A activates [Barter] discarding [Jester]')[1]).toContain('Discard 1 card');
    const finding = only('A field: [Jester]', 'A activates [Study]', 'B chains [Snap] targeting [Jester]');
    expect([where(finding.at), where(finding.related![1]!.at)]).toEqual([2, 3]);
    expect(finding.message).toContain('Study resolved after that, at Chain Link 1');
  });

  test('a link that does nothing says why', () => {
    const finding = only('B field: [Pup]', 'A activates [Smite] targeting [Pup]', 'B chains [Recall] targeting [Pup]');
    expect(finding).toMatchObject({ code: 'no-effect', at: { line: 2 } });
    expect(finding.message).toContain('Pup, has moved');
  });

  test('a disputed rule is named with the line that flips it, until a rule line settles it', () => {
    const plays = ['A normal summons [Greeter]', 'expect illegal: A responds with [Flock]'];
    expect(only('game yugioh edison', ...plays).message).toContain('"rule declined-trigger-passes-priority: off"');
    expect(duel(lines('game yugioh edison', 'rule declined-trigger-passes-priority: on', ...plays)).findings).toEqual([]);
    const fusion = only(
      'game yugioh edison',
      'A field: [Jester], [Guard]',
      'A extra deck: [Alloy]',
      'A activates [Meld]',
      'expect [Jester] misses timing',
    );
    expect(fusion).toMatchObject({ code: 'disputed-ruling', severity: 'information' });
  });
});

describe('refusals', () => {
  const fixTexts = (...text: string[]) => only(...text).fixes!.map(({ edits }) => edits[0]!.text);

  test('offer the verb that would have worked', () => {
    expect(fixTexts('A activates [Study]', 'B activates [Veto]')).toEqual(['responds with']);
    expect(fixTexts('A normal summons [Gunner]', 'A responds with [Gunner]')).toEqual(['activates']);
    expect(fixTexts('A normal summons [Greeter]', 'A responds with [Greeter]')).toEqual(['activates']);
  });

  test('say why a card is no legal target', () => {
    const finding = only('B field: [Pup] (set), [Guard]', 'A activates [Smite Strict] targeting [Pup]');
    expect(finding.code).toBe('illegal-target');
    expect(finding.message).toContain('it is face-down');
  });

  test('ask which effect is meant', () => {
    const twoWays =
      'card [Two Ways]\n  Level 4 DARK Fiend Effect Monster\n  0/0\n  Once per turn: You can draw 1 card. Once per turn: You can gain 100 LP.';
    const [finding] = duel(lines('A field: [Two Ways]', 'A activates [Two Ways]'), twoWays).findings;
    expect(finding!.code).toBe('choice-needed');
    expect(finding!.fixes!.map(({ edits }) => edits[0]!.text)).toEqual([' effect 1', ' effect 2']);
  });

  test('ask which copy is meant only when the copies differ', () => {
    expect(duel(lines('A field: 2x [Brute]', 'A attacks directly with [Brute]', 'A attacks directly with [Brute]')).verdict).toBe('passed');
    expect(only('A field: [Brute], [Brute] (1 spell counter)', 'A attacks directly with [Brute]').code).toBe('ambiguous-card');
  });

  test('cut an endless loop off', () => {
    const phoenix =
      'card [Phoenix]\n  Level 4 FIRE Pyro Effect Monster\n  0/0\n  If this card is Summoned: Destroy this card. If this card is destroyed: Special Summon this card from your GY.';
    const { findings, verdict } = duel(lines('A normal summons [Phoenix]'), phoenix);
    expect([verdict, findings.map(({ code }) => code)]).toEqual(['failed', ['endless-loop']]);
  });

  test.each([
    'expect [Jester] misses timing',
    'expect [Smite] resolves without effect',
    'expect [Jester] on field',
    'expect [Jester] triggers',
    'expect illegal: A activates [Jester]',
    'expect illegal spell-speed: B activates [Pit]',
    'expect now chain empty',
  ])('a false expectation fails: %s', (claim) => {
    expect(only('A field: [Jester]', 'A activates [Smite] targeting [Jester]', claim).code).toBe('expectation-failed');
  });
});

describe('unread text', () => {
  const verdict = (text: string, ...plays: string[]) =>
    duel(lines(...plays), `card [Odd]\n  Level 4 DARK Fiend Effect Monster\n  0/0\n  ${text}`).verdict;

  test('matters only when it is activated, triggers or applies', () => {
    expect(verdict('Once per turn: You can frobnicate 1 card.', 'A field: [Odd]', 'A activates [Study]')).toBe('passed');
    expect(verdict('Once per turn: You can frobnicate 1 card.', 'A field: [Odd]', 'A activates [Odd]')).toBe('unknown');
    expect(verdict('If this card is destroyed: Frobnicate 1 card.', 'A field: [Odd]', 'A activates [Study]')).toBe('passed');
    expect(verdict('If this card is destroyed: Frobnicate 1 card.', 'A field: [Odd]', 'A activates [Purge]')).toBe('unknown');
    expect(verdict('When a card is frobnicated: Draw 1 card.', 'A field: [Odd]', 'A activates [Study]')).toBe('unknown');
    expect(verdict('All monsters are frobnicated.', 'A hand: [Odd]', 'A activates [Study]')).toBe('unknown');
    expect(verdict('All monsters lose every Type.', 'A hand: [Odd]', 'A activates [Study]')).toBe('passed');
    expect(verdict('All monsters are frobnicated.', 'A field: [Odd]', 'A activates [Study]')).toBe('unknown');
  });

  test('on a Spell that is negated never resolves', () => {
    const odd = 'card [Odd]\n  Normal Spell\n  Frobnicate all monsters.';
    expect(duel(lines('A activates [Odd]', 'B chains [Veto]'), odd).verdict).toBe('passed');
    expect(duel(lines('A activates [Odd]', 'B chains [Sip]'), odd).verdict).toBe('unknown');
  });

  test('includes the order of two sentences, where a timing hangs on it', () => {
    const vague = 'card [Vague]\n  Normal Spell\n  Destroy all monsters on the field. Gain 500 LP.';
    expect(duel(lines('A field: [Jester]', 'A activates [Vague]'), vague).verdict).toBe('unknown');
    expect(duel(lines('A field: [Patient]', 'A activates [Vague]'), vague).verdict).toBe('passed');
  });

  test('can still miss the timing', () => {
    const plays = ['A field: [Odd]', 'A normal summons [Tyrant] tributing [Odd]', 'expect [Odd] misses timing'];
    expect(verdict('When this card is sent to the GY: You can frobnicate 1 card.', ...plays)).toBe('passed');
  });
});

test('the tree shows windows, links in the order they resolve, and triggers that were not taken', () => {
  const outline = (nodes: readonly TreeNode[], depth = 0): string[] =>
    nodes
      .filter(({ kind }) => kind !== 'passes')
      .flatMap((node) => [`${' '.repeat(depth)}${node.label}`, ...outline(node.children, depth + 1)]);
  expect(outline(treeOf(duel(lines('A normal summons [Greeter]', 'B responds with [Pit]', 'A chains [Sip]')), []))).toEqual([
    'A · Main Phase 1',
    ' A begins the Normal Summon of Greeter',
    ' Greeter is Normal Summoned',
    ' This meets the trigger of Greeter',
    ' Window to answer the Summon of Greeter',
    '  A could activate Greeter here, and does not',
    '  Chain',
    '   CL2 · A · Sip',
    '    A gains 100 LP',
    '   CL1 · B · Pit',
    '    Greeter is destroyed and sent to the GY',
    '   Pit is sent to the GY',
    '   Sip is sent to the GY',
  ]);
});
