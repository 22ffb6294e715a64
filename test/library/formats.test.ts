import { gzipSync } from 'node:zlib';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parseDocument } from '../../server/src/document';
import { importDatabase, openDatabase } from '../../server/src/library';
import { cdb, COCKATRICE, everyFormat, HUB, jsonLines, MSE_SET, mseArchive, MTGJSON, scratch, SCRYFALL, YGOPRODECK } from './fixtures';

const { open, save } = scratch();

describe('Scryfall', () => {
  test.each([
    ['JSON Lines', jsonLines(SCRYFALL)],
    ['JSON Lines with a byte-order mark, CRLF and blank lines', `\ufeff${jsonLines(SCRYFALL).replaceAll('\n', '\r\n\r\n')}`],
    ['gzipped JSON Lines', gzipSync(jsonLines(SCRYFALL))],
    ['an array', JSON.stringify(SCRYFALL, undefined, 2)],
    ['a search reply', JSON.stringify({ object: 'list', data: SCRYFALL })],
  ])('%s', async (_, content) => {
    const library = await open('cards.json', content);
    expect(library.game).toBe('magic');
    expect(library.names).toEqual(['Ember Dart', 'Moon Pupil', 'Moon Brute']);
    expect(library.find('ember dart')!.faces).toEqual([
      { name: 'Ember Dart', cost: '{1}{R}', typeLine: 'Instant', text: 'Ember Dart deals 2 damage to any target.', flavor: 'Duck.' },
    ]);
    expect(library.find('moon brute')).toMatchObject({
      name: 'Moon Pupil',
      layout: 'transform',
      faces: [{ power: '1' }, { colors: 'RG' }],
    });
    expect(library.skipped).toEqual([{ name: 'Gnat', kind: 'token' }]);
  });

  test('one card on its own', async () => {
    expect((await open('one.json', JSON.stringify(SCRYFALL[1], undefined, 2))).names).toEqual(['Moon Pupil', 'Moon Brute']);
  });

  test('a reprint is counted, and another card of the same name is kept', async () => {
    const [dart] = SCRYFALL;
    const library = await open(
      'cards.jsonl',
      jsonLines([dart, { ...dart, flavor_text: 'Again.' }, { ...dart, mana_cost: '{R}' }, { id: 1 }]),
    );
    expect(library.cards().map((card) => card.faces[0].cost)).toEqual(['{1}{R}', '{R}']);
    expect(library.skipped).toEqual([
      { name: 'Ember Dart', kind: 'reprint' },
      { name: 'entry 4', kind: 'unrecognised item' },
    ]);
  });

  test('a layout that is not known keeps both faces', async () => {
    expect((await open('new.jsonl', jsonLines([{ ...SCRYFALL[1], layout: 'novel' }]))).cards()).toMatchObject([
      { layout: 'other', faces: [{}, {}] },
    ]);
  });
});

test('YGOPRODeck', async () => {
  const library = await open('reply.json', JSON.stringify({ data: YGOPRODECK }));
  expect(library.game).toBe('yugioh');
  expect(library.cards().map((card) => card.faces.map(({ name, ...face }) => face))).toEqual([
    [{ typeLine: 'Level 3 DARK Spellcaster Effect Monster', text: YGOPRODECK[0].desc, power: '?', toughness: '0' }],
    [{ typeLine: 'Link-2 (bottom-left, top) FIRE Cyberse Link Monster', text: '2 monsters', power: '1500' }],
    [
      {
        typeLine: 'Rank 4 LIGHT Fairy Xyz Pendulum Effect Monster',
        text: '2 Level 4 monsters\nCannot attack.',
        power: '100',
        toughness: '200',
      },
      { typeLine: '', text: 'You can draw 1 card.', scale: '0' },
    ],
    [{ typeLine: 'Counter Trap', text: 'Draw 1 card.' }],
  ]);
  expect(library.skipped).toEqual([{ name: 'Fluff Token', kind: 'token' }]);
});

