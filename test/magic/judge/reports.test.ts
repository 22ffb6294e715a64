import { describe, expect, test } from 'vitest';
import { wordsAt } from '../../../server/src/core/place';
import { card, played } from './cards';

const REBUFF = card('[Rebuff] {2}{U}', "Instant | Return target creature to its owner's hand. Draw a card.");
const VEIL = card('[Veil] {G}', 'Instant | Target creature gains hexproof until end of turn.');
const SPITE = card('[Spite] {2}{B}', 'Instant | Destroy two target creatures. You lose 5 life.');
const SNIPER = card(
  '[Sniper] {2}{R}',
  'Creature — Goblin | When ~ enters, it deals 1 damage to target creature an opponent controls. | 1/1',
);

/** The only finding of a scenario, with the text that it underlines. */
function only(lines: string, ...cards: string[]) {
  const { findings, verdict } = played(lines, ...cards);
  expect(findings.map(({ code }) => code)).toHaveLength(1);
  const finding = findings[0]!;
  const text = (at) => ('card' in at ? wordsAt(at) : `  ${lines.split(' | ')[at.line - 1]}`.slice(at.start, at.end));
  return {
    ...finding,
    verdict,
    text: text(finding.at),
    links: finding.related?.map(({ at }) => text(at)),
    edits: finding.fixes?.map((fix) => fix.edits[0]!.text),
  };
}

