import { describe, expect, test } from 'vitest';
import { covers } from '../../../server/src/core/reading';
import { BLANK } from '../../../server/src/core/card';
import { nextWords, read } from '../../../server/src/magic/reader';
import { KEYWORD_ACTIONS, STOCK_TOKENS } from '../../../server/src/magic/reader/vocabulary/actions';
import { KEYWORDS } from '../../../server/src/magic/reader/vocabulary/keywords';
import { INSTANT, abilities, card, meaning, reading } from './cards';

const cut = (text: string, { start, end }: { start: number; end: number }) => text.slice(start, end);

describe('spellings of one ability', () => {
  const plain = meaning("When this creature enters, return target creature to its owner's hand.");
  test.each([
    "When Moss Warden enters the battlefield, return target creature to its owner's hand.",
    'When ~ enters, return target creature to its owner’s hand',
    "when CARDNAME comes into play,  return target creature to it's owners hand.",
    "WHEN MOSS WARDEN ENTERS, RETURN TARGET CREATURE TO ITS OWNER'S HAND.",
    "Raid — When this creature enters (and only then), return target creature to its owner's hand.\r",
  ])('%s', (text) => {
    expect(reading(text).playable).toBe(true);
    expect(meaning(text)).toBe(plain);
  });

  test.each(['•', '*', '-'])('modes after %s', (bullet) => {
    const text = `Choose one —\n${bullet} Draw a card.\n${bullet} You gain 2 life.`;
    expect(meaning(text, INSTANT)).toBe(meaning('Choose one - Draw a card; or you gain 2 life.', INSTANT));
    expect(reading(text, INSTANT)).toMatchObject({ playable: true, abilities: [{ kind: 'spell' }] });
  });

  test.each(['−', '–', '-'])('a loyalty cost with %s', (minus) => {
    expect(abilities(`${minus}2: Draw a card.`, { typeLine: 'Planeswalker', loyalty: '3' })).toMatchObject([
      { costs: [{ pay: 'loyalty', amount: -2 }] },
    ]);
  });

  test('a card named for a game word', () => {
    expect(abilities('Untap target land.', { ...INSTANT, name: 'Untap' })).toMatchObject([{ body: { steps: [{ do: 'untap' }] } }]);
  });
});

describe('frames', () => {
  const text =
    'Flying, ward {2}\n{1}, {T}: Juggle target creature. Activate only as a sorcery.\nWhenever a comet lands, you may draw a card. (Really.)';
  const frames = reading(text).abilities;

  test('are filled whether or not the ability can be played', () => {
    expect(frames.map(({ kind, playable, number, targets, optional }) => [kind, playable, number, targets, optional])).toEqual([
      ['static', true, undefined, false, false],
      ['triggered', true, 1, false, false],
      ['activated', false, 2, true, false],
      ['triggered', false, 3, false, true],
    ]);
  });

  test('name their parts', () => {
    expect(frames.slice(2).flatMap(({ parts }) => parts.map((part) => `${part.role}: ${cut(text, part)}`))).toEqual([
      'cost: {1}, {T}',
      'effect: Juggle target creature.',
      'restriction: Activate only as a sorcery',
      'target: target creature',
      'condition: Whenever a comet lands',
      'effect: you may draw a card.',
      'reminder: (Really.)',
    ]);
  });

  test('steps and targets point at their words', () => {
    const words = 'Tap target creature. Draw a card.';
    const [spell] = abilities(words, INSTANT);
    const body = spell && 'body' in spell ? spell.body : undefined;
    expect([...body!.targets, ...body!.steps].map(({ at }) => cut(words, at))).toEqual([
      'target creature',
      'Tap target creature',
      'Draw a card',
    ]);
  });
});

