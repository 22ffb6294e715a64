// Cards whose text or faces a tool keeps in more than one place.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../server/src/library';
import { jsonLines, scratch, SCRYFALL, YGOPRODECK } from './fixtures';

const { folder, open, save } = scratch();
const cockatrice = (card: string) => `<cockatrice_carddatabase version="4"><cards><card>${card}</card></cards></cockatrice_carddatabase>`;
const mse = (fields: string) => `mse version: 2.0.0\ngame: magic\ncard:\n${fields.replace(/^/gm, '\t')}\n`;

test.each<[string, string, string | object, object]>([
  [
    'Cockatrice text inside tags',
    'a.xml',
    cockatrice('<name>Imp</name><text><b>Flying</b>, <i>reach</i></text><prop><type>Creature</type></prop>'),
    { faces: [{ text: 'Flying, reach' }] },
  ],
  [
    'a Cockatrice Adventure that is listed first',
    'a.xml',
    cockatrice(
      '<name>Oaf // Trip</name><text>Scry 1.\n---\nReach</text>' +
        '<prop><type>Instant — Adventure // Creature</type><manacost>U // 2R</manacost><pt>4/3</pt></prop>',
    ),
    {
      layout: 'adventure',
      faces: [
        { name: 'Oaf', cost: '{2}{R}', text: 'Reach', power: '4' },
        { name: 'Trip', text: 'Scry 1.' },
      ],
    },
  ],
  [
    'a Magic Set Editor leveler',
    'set',
    mse(
      'name: Pupil\nstylesheet: new-leveler\nsuper type: Creature\nrule text: Level up <sym>1</sym>\npower: 1\ntoughness: 1\n' +
        'level 1: 1-2\nrule text 2: Reach\npower 2: 2\ntoughness 2: 3\nlevel 2: 3+\nrule text 3: Haste\npower 3: 4\ntoughness 3: 5',
    ),
    { faces: [{ text: 'Level up {1}\nLEVEL 1-2\n2/3\nReach\nLEVEL 3+\n4/5\nHaste', power: '1' }] },
  ],
  [
    'faces in MTGJSON 4',
    'a.json',
    { cards: ['Pup', 'Wolf'].map((name, at) => ({ name, names: ['Pup', 'Wolf'], side: 'ab'[at], layout: 'transform', type: 'Creature' })) },
    { layout: 'transform', faces: [{ name: 'Pup' }, { name: 'Wolf' }] },
  ],
  [
    'a Saga from mse-hub',
    'a.json',
    { cards: [{ card_name: 'Tale', type: 'Enchantment – Saga', special_text: 'Scry 1.\nScry 2.\nScry 3.' }] },
    { faces: [{ text: 'I — Scry 1.\nII — Scry 2.\nIII — Scry 3.' }] },
  ],
  [
    'both of mse-hub’s boxes',
    'a.json',
    { cards: [{ card_name: 'Sage', type: 'Planeswalker', rules_text: 'Hexproof', special_text: '[+1]: Scry 1.', loyalty: '3' }] },
    { faces: [{ text: 'Hexproof\n+1: Scry 1.', loyalty: '3' }] },
  ],
  [
    'LackeyBot’s italics and stars',
    'a.json',
    { Cub_X: { cardName: 'Cub', typeLine: 'Creature', manaCost: '{G}', rulesText: 'Reach *(Tall.)*', power: '★', toughness: 1 } },
    { game: 'magic', faces: [{ text: 'Reach (Tall.)', power: '*', toughness: '1' }] },
  ],
  [
    'the Yu-Gi-Oh! card maker',
    'a.json',
    { name: 'Usher', layout: 'Effect', level: '4', attribute: 'Water', type: 'Pyro/Tuner', effect: 'Cannot attack.', atk: '0', def: '5' },
    { game: 'yugioh', faces: [{ typeLine: 'Level 4 WATER Pyro Effect Tuner Monster', text: 'Cannot attack.', toughness: '5' }] },
  ],
])('%s', async (_, name, content, card) => {
  expect((await open(name, typeof content === 'string' ? content : JSON.stringify(content))).cards()).toMatchObject([card]);
});

test('a set saved as a folder opens by either name, and reads nothing outside it', async () => {
  save('outside', 'card:\n\tname: Spy\n\tsuper type: Land\n');
  save('own.mse-set/card imp', 'card:\n\tname: Imp\n\tsuper type: Land\n');
  const set = save('own.mse-set/set', 'mse_version: 2.0.2\ngame: magic\ninclude_file: card imp\ninclude_file: ../outside\n');
  for (const path of [set, join(folder, 'own.mse-set')]) expect((await openDatabase(path)).names).toEqual(['Imp']);
});

test('a file with no cards is an error', async () => {
  await expect(open('set', 'mse version: 2.0.0\ngame: magic\n')).rejects.toThrow(/no cards were found/);
});

test('a playtest card never hides the real card of its name', async () => {
  const rows = [{ ...SCRYFALL[0], oracle_text: 'Joke.', set_type: 'funny' }, SCRYFALL[0]];
  for (const each of [rows, rows.toReversed()])
    expect((await open('a.jsonl', jsonLines(each))).find('ember dart')?.faces[0].text).toBe(SCRYFALL[0].oracle_text);
});

test('a card is found by the passcode of any of its artworks', async () => {
  const library = await open('a.jsonl', jsonLines([{ ...YGOPRODECK[0], id: 70, card_images: [{ id: 70 }, { id: 71 }] }]));
  expect([70, 71, 72].map((code) => library.byPasscode(code)?.name)).toEqual([YGOPRODECK[0].name, YGOPRODECK[0].name, undefined]);
});