test.each([
  ['a set', { meta: {}, data: { code: 'TST', languages: ['English'], decks: [{ name: 'Deck', type: 'Theme' }], cards: MTGJSON } }],
  ['all printings', { data: { TST: { name: 'Test', booster: { default: { sheets: { a: { cards: { x: 1 } } } } }, cards: MTGJSON } } }],
  ['atomic cards', { data: { 'Rise // Shine Brightly': MTGJSON.slice(0, 2), 'Orla, Tide Sage': MTGJSON.slice(2) } }],
])('MTGJSON: %s', async (_, json) => {
  const library = await open('mtgjson.json', JSON.stringify(json));
  expect(library.cards()).toMatchObject([
    {
      layout: 'split',
      faces: [
        { name: 'Rise', cost: '{U}' },
        { name: 'Shine Brightly', text: 'You gain 2 life.' },
      ],
    },
    { faces: [{ text: '+1: Scry 1.\n−2: Draw a card.', loyalty: '3' }] },
  ]);
  expect(library.skipped).toEqual([]);
});

test('mse-hub', async () => {
  const library = await open('all-cards.json', HUB);
  expect(library.cards()).toMatchObject([
    { faces: [{ cost: '{1}{G/U}', typeLine: 'Planeswalker — Orla', text: '+1: Scry 1.\n-2: Draw a card.', loyalty: '3' }] },
    {
      layout: 'adventure',
      faces: [{ text: 'Vigilance (It stays up.)', power: '1', toughness: '2', flavor: 'Purr.' }, { name: 'Pounce Out' }],
    },
  ]);
  expect(library.skipped.map(({ kind }) => kind)).toEqual(['token', 'picture']);
});

test('Cockatrice, with the fields of both versions', async () => {
  const library = await open('cards.xml', COCKATRICE);
  expect(library.cards()).toMatchObject([
    {
      layout: 'split',
      faces: [
        { name: 'Rise', cost: '{B/R}{B/R}{1}', text: 'Draw a card.' },
        { name: 'Shine', cost: '{10}{W}', typeLine: 'Instant' },
      ],
    },
    { layout: 'transform', faces: [{ text: "It can't block & won’t." }, { name: 'Moon Brute', text: 'Trample', colors: 'R' }] },
    { faces: [{ name: '007', cost: '{2}{W}{W}', text: '', power: '*', toughness: '1+*' }] },
  ]);
  expect(library.skipped).toEqual([
    { name: 'Only Art', kind: 'name-only card' },
    { name: 'Gnat', kind: 'token' },
  ]);
});

test('Cockatrice as people type it', async () => {
  const xml = `<!DOCTYPE x [<!ENTITY big "never expanded">]><cockatrice_carddatabase><cards><!-- <card><name>Gone</name></card> -->
    <card><name>Salt & Pepper</name><set picurl="a?b=1&c=2"/><color/><type>Creature &mdash; Imp</type><text><![CDATA[1 < 2]]> &big;</text></card>
    </cards></cockatrice_carddatabase>`;
  expect((await open('typed.xml', xml)).cards().map((card) => card.faces)).toEqual([
    [{ name: 'Salt & Pepper', typeLine: 'Creature — Imp', text: '1 < 2 &big;' }],
  ]);
});

test('Cockatrice with many thousands of escaped characters', async () => {
  const cards = Array.from(
    { length: 1500 },
    (_, index) => `<card><name>Imp ${index}</name><text>${'&apos;&#8212;'.repeat(40)}</text></card>`,
  );
  const library = await open('many.xml', `<cockatrice_carddatabase><cards>${cards.join('')}</cards></cockatrice_carddatabase>`);
  expect(library.find('imp 1499')!.faces[0].text).toBe("'—".repeat(40));
});

