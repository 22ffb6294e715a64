import { describe, expect, test } from 'vitest';
import { LIMITS, expectedAt, parseDocument, refsIn } from '../../server/src/document';

const errors = (text: string) => {
  const document = parseDocument(text);
  return [...document.findings, ...document.blocks.flatMap((block) => block.content.findings)];
};
const scenario = (game: string, ...lines: string[]) => {
  const content = parseDocument(`game ${game}\nscenario One\n${lines.map((line) => `  ${line}`).join('\n')}`).blocks[1]!.content;
  if (content.kind !== 'scenario') throw new Error('not a scenario');
  return content;
};
const line = (game: string, text: string) => {
  const parsed = scenario(game, text);
  expect(parsed.findings).toEqual([]);
  return parsed.lines[0] ?? parsed.setup[0];
};
const meaning = (text: string) =>
  JSON.stringify(
    parseDocument(text).blocks.map((block) => block.content),
    (key, value) => (/span|verb|^name$|^text$/i.test(key) ? undefined : value),
  );

describe('scenario lines', () => {
  test.each([
    [
      'magic',
      'A casts [Dart] targeting [Elk] (1), B (2) x 3 kicked',
      {
        kind: 'cast',
        clauses: {
          x: 3,
          kicked: 1,
          targeting: [
            { key: 'elk', amount: 1 },
            { player: 'B', amount: 2 },
          ],
        },
      },
    ],
    [
      'magic',
      'A casts [[Dart]] with flashback mode 1, 4 choosing green, "Elder Elk"',
      {
        clauses: {
          with: ['flashback'],
          modes: [{ word: 'mode 1' }, { word: 'mode 4' }],
          choosing: [{ word: 'green' }, { word: 'elder elk' }],
        },
      },
    ],
    ['magic', 'A activates [Idol] targeting [Elk] ability 2', { clauses: { effect: 2, targeting: [{ effect: undefined }] } }],
    [
      'magic',
      "B responds with [Hush] targeting A's [Idol]'s effect 2",
      { clauses: { effect: undefined, targeting: [{ player: 'A', effect: 2 }] } },
    ],
    ['magic', 'A taps 2x [Grove] for mana', { kind: 'tap-for-mana', times: 2 }],
    ['magic', 'A taps [Grove] for mana choosing red', { kind: 'tap-for-mana', clauses: { choosing: [{ word: 'red' }] } }],
    ['magic', 'A attacks [Seer] with 2x [Elk]', { kind: 'attack', target: { key: 'seer' }, attackers: [{ key: 'elk' }, { key: 'elk' }] }],
    ['magic', 'A assigns [Elk]: 2 to [Ox], 1 to B', { answers: 'assigns', items: [{ amount: 2 }, { player: 'B', amount: 1 }] }],
    ['magic', 'A chooses [new] for the legend rule', { answers: 'legend' }],
    ['magic', 'A targets nothing with [Idol] effect 2', { answers: 'targets', items: [], source: { effect: 2 } }],
    [
      'magic',
      'B battlefield: 2x [Elk] (tapped, 2 +1/+1 counters), [Hex] (attached to A, as hex)',
      {
        entries: [
          { marks: { tapped: true, counters: { '+1/+1': 2 } } },
          {},
          { marks: { attachedTo: { player: 'A' }, label: { name: 'hex' } } },
        ],
      },
    ],
    [
      'magic',
      'expect now not 3x [Elk] on A field',
      { now: true, not: true, claim: { about: 'place', copies: 3, player: 'A', zone: 'field' } },
    ],
    ['magic', 'expect [Elk] has first strike', { claim: { about: 'keyword', keyword: 'first strike' } }],
    [
      'magic',
      'expect illegal cannot-pay: A casts [Dart] # too dear',
      { kind: 'trial', legal: false, code: 'cannot-pay', line: { kind: 'cast' } },
    ],
    ['yugioh', 'start: B draw phase, turn 1', { kind: 'start', player: 'B', step: 'draw phase', turn: 1 }],
    ['yugioh', 'A LP: 8,000', { kind: 'life', life: 8000 }],
    [
      'yugioh',
      'A synchro summons [Wyrm] using [Imp], [Newt] in defense',
      { method: 'synchro', clauses: { position: 'defense', paying: [{}, {}] } },
    ],
    ['yugioh', 'A pendulum summons [Imp], [Newt]', { method: 'pendulum', others: [{ key: 'newt' }] }],
    ['yugioh', 'A attacks directly with [Imp #7]', { kind: 'attack', target: undefined, attackers: [{ name: 'Imp #7' }] }],
    ['yugioh', 'expect [Imp] in defense', { claim: { about: 'state', state: 'defense' } }],
    ['yugioh', 'expect [Imp] effect 2 resolves without effect', { claim: { outcome: 'resolves without effect', card: { effect: 2 } } }],
    ['yugioh', 'expect chain empty', { claim: { about: 'stack', cards: [] } }],
    ['yugioh', 'die: 4', { answers: 'die', items: [{ word: '4' }] }],
  ])('%s: %s', (game, text, parsed) => expect(line(game, text)).toMatchObject(parsed));

  test('names are listed where they stand', () => {
    const refs = refsIn(scenario('magic', 'A hand: 2x [Elk]', 'expect legal: A casts [Dart] targeting [Elk]'));
    expect(refs.map(({ name, span }) => [name, span.line, span.start])).toEqual([
      ['Elk', 1, 13],
      ['Dart', 2, 24],
      ['Elk', 2, 41],
    ]);
  });
});

