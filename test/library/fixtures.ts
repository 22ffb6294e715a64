import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import initSqlJs from 'sql.js';
import { afterAll } from 'vitest';
import { openDatabase } from '../../server/src/library';

/** A folder that is removed after the test file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'fizzle-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const save = (name: string, content: string | Uint8Array) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
  return { folder, save, open: (name: string, content: string | Uint8Array) => openDatabase(save(name, content)) };
}

export const jsonLines = (rows: readonly object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export const SCRYFALL = [
  {
    name: 'Ember Dart',
    layout: 'normal',
    mana_cost: '{1}{R}',
    type_line: 'Instant',
    oracle_text: 'Ember Dart deals 2 damage to any target.',
    colors: ['R'],
    flavor_text: 'Duck.',
  },
  {
    name: 'Moon Pupil // Moon Brute',
    layout: 'transform',
    card_faces: [
      {
        name: 'Moon Pupil',
        mana_cost: '{G}',
        type_line: 'Creature — Human',
        oracle_text: 'Reach',
        power: '1',
        toughness: '1',
        colors: ['G'],
      },
      {
        name: 'Moon Brute',
        mana_cost: '',
        type_line: 'Creature — Wolf',
        oracle_text: 'Trample',
        power: '3',
        toughness: '3',
        colors: ['G', 'R'],
      },
    ],
  },
  { name: 'Gnat', layout: 'token', type_line: 'Token Creature — Insect' },
];

export const YGOPRODECK = [
  {
    name: 'Pale Jester',
    type: 'Effect Monster',
    typeline: ['Spellcaster', 'Effect'],
    desc: 'When this card is sent to the GY: You can draw 1 card.',
    race: 'Spellcaster',
    attribute: 'DARK',
    level: 3,
    atk: -1,
    def: 0,
  },
  {
    name: 'Wire Hound',
    type: 'Link Monster',
    typeline: ['Cyberse', 'Link'],
    desc: '2 monsters',
    race: 'Cyberse',
    attribute: 'FIRE',
    atk: 1500,
    linkval: 2,
    linkmarkers: ['Bottom-Left', 'Top'],
  },
  {
    name: 'Swing Adept',
    type: 'XYZ Pendulum Effect Monster',
    desc: '[ Pendulum Effect ] \r\nYou can draw 1 card.\r\n\r\n[ Monster Effect ] \r\n2 Level 4 monsters\r\nCannot attack.',
    race: 'Fairy',
    attribute: 'LIGHT',
    level: 4,
    atk: 100,
    def: 200,
    scale: 0,
  },
  { name: 'Snap Ward', type: 'Trap Card', race: 'Counter', desc: 'Draw 1 card.' },
  { name: 'Fluff Token', type: 'Token', desc: 'A token.' },
];

export const MTGJSON = [
  {
    name: 'Rise // Shine Brightly',
    faceName: 'Shine Brightly',
    side: 'b',
    layout: 'split',
    manaCost: '{W}',
    type: 'Instant',
    text: 'You gain 2 life.',
  },
  { name: 'Rise // Shine Brightly', faceName: 'Rise', side: 'a', layout: 'split', manaCost: '{U}', type: 'Sorcery', text: 'Draw a card.' },
  {
    name: 'Orla, Tide Sage',
    layout: 'normal',
    manaCost: '{2}{U}',
    type: 'Legendary Planeswalker — Orla',
    text: '[+1]: Scry 1.\n[−2]: Draw a card.',
    loyalty: '3',
  },
];

export const HUB = `\ufeff${JSON.stringify(
  {
    name: 'Test Set',
    cards: [
      {
        card_name: 'Orla, Tide Sage',
        cost: '{1}{GU}',
        type: 'Planeswalker – Orla',
        rules_text: 'Scry 1.',
        special_text: '[+1]: Scry 1.\n[-2]: Draw a card.',
        loyalty: '3',
        shape: 'normal',
        flavor_text: '[i][/i]',
      },
      {
        card_name: 'Inn Cat',
        cost: '{W}',
        type: 'Creature — Cat',
        rules_text: 'Vigilance [i](It stays up.)[/i]',
        pt: '1/2',
        shape: 'adventure',
        flavor_text: '[i]Purr.[/i]',
        card_name2: 'Pounce Out',
        cost2: '{G}',
        type2: 'Instant',
        rules_text2: 'Draw a card.',
      },
      { card_name: 'Gnat', type: 'Creature — Insect', shape: 'token' },
      { card_name: 'Booster 1', type: '', rules_text: '', shape: 'normal' },
    ],
  },
  undefined,
  2,
)}`;

export const COCKATRICE = `<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_carddatabase version="4"><cards>
# A comment typed by hand
<card><name>Rise // Shine</name><text>Draw a card.
---
You gain 2 life.</text><prop><type>Sorcery // Instant</type><manacost>{B/R}{B/R}1 // 10W</manacost></prop></card>
<card><name>Moon Brute</name><text>Trample
---
(Front): Moon Pupil</text><prop><layout>transform</layout><side>back</side><type>Creature — Wolf</type><colors>R</colors><pt>3/3</pt></prop></card>
<card><name>Moon Pupil</name><text>It can&apos;t block &amp; won&#8217;t.</text><related attach="transform">Moon Brute</related>
<prop><layout>transform</layout><side>front</side><type>Creature — Human</type><manacost>G</manacost><pt>1/1</pt></prop></card>
<card><name>007</name><text> NA </text><manacost>2WW</manacost><type>Creature — Spy</type><pt>*/1+*</pt></card>
<card><name>Only Art</name><set picurl="art.png">X</set></card>
<card><name>Gnat</name><type>Creature — Insect</type><token>1</token></card>
</cards></cockatrice_carddatabase>`;

export const MSE_SET = `\ufeffmse version: 0.3.8
game: magic
stylesheet: m15
card:
\tnotes: Too strong?
\tname: Moss Warden
\tcasting cost: 2G/W
\tsuper type: <word-list-type>Creature</word-list-type>
\tsub type: <word-list-race>Elf</word-list-race><soft> </soft><word-list-class>Druid</word-list-class>
\trule text:
\t\t<kw-A><nospellcheck>Kindle <param-number>2</param-number></nospellcheck></kw-A>
\t\t<sym-auto>1G</sym-auto>, <sym>T</sym>: <error-spelling:en_us:/x>Untap</error-spelling:en_us:/x> <atom-cardname>Moss Warden</atom-cardname>.
\t\t<i>Moss never sleeps.</i>
\tflavor text: <i-flavor>Nor do I.</i-flavor>
\tpower: 2
\ttoughness: 3
card:
\tstylesheet: m15-doublefaced
\tname: Orla, Tide Sage
\tcasting_cost: 2U
\tsuper_type: Planeswalker
\trule_text:
\t\tScry 1.
\t\tDraw a card.
\tloyalty_cost_1: +1
\tloyalty_cost_2: -2
\tloyalty: 3
\tname_2: Orla's Wake
\tsuper_type_2: Enchantment
\tcard_color_2: blue
\trule_text_2: Creatures you control have flying.
keyword:
\tkeyword: Kindle
\tmatch: Kindle <atom-param>number</atom-param>
\treminder: When this creature enters, it deals {param1} damage to any target.
`;

export const mseArchive = (set = MSE_SET, others: Record<string, Uint8Array> = {}) =>
  zipSync({ image1: new Uint8Array(50), set: strToU8(set), ...others }, { mtime: '2020-01-01' });

export const SHEET = `Name,Mana Cost,Type,Rules Text,P/T
Moss Wärden,2G,Creature — Elf,"Vigilance
When ~ enters, you gain 2 life.",2/3
Ember Dart,1R,Instant,Draw a card.,
`;

export async function cdb(extraSql = '') {
  const database = new (await initSqlJs()).Database();
  database.exec(`
    create table datas(id integer primary key, ot, alias, setcode, type, atk, def, level, race, attribute, category);
    create table texts(id integer primary key, name, desc);
    insert into datas values (1, 32, 0, 9223372036854775807, ${0x1001021}, -2, 800, ${0x07070004}, ${0x200}, 16, 0),
      (2, 32, 0, 0, ${0x4000021}, 1500, ${0x81}, 2, 4611686018427387905, 4, 0), (3, 32, 0, 0, ${0x10002}, 0, 0, 0, 0, 0, 0),
      (4, 32, 3, 0, ${0x10002}, 0, 0, 0, 0, 0, 0), (5, 32, 0, 0, ${0x4011}, 0, 0, 1, 1, 1, 0), (6, 32, 0, 0, 2, 0, 0, 0, 0, 0, 0);
    insert into texts values (1, 'Swing Adept', 'Pendulum Effect: You can draw 1 card.\r\n--------\r\nMonster Effect:\r\nCannot attack.'),
      (2, 'Wire Hound', '2 monsters'), (3, 'Quick Sip', 'Gain 500 LP.'), (4, 'Quick Sip', 'Gain 500 LP.'), (5, 'Fluff Token', ''), (7, 'Stray', 'x');
    ${extraSql}`);
  const bytes = database.export();
  database.close();
  return bytes;
}

/** One file of every format. */
export const everyFormat = async (): Promise<Record<string, Uint8Array>> => ({
  'scryfall.jsonl': strToU8(jsonLines(SCRYFALL)),
  'scryfall.json': strToU8(JSON.stringify(SCRYFALL)),
  'ygoprodeck.json': strToU8(JSON.stringify({ data: YGOPRODECK })),
  'mtgjson.json': strToU8(JSON.stringify({ data: { cards: MTGJSON } })),
  'hub.json': strToU8(HUB),
  'cockatrice.xml': strToU8(COCKATRICE),
  'set': strToU8(MSE_SET),
  'set.mse-set': mseArchive(),
  'sheet.csv': strToU8(SHEET),
  'cards.cdb': await cdb(),
});