describe('unread text', () => {
  test.each([
    ['Distroi target creature.', 'Distroi', 'Destroy'],
    ['Destroy target cretur.', 'cretur', 'creature'],
    ['When this creature enters the battlfeld, draw a card.', 'battlfeld', 'battlefield'],
    ['Target creature gains vigelence until end of turn.', 'vigelence', 'vigilance'],
    ['Target creature gains "{T}: Drw a card" until end of turn.', 'Drw', 'Draw'],
    ['Destroy target Smolder.', 'Smolder', undefined],
    ['Destroy target grumpy creature.', 'grumpy', undefined],
    ['Draw a card and dance a jig, then discard a card.', 'dance a jig', undefined],
  ])('%s', (text, words, suggestion) => {
    const { unread } = reading(text, text.startsWith('When') ? {} : INSTANT);
    expect(unread.map((each) => [cut(text, each.words), each.suggestion])).toEqual([[words, suggestion]]);
  });

  test('lists each sentence that stands in the way', () => {
    const text = 'Hum a tune. Draw a card. Whistle twice.';
    expect(reading(text, INSTANT).unread.map((each) => cut(text, each))).toEqual(['Hum a tune.', 'Whistle twice.']);
  });

  test.each([
    'Destroy that creature.',
    'That player draws a card.',
    'Draw X cards.',
    'Draw that many cards.',
    'Target creature gets +1/+1 and target creature gets -1/-1 until end of turn.',
    'Draw a card and you gain 2 life if you control a Forest.',
    'Destroy target creature. Untap it.',
    'Target creature fights that creature.',
    'Target creature you control deals 2 damage to another target creature. Sacrifice it.',
    'Prevent all combat damage that would be dealt.',
    'Creatures of the chosen type get +1/+1 until end of turn.',
    'Target creature gains "Sacrifice Moss Warden: Draw a card" until end of turn.',
  ])('wording that parses but is unclear: %s', (text) => {
    expect(reading(text, INSTANT).playable).toBe(false);
  });

  test('keeps what was read of the frame for the engine', () => {
    expect(abilities('When this creature dies, dance.\n{1}: Wave this card from your graveyard.\nAura swap {1}')).toMatchObject([
      { kind: 'triggered', trigger: { events: [{ on: 'move', from: 'field', to: 'graveyard' }] }, body: { steps: [{ do: 'unread' }] } },
      { kind: 'activated', zone: 'field', body: { steps: [{ do: 'unread' }] } },
      { kind: 'unread', frame: 'activated', reach: { zones: expect.arrayContaining(['graveyard']) } },
      { kind: 'unread', keyword: 'aura swap', frame: 'activated', reach: { affects: [] } },
    ]);
  });

  test("keeps a spell's targets and other modes when the unread sentence cannot change them", () => {
    expect(abilities('Tap target creature. Hum a tune.', INSTANT)).toMatchObject([
      { body: { targets: [{}], steps: [{ do: 'tap' }, { do: 'unread' }] } },
    ]);
    expect(abilities('Tap target creature. Juggle target land.', INSTANT)).toMatchObject([{ body: { targets: [{}, {}] } }]);
    expect(abilities('Choose one —\n• Juggle target land.\n• Draw a card.', INSTANT)).toMatchObject([
      { body: { modes: { options: [{ targets: [{}], steps: [{ do: 'unread' }] }, { steps: [{ do: 'draw' }] }] } } },
    ]);
  });

  test.each([
    ['Tap target creature. Unless it rains, this spell has flash.', INSTANT],
    ['Cast this spell only in summer.\nDraw a card.', INSTANT],
    ['Draw a card.\nWobble', INSTANT],
    ['This creature has flash in summer.', {}],
  ])('may change how the card is cast: %s', (text, face) => {
    const reaches = abilities(text, face).flatMap((ability) => (ability.kind === 'unread' ? [ability.reach] : []));
    expect(reaches.some(({ zones, affects }) => covers(zones, 'stack') && covers(affects, 'announcing'))).toBe(true);
  });

  test('an unread chapter waits for its own number', () => {
    expect(abilities('II — Dance.', { typeLine: 'Enchantment — Saga' })).toMatchObject([
      { trigger: { events: [{ reaching: 2 }] }, body: { steps: [{ do: 'unread' }] } },
    ]);
  });

  test('a keyword that uses itself ends', () => {
    expect(reading('Loop', {}, [{ name: 'Loop', text: 'Loop' }]).playable).toBe(false);
  });
});

describe('problems', () => {
  test.each([
    [{ typeLine: 'Creture — Elf' }, 'Did you mean “Creature”?'],
    [{ typeLine: '' }, 'has no card type'],
    [{ power: undefined }, 'needs a power and toughness'],
    [{ typeLine: 'Artifact — Vehicle', power: undefined }, 'is a Vehicle, so it needs a power'],
    [{ typeLine: 'Planeswalker' }, 'needs a starting loyalty'],
    [{ power: '*' }, 'no text says what that is'],
    [{ cost: '{2}{V}' }, 'does not know every symbol'],
  ])('%o', (face, message) => {
    expect(reading('', face)).toMatchObject({ playable: false, problems: [{ message: expect.stringContaining(message) }] });
  });

  test('none for the filler card, a missing dash or a hybrid symbol without its slash', () => {
    expect(read(BLANK.magic, []).playable).toBe(true);
    expect(reading('', { typeLine: 'legendary creature elf', cost: '{WU}' }).playable).toBe(true);
  });
});

describe('the vocabulary', () => {
  const filled = (name: string) => name.replace(/\bN\b/, '2').replace('COST', '{1}').replace('KIND', 'Elf');

  test('every keyword stands for text that is read', () => {
    const unread = KEYWORDS.filter(({ name }) => ![{ cost: '{X}{G}' }, INSTANT].some((face) => reading(filled(name), face).playable));
    expect(unread.map(({ name }) => name)).toEqual([]);
  });

  test("a designer's COST may be any cost", () => {
    const toll = { name: 'Toll COST', text: 'When this creature enters, sacrifice it unless you pay COST.' };
    expect(['Toll {2}', 'Toll—Pay 2 life.'].map((text) => reading(text, {}, [toll]).playable)).toEqual([true, true]);
  });

  test('so does every keyword action and stock token', () => {
    const sentences = [
      ...KEYWORD_ACTIONS.map(({ name, text }) => `${text?.includes('@') ? 'it' : 'you'} ${filled(name)}`),
      ...STOCK_TOKENS.map(({ name }) => `create a ${name} token`),
    ];
    expect(sentences.filter((sentence) => !reading(`When this creature enters, ${sentence}.`).playable)).toEqual([]);
  });
});

describe('nextWords', () => {
  const after = (text: string) => nextWords(card(text), 0, text.length);

  test('offers what could come next', () => {
    expect(after('')).toEqual(expect.arrayContaining(['when', 'flying', 'destroy']));
    expect(after('Flying\nWhen Moss Warden ')).toEqual(expect.arrayContaining(['enters', 'dies', 'attacks']));
    expect(after('{T}: Destroy target cre')).toEqual(expect.arrayContaining(['creature', 'nonblack', 'Goblin']));
    expect(after('{T}: Target creature gains flying until end ')).toEqual(['of']);
  });

  test('offers nothing after words that are not understood', () => {
    expect(after('{T}: Juggle target ')).toEqual([]);
  });
});