describe('Magic Set Editor', () => {
  test.each([
    ['an archive', mseArchive()],
    ['CRLF', mseArchive(MSE_SET.replaceAll('\n', '\r\n'))],
    ['a bare set', MSE_SET],
  ])('%s', async (_, content) => {
    const library = await open('test.mse-set', content);
    expect(library.cards()[0].faces).toEqual([
      {
        name: 'Moss Warden',
        cost: '{2}{G/W}',
        typeLine: 'Creature — Elf Druid',
        text: 'Kindle 2\n{1}{G}, {T}: Untap Moss Warden.',
        power: '2',
        toughness: '3',
        flavor: 'Moss never sleeps.\nNor do I.',
        note: 'Too strong?',
      },
    ]);
    expect(library.cards()[1]).toMatchObject({
      layout: 'transform',
      faces: [
        { text: '+1: Scry 1.\n-2: Draw a card.', loyalty: '3' },
        { name: "Orla's Wake", colors: 'U', text: 'Creatures you control have flying.' },
      ],
    });
    expect(library.keywords).toEqual([{ name: 'Kindle N', text: 'When this creature enters, it deals N damage to any target.' }]);
  });

  test('cards in files of their own', async () => {
    const set = 'mse_version: 2.1.2\ngame: magic\ninclude_file: card imp\ninclude_file: card lost\n';
    const library = await open(
      'test.mse-set',
      mseArchive(set, { 'card imp': strToU8('mse_version: 2.1.2\ncard:\n\tname: Imp\n\tsuper_type: Creature\n') }),
    );
    expect(library.names).toEqual(['Imp']);
    expect(library.skipped).toEqual([{ name: 'card lost', kind: 'missing card file' }]);
  });
});

describe('EDOPro', () => {
  test('types, scales, arrows and 64-bit fields', async () => {
    const library = await open('cards.cdb', await cdb());
    expect(library.cards().map((card) => card.faces.map(({ name, ...face }) => face))).toEqual([
      [
        { typeLine: 'Level 4 LIGHT Winged Beast Tuner Pendulum Effect Monster', text: 'Cannot attack.', power: '?', toughness: '800' },
        { typeLine: '', text: 'You can draw 1 card.', scale: '7' },
      ],
      [{ typeLine: 'Link-2 (bottom-left, top) FIRE Warrior/Type-62 Link Effect Monster', text: '2 monsters', power: '1500' }],
      [{ typeLine: 'Quick-Play Spell', text: 'Gain 500 LP.' }],
    ]);
    expect(library.skipped.map(({ name, kind }) => `${name}: ${kind}`)).toEqual([
      'Quick Sip: reprint',
      'Fluff Token: token',
      'Stray: incomplete card',
      'id 6: incomplete card',
    ]);
  });

  test('a database saved in write-ahead mode', async () => {
    const bytes = await cdb();
    bytes.set([2, 2], 18);
    expect((await open('wal.cdb', bytes)).cards()).toHaveLength(3);
  });
});

test('the .fizzle text of every format reads back as the same cards and keywords', async () => {
  for (const [name, bytes] of Object.entries(await everyFormat())) {
    const library = await openDatabase(save(name, bytes));
    const contents = parseDocument((await importDatabase(save(name, bytes))).text).blocks.map((block) => block.content);
    expect(
      contents.flatMap((content) => content.findings),
      name,
    ).toEqual([]);
    expect(
      contents.flatMap((content) => (content.kind === 'card' ? content.card : [])),
      name,
    ).toEqual(library.cards());
    expect(
      contents.flatMap((content) => (content.kind === 'keyword' ? content.keyword : [])),
      name,
    ).toEqual(library.keywords);
  }
});

test('an import says what was left out', async () => {
  const { summary } = await importDatabase(save('cards.xml', COCKATRICE));
  expect(summary).toBe('Imported 3 cards (Cockatrice). Left out 1 name-only card (Only Art) and 1 token (Gnat).');
});