describe('syntax errors', () => {
  test.each([
    ['A cast [Dart]', 'Did you mean “casts”?', 'casts'],
    ['A casts Ember Dart targeting B', 'square brackets', '[Ember Dart]'],
    ['go to main faze 2', 'Did you mean “main phase 2”?', 'main phase 2'],
    ['A normal summons [Imp]', 'That is how Yu-Gi-Oh! says it', undefined],
    ['A casts [Dart', 'Check the brackets', undefined],
    ['A casts', "Go on with a card's name", undefined],
    ['A chooses top', 'Go on with “for”', undefined],
    ['A hand: 999999x [Elk]', 'up to 1,000 cards', undefined],
    ['rule first-turn-draw: on', 'no rule called', undefined],
  ])('%s', (text, message, fix) => {
    const [error] = scenario('magic', text).findings;
    expect(error?.message).toContain(message);
    if (fix) expect(error?.fixes?.[0]?.edits[0]?.text).toBe(fix);
  });

  test('one bad line hides nothing after it', () => {
    expect(scenario('magic', 'A casts [Dart]', 'what now', 'resolve').lines.map((each) => each.kind)).toEqual(['cast', 'bad', 'resolve']);
    expect(parseDocument('game magic\n???\nscenario Two\n  resolve').blocks.map((block) => block.content.kind)).toEqual([
      'game',
      'bad',
      'scenario',
    ]);
  });

  test('setup after a play is refused', () =>
    expect(scenario('magic', 'resolve', 'A life: 3').findings[0]?.message).toContain('above the first play'));

  test('a line that lost its indent stays in its card, and is reported', () => {
    const { content } = parseDocument('game magic\ncard [Dart]\n  Instant\nDraw a card.').blocks[1]!;
    expect(content).toMatchObject({ card: { faces: [{ text: 'Draw a card.' }] }, findings: [{ fixes: [{ title: 'Indent this line' }] }] });
  });

  test.each([
    ['', 'Say which game'],
    ['PK\0\0', 'not a plain text file'],
    ['game magic\ngame magic 2012', 'one “game” line'],
    ['game magic 1999', 'no Magic rules called'],
    [`game magic\nscenario Long\n  A casts [${'a'.repeat(LIMITS.lineCharacters)}]`, 'longer than 10,000'],
    [`game magic\nscenario Long\n${'  resolve\n'.repeat(LIMITS.blockLines)}`, 'more than 2,000 lines'],
  ])('a file as a whole: %#', (text, message) => expect(errors(text)[0]?.message).toContain(message));
});

test('a file as people type it means the same as a clean one', () => {
  const clean = "game magic\nscenario One\n  B field: [Zoe's Half-Elk] (as elk)\n  A casts [Dart] targeting B's [Zoe's Half-Elk]\n";
  const typed =
    '\ufeffGAME  Magic\r\n\r\nScenario One\r\n# a note\r\n\tb Battlefield:\u00a0[ZOË’S half–elk] (AS elk)  \r\n\u00a0 a CASTS [[dart]]  targeting B’s [Zoe’s Half—Elk] # so\r\n';
  expect(errors(typed)).toEqual([]);
  expect(meaning(typed)).toBe(meaning(clean));
});

test('an edit keeps the parsed form of every other block', () => {
  const text = 'game magic\ncard [Dart]\n  Instant\nscenario One\n  resolve';
  const before = parseDocument(text);
  const after = parseDocument(`\n${text} all`, before);
  expect(after.blocks.map((block, index) => block.content === before.blocks[index]!.content)).toEqual([true, true, false]);
  expect(after.blocks[1]!.line).toBe(2);
});

test('the grammar says what could come next', () => {
  expect(expectedAt('  A ca', 'magic')).toMatchObject({ start: 4, words: expect.arrayContaining(['casts', 'plays']) });
  expect(expectedAt('  A ', 'yugioh').words).not.toContain('casts');
  expect(expectedAt('  go to ', 'yugioh').slots).toEqual(['step']);
});

describe('a file of bad lines', () => {
  test.each([
    ['at the margin', '?\n'.repeat(1_000_000)],
    ['in scenarios', `scenario Noise\n${'  ?\n'.repeat(1000)}`.repeat(1000)],
  ])('%s is refused with one message', (_where, lines) => {
    const { blocks, findings } = parseDocument(`game magic\n${lines}`);
    expect(blocks).toEqual([]);
    expect(findings).toMatchObject([{ message: expect.stringContaining('More than 5,000 lines') }]);
  });
});
