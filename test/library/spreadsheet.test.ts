import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { scratch, SHEET } from './fixtures';

const { open } = scratch();

const CLEAN = [
  {
    name: 'Moss Wärden',
    cost: '{2}{G}',
    typeLine: 'Creature — Elf',
    text: 'Vigilance\nWhen ~ enters, you gain 2 life.',
    power: '2',
    toughness: '3',
  },
  { name: 'Ember Dart', cost: '{1}{R}', typeLine: 'Instant', text: 'Draw a card.' },
];
const separatedBy = (separator: string) => SHEET.replace(/,(?! you)/g, separator);

test.each([
  ['commas', SHEET],
  ['semicolons', separatedBy(';')],
  ['tabs', separatedBy('\t')],
  ['a byte-order mark and CRLF', `\ufeff${SHEET.replaceAll('\n', '\r\n')}`],
  ['a title with commas above a header with semicolons', `[My set], by me, today\n\n${separatedBy(';')}`],
  ['Windows-1252', Buffer.from(SHEET.replace('—', '\x97'), 'latin1')],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${separatedBy('\t')}`, 'utf16le')],
  ['a space before a quote', SHEET.replace(',"', ', "')],
  ['a sep= line', `sep=;\n${separatedBy(';')}`],
  ['empty rows and a repeated header', SHEET.replace('Ember', ',,,,\n\nName,Mana Cost,Type,Rules Text,P/T\nEmber')],
  ['other headings, in any case', SHEET.replace(/.*/, ' CARD NAME ,casting_cost,Type Line,Oracle text,Power/Toughness')],
  [
    'a column for each part',
    'Name,Cost,Type,Subtype,Ability 1,Ability 2,Power,Toughness\nMoss Wärden,2g,Creature,Elf,Vigilance,"When ~ enters, you gain 2 life.",2.0,3\nEmber Dart,{1}{R},Instant,-,Draw a card.,,N/A,',
  ],
])('%s', async (_, text) => {
  const library = await open('set.csv', text);
  expect(library.game).toBe('magic');
  expect(library.cards().map((card) => card.faces[0])).toEqual(CLEAN);
  expect(library.skipped).toEqual([]);
});

function workbook(sheets: Record<string, string>) {
  const names = Object.keys(sheets);
  const cell = (text: string, column: number, row: number) =>
    `<c r="${'ABCDEFGH'[column]}${row + 1}" t="${text === '#NAME?' ? 'e' : 'str'}"><v>${text}</v></c>`;
  const rows = (csv: string) =>
    Papa.parse<string[]>(csv.trim(), { delimiter: ',' }).data.map(
      (cells, row) => `<row r="${row + 1}">${cells.map((text, column) => (text ? cell(text, column, row) : '')).join('')}</row>`,
    );
  const kind = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${kind}"><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${kind}/worksheet" Target="worksheets/s${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [`xl/worksheets/s${at}.xml`, `<worksheet><sheetData>${rows(sheets[name]).join('')}</sheetData></worksheet>`]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
}

test('a workbook gives the cards of every sheet that has some, and names the sheet of a fault', async () => {
  const library = await open('set.xlsx', workbook({ Plan: 'To do\nArt', Cards: SHEET }));
  expect(library.cards().map((card) => card.faces[0])).toEqual(CLEAN);
  expect(library.skipped).toEqual([{ name: 'Plan', kind: 'sheet' }]);
  await expect(open('set.xlsx', workbook({ Red: SHEET.replace('Draw a card.', '#NAME?') }))).rejects.toThrow(/row 3 of the sheet "Red"/);
});

test.each([
  ['a colour in words', 'Name,Cost,Type,Text,Colour\nImp,2,Creature,Reach,Green', { faces: [{ colors: 'G' }] }],
  ['loyalty in the size column', 'Name,Type,Text,P/T\nIva,Planeswalker,+1: Scry 1.,4', { faces: [{ loyalty: '4' }] }],
  ['a Magic card with the subtype Trap', 'Name,Type,Text\nSnare,Instant — Trap,Scry 1.\nImp,Creature,Reach', { game: 'magic' }],
  [
    'a second face in columns of its own',
    'Name,Type,Text,Name 2,Type 2,Text 2\nOaf,Creature,Reach,Trip,Instant — Adventure,Scry 1.',
    { layout: 'adventure', faces: [{ text: 'Reach' }, { name: 'Trip', text: 'Scry 1.' }] },
  ],
  [
    'two faces in one cell',
    'Name,Type,Text,P/T\nPup // Wolf,Creature // Creature,{1}: Transform ~. // Reach,1/1 // 3/4',
    { layout: 'transform', faces: [{ toughness: '1' }, { power: '3', toughness: '4' }] },
  ],
])('%s', async (_, text, card) => {
  expect((await open('set.csv', text)).cards()[0]).toMatchObject(card);
});

test('a vague heading gives way to a plain one', async () => {
  const library = await open('set.csv', 'Card,Name,Category,Type,Description,Text\n17,Ember Dart,Burn,Instant,A red streak,Draw a card.');
  expect(library.cards()[0].faces).toEqual([{ name: 'Ember Dart', typeLine: 'Instant', text: 'Draw a card.' }]);
  expect(library.skipped.map(({ name }) => name)).toEqual(['Card', 'Category', 'Description']);
});

test('Yu-Gi-Oh! columns', async () => {
  const library = await open(
    'deck.tsv',
    [
      'Name\tCard Type\tProperty\tAttribute\tType\tLevel\tATK\tDEF\tLink Arrows\tScale\tPendulum Effect\tEffect\tRarity',
      'Swing Adept\tEffect Monster\t\tlight\tFairy / Tuner\t4\t2,500\t?\t\t3\tGain 500 LP.\tCannot attack.\tRare',
      'Wire Hound\tLink Monster\t\tFIRE\tCyberse\t2\t1500\t\tBottom Left, Top\t\t\t2 monsters',
      'Spells',
      'Quick Sip\tSpell\tQuickplay\tSPELL\t\t\t\t\t\t\t\tGain 500 LP.',
    ].join('\n'),
  );
  expect(library.cards().map((card) => card.faces)).toMatchObject([
    [
      { typeLine: 'Level 4 LIGHT Effect Fairy Tuner Pendulum Monster', power: '2500', toughness: '?' },
      { scale: '3', text: 'Gain 500 LP.' },
    ],
    [{ typeLine: 'Link-2 (bottom-left, top) FIRE Link Cyberse Monster' }],
    [{ typeLine: 'Quick-Play Spell' }],
  ]);
  expect(library.skipped).toEqual([
    { name: 'Spells', kind: 'name-only card' },
    { name: 'Rarity', kind: 'column' },
  ]);
});

test.each([
  ['a size made into a date', SHEET.replace('2/3', '03-Feb'), /row 2 has "03-Feb".*date/],
  ['a size made into a full date', SHEET.replace('2/3', '2/3/2026'), /row 2 has "2\/3\/2026"/],
  ['text taken for a formula', SHEET.replace('Draw a card.', '#NAME?'), /row 3 .*formula/],
  ['an unquoted comma', SHEET.replace('Draw a card.,', 'Scry 1, draw, then discard.,'), /row 3 has more cells/],
  ['a file cut inside a cell', SHEET.slice(0, SHEET.indexOf('When')), /row 2 opens a double quote/],
  ['no header', SHEET.replace(/.*\n/, ''), /Name column/],
  ['no text column', SHEET.replace('Rules Text', 'Words'), /no column for rules text/],
  ['two name columns', SHEET.replace('P/T', 'Card Name'), /"Name" and "Card Name" mean the same/],
  ['a Level that is no number', 'Name,Type,Level,Text\nImp,Effect Monster,about 4,Hello', /row 2 has "about 4"/],
  ['no sign of the game', 'Name,Type,Text\nImp,Thing,Hello', /which game/],
  ['both games', `${SHEET}Quick Sip,,Normal Spell,Gain 500 LP.,`, /mixes Magic and Yu-Gi-Oh!/],
  [
    'a sentence that runs into the next column',
    'Name,Type,Text,Flavor\nImp,Instant,Draw a card, then discard a card.',
    /row 2.*runs on.*"Flavor"/,
  ],
  ['a second face with no name', 'Name,Type,Text,Name 2,Type 2\nImp,Creature,Reach,,Instant', /row 2 has a second face with no name/],
  ['a header and no cards', 'Name,Type,Text\n', /no cards were found/],
])('names the cause of %s', async (_, content, cause) => {
  await expect(open('set.csv', content)).rejects.toThrow(cause);
});