describe('warnings', () => {
  test('a fizzle stands on the target, names its cause and quotes what is lost', () => {
    const found = only('B field: [Cub] | A casts [Rebuff] targeting [Cub] | B responds with [Veil] targeting [Cub]', REBUFF, VEIL);
    expect(found).toMatchObject({ code: 'fizzle', severity: 'warning', verdict: 'passed', text: '[Cub]', card: 'Rebuff', at: { line: 2 } });
    expect(found.message).toMatch(/because of Veil, Cub has hexproof.*608\.2b.*Return target creature to its owner's hand\. Draw a card/);
    expect(found.links).toContain('B responds with [Veil] targeting [Cub]');
  });

  test('the cause is what made the target illegal, not what resolved last', () => {
    const found = only(
      'B field: [Cub] | A casts [Rebuff] targeting [Cub] | B responds with [Muster] | B responds with [Dart] targeting [Cub]',
      REBUFF,
    );
    expect(found.message).toContain('because of Dart, Cub left the battlefield and is now in the graveyard');
  });

  test('a card that came back is called a new object', () => {
    expect(only('B field: [Cub] | A casts [Slay] targeting [Cub] | B responds with [Blink] targeting [Cub]').message).toMatch(
      /new object.*400\.7/,
    );
  });

  test('a partial fizzle stands on the one target that was lost', () => {
    const found = only('B field: [Cub], [Ox] | A casts [Spite] targeting [Cub], [Ox] | B responds with [Whisk] targeting [Ox]', SPITE);
    expect(found).toMatchObject({ code: 'partial-fizzle', text: '[Ox]' });
    expect(found.message).toContain('“Destroy two target creatures” does not affect Ox');
    expect(found.message).not.toContain('5 life');
  });

  test("a trigger's fizzle stands on its answer line", () => {
    const found = only(
      'B field: [Cub], [Ox] | A casts [Sniper] | resolve | A targets [Ox] with [Sniper] | B responds with [Whisk] targeting [Ox]',
      SNIPER,
    );
    expect(found).toMatchObject({ code: 'fizzle', text: '[Ox]', at: { line: 4 } });
  });

  test('an expected fizzle is no surprise', () => {
    expect(
      played('B field: [Cub] | A casts [Slay] targeting [Cub] | B responds with [Blink] targeting [Cub] | expect [Slay] fizzles').findings,
    ).toEqual([]);
  });

  test('a false intervening "if", and a trigger with nothing to do', () => {
    const monk = card('[Monk] {W}', 'Creature — Monk | When ~ enters, if you control another creature, you gain 2 life. | 1/1');
    expect(only('A field: [Cub] | A casts [Monk] | resolve | B responds with [Slay] targeting [Cub]', monk)).toMatchObject({
      code: 'no-effect',
      message: expect.stringContaining('603.4'),
    });
    const vain = card('[Vain] {W}', 'Creature — Monk | When ~ enters, put a +1/+1 counter on it. | 1/1');
    expect(only('A casts [Vain] | resolve | B responds with [Slay] targeting [Vain]', vain)).toMatchObject({
      code: 'no-effect',
      card: 'Vain',
      message: expect.stringContaining('because of Slay, Vain left the battlefield'),
    });
  });
});

describe('refusals', () => {
  test.each([
    ['A casts [Cub] | A responds with [Study]', 'wrong-timing', /Cub is still on the stack/, ['casts']],
    ['start: A upkeep | A casts [Study]', 'wrong-timing', /117\.1a.*upkeep/, ['go to main phase 1\n  ']],
    ['A casts [Forest]', 'wrong-timing', /never cast/, ['plays']],
    ['A activates [Dart]', 'illegal-choice', /no activated ability/, ['casts']],
    ['A casts [Torch] targeting B', 'choice-needed', /announces X/, [' x 0', ' x 1', ' x 2', ' x 3']],
    ['A field: [Sage] | A activates [Sage]', 'choice-needed', /more than one ability/, [' ability 1', ' ability 2']],
    ['A field: [Delta] | A taps [Delta] for mana', 'choice-needed', /choosing blue/, [' choosing blue', ' choosing red']],
    ['A graveyard: [Twice] | A casts [Twice]', 'wrong-zone', /flashback/, [' with flashback']],
    ['A field: [Cub] | A casts [Slay] targeting B', 'illegal-target', /B is a player; the text asks for “target creature”/, undefined],
    ['B field: [Axe], [Cub] | A casts [Slay] targeting [Axe]', 'illegal-target', /Axe is not a creature/, undefined],
    ['mana: tracked | A field: [Island] | A casts [Cub]', 'cannot-pay', /takes \{1\}\{G\}.*untapped lands for \{U\}/, undefined],
    ['A casts [Cub] | A attacks with [Cub]', 'summoning-sick', /302\.6/, undefined],
  ])('%s', (lines, code, message, edits) => {
    const found = only(
      lines,
      card('[Torch] {X}{R}', 'Sorcery | ~ deals X damage to any target.'),
      card('[Delta]', 'Land — Island Mountain'),
      card('[Twice] {U}', 'Instant | Draw a card. | Flashback {2}'),
    );
    expect(found).toMatchObject({ code, severity: 'error' });
    expect(found.message).toMatch(message);
    if (edits) expect(found.edits).toEqual(edits);
  });

  test('a block that is forced in more than one way is asked for', () => {
    const found = only(
      'A field: [Cub], [Ox] | B field: [Keen] | A attacks with [Cub], [Ox]',
      card('[Keen] {R}', 'Creature — Goblin | ~ blocks each combat if able. | 1/1'),
    );
    expect(found.code).toBe('choice-needed');
    expect(found.edits).toHaveLength(2);
  });

  test('an endless loop is cut off, whether or not it grows', () => {
    const moth = card('[Moth] {W}', "Creature — Insect | When ~ dies, return it to the battlefield under its owner's control. | 0/0");
    expect(only('A casts [Moth]', moth)).toMatchObject({ code: 'endless-loop', card: 'Moth' });
    const hive = card('[Hive] {G}', 'Enchantment | Whenever a creature enters, create two 1/1 green Insect creature tokens.');
    expect(only('A field: [Hive] | A casts [Cub]', hive).code).toBe('endless-loop');
  });
});

describe('unread text', () => {
  const odd = (text: string, type = 'Creature — Imp') =>
    card('[Odd] {B}', `${type} | ${text}${type.startsWith('Creature') ? ' | 1/1' : ''}`);
  test.each([
    [
      'an ability that nobody activates',
      'A field: [Odd] | A attacks with [Odd] | expect B life 19',
      odd('{T}: Florble the wug.'),
      'passed',
    ],
    ['one that is activated', 'A field: [Odd] | A activates [Odd]', odd('{T}: Florble the wug.'), 'unknown'],
    [
      'a trigger whose event does not happen',
      'A field: [Odd] | A casts [Dart] targeting B',
      odd('When ~ dies, florble the wug.'),
      'passed',
    ],
    ['one whose event does', 'A field: [Odd] | A casts [Dart] targeting [Odd]', odd('When ~ dies, florble the wug.'), 'unknown'],
    [
      'one whose event is unread',
      'A field: [Odd] | A casts [Dart] targeting B',
      odd('Whenever a wug florbles, you gain 1 life.'),
      'unknown',
    ],
    [
      'a static ability in the hand',
      'A hand: [Odd] | A casts [Dart] targeting B',
      odd('Creatures you control get +1/+1 at all times.'),
      'passed',
    ],
    [
      'one in the hand whose words could name any zone',
      'A hand: [Odd] | A casts [Dart] targeting B',
      odd('Wugs you control are florbled at all times.'),
      'unknown',
    ],
    [
      'one on the battlefield',
      'A field: [Odd] | A casts [Dart] targeting B',
      odd('Wugs you control are florbled at all times.'),
      'unknown',
    ],
    ['a spell that is countered', 'A casts [Odd] | B responds with [Deny] targeting [Odd]', odd('Florble each wug.', 'Sorcery'), 'passed'],
    [
      'one that may say otherwise',
      'A casts [Odd] | B responds with [Deny] targeting [Odd]',
      odd("While a wug florbles, ~ can't be countered.", 'Sorcery'),
      'unknown',
    ],
    [
      'one about the spell itself',
      'A casts [Odd] | B responds with [Stock Counterspell] targeting [Odd]',
      odd("This spell doesn't florble the wug.", 'Sorcery'),
      'unknown',
    ],
    ['one that resolves', 'A casts [Odd]', odd('Florble each wug.', 'Sorcery'), 'unknown'],
    ['one that targets', 'B field: [Cub] | A casts [Odd] targeting [Cub]', odd('Florble target creature.', 'Sorcery'), 'unknown'],
    [
      'an unread line of a spell that targets',
      'B field: [Cub] | A casts [Odd] targeting [Cub]',
      odd('Tap target creature. | Florble it.', 'Sorcery'),
      'unknown',
    ],
    [
      'what an Aura enchants',
      'B field: [Cub] | A casts [Odd] targeting [Cub]',
      odd('Enchant florbled wug', 'Enchantment — Aura'),
      'unknown',
    ],
    [
      'extra mana',
      'mana: tracked | A field: [Odd], [Forest] | A casts [Cub]',
      odd('Whenever a wug is florbled for mana, add {G}.'),
      'unknown',
    ],
  ])('%s', (_, lines, text, verdict) => {
    expect(played(lines, text).verdict).toBe(verdict);
  });
});

test('a resolution shows its six steps by name, under its spell, under the stack', () => {
  const { events } = played('B field: [Mourner] | A casts [Dart] targeting [Mourner]');
  const dart = events.findIndex((event) => event.kind === 'object');
  expect(events[events[dart]!.parent!]!.kind).toBe('stack');
  expect(events.filter(({ parent, kind }) => parent === dart && (kind === 'heading' || kind === 'rule')).map(({ text }) => text)).toEqual([
    'Check targets',
    'Follow the text',
    'Leave the stack',
    'State-based actions',
    'Triggers go on the stack',
    'Priority goes to A, the active player',
  ]);
});
