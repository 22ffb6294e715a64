// The card files that were once misread give the right cards, and designers' own files open with all their words.
import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import initSqlJs from 'sql.js';
import wasm from 'sql.js/dist/sql-wasm.wasm';
import type { Card } from '../../server/src/core/card';
import { openDatabase } from '../../server/src/library';
import { GAMES } from '../../server/src/service/games';
import { faultless } from './reading/figures';

const CASES = '../shared/cases/files';
const DESIGNERS = '../shared/designers';

const EXCEL = 'excel-utf8.csv';
const FOLDER = [{ faces: [{ name: 'Moss Warden' }] }];

/** Part of each card, the file that gives the same cards, or the refusal. */
const RIGHT: Readonly<Record<string, readonly object[] | typeof EXCEL | RegExp>> = {
  [EXCEL]: [{ name: 'Séance Warden' }, { name: 'Miller’s Dart' }],
  'excel.xlsx': EXCEL,
  'excel-windows-1252.csv': EXCEL,
  'excel-unicode-text.txt': EXCEL,
  'colour-column.csv': [{ faces: [{ colors: 'G' }] }],
  'loyalty-in-pt.csv': [{ faces: [{ loyalty: '4', power: undefined }] }],
  'text-2.csv': [{ layout: 'adventure', faces: [{ text: 'Trample' }, { name: 'Trip' }] }],
  'two-faces.csv': [{ layout: 'transform', faces: [1, 3].map((size) => ({ power: `${size}`, toughness: `${size}` })) }],
  'trap-subtype.csv': [{ game: 'magic' }, { game: 'magic' }],
  'space-before-quote.csv': [{ faces: [{ text: /^When .*, you .*\.$/, power: '1' }] }],
  'unquoted-comma.csv': /row 2/,
  'nested-tags.xml': [{ faces: [{ text: /^Flying\n.*draw a card, then discard a card\.$/ }] }],
  'adventure-first.xml': [{ faces: [{ name: 'Hill Oaf', typeLine: /Giant/, power: '4' }, { name: 'Trip' }] }],
  'folder.mse-set': FOLDER,
  'folder.mse-set/set': FOLDER,
  'leveler.mse-set': [{ faces: [{ text: /LEVEL 1-2\n2\/2\nFlying\nLEVEL 3\+\n4\/4\nFlying, lifelink$/ }] }],
  'mtgjson4-faces.json': [{ layout: 'transform', faces: [{}, {}] }],
  'hub-saga-walker.json': [{ faces: [{ text: /^I — .*\nII — .*\nIII — / }] }, { faces: [{ text: /^\+1: / }] }],
  'lackeybot.json': [{ game: 'magic', faces: [{ text: /^Reach [^*]*$/ }] }],
  'card-maker.json': [{ game: 'yugioh', faces: [{ typeLine: /Monster$/, text: /draw 1 card/ }] }],
};

function fits(actual: unknown, wanted: unknown): boolean {
  if (wanted instanceof RegExp) return wanted.test(String(actual));
  if (typeof wanted !== 'object' || wanted === null) return actual === wanted;
  if (Array.isArray(wanted) && (actual as unknown[] | undefined)?.length !== wanted.length) return false;
  return Object.entries(wanted).every(([key, value]) => fits((actual as Record<string, unknown> | undefined)?.[key], value));
}

async function misread(): Promise<string[]> {
  const read = (name: string): Promise<readonly Card[] | string> => openDatabase(`${CASES}/${name}`).then((found) => found.cards(), String);
  const faults: string[] = [];
  for (const [name, right] of Object.entries(RIGHT)) {
    const actual = await read(name);
    if (!(right === EXCEL ? isDeepStrictEqual(actual, await read(EXCEL)) : fits(actual, right)))
      faults.push(`${name}: ${JSON.stringify(actual)}`);
  }
  return faults;
}

const TEXT_KEYS = /^(text|rules_?text|special_text|effect)2?$/i;
const NAME_KEYS = ['name', 'card_name', 'cardName'];

/** Each entry's name and rules text, found without the importers. */
async function entriesOf(path: string): Promise<(readonly [string, string])[]> {
  if (path.endsWith('.cdb')) {
    const { Database } = await initSqlJs({ wasmBinary: new Uint8Array(wasm).buffer });
    const [rows] = new Database(readFileSync(path)).exec('select name, desc from texts');
    return (rows?.values ?? []).map(([name, text]) => [String(name), String(text ?? '')]);
  }
  const file = readFileSync(path, 'utf8').replace(/^\ufeff/, '');
  if (path.endsWith('.xml'))
    return [...file.matchAll(/<card>\s*<name>([^<]*)<.*?<text>(.*?)<\/text>/gs)].map(([, name = '', text = '']) => [
      name,
      text.replace(/&#?\w+;/g, ' '),
    ]);
  const entries: (readonly [string, string])[] = [];
  JSON.parse(file, function collect(this: Record<string, unknown>, key: string, value: unknown) {
    const name = NAME_KEYS.map((each) => this[each]).find((each) => typeof each === 'string');
    if (name !== undefined && typeof value === 'string' && TEXT_KEYS.test(key) && !('language' in this)) entries.push([name, value]);
    return value;
  });
  return entries;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
/** Headings, which become the card's layout. */
const LAYOUT_WORDS = wordsOf('Pendulum Monster Effect Effects Flavor Flavour Text Lore Description None Front Back');

async function lost(path: string): Promise<string[]> {
  const library = await openDatabase(path);
  const key = (name: string): string => wordsOf(name.replace(/&#?\w+;/g, ' ')).join(' ');
  const kept = new Map<string, Set<string>>();
  for (const { faces } of library.cards()) {
    const words = wordsOf(faces.map(({ name, text, flavor }) => `${name} ${text} ${flavor}`).join(' '));
    for (const name of [...faces.map((face) => face.name), faces.map((face) => face.name).join(' ')])
      kept.set(key(name), new Set([...(kept.get(key(name)) ?? LAYOUT_WORDS), ...words]));
  }
  const leftOut = new Set(library.skipped.flatMap(({ name, kind }) => (/token|emblem/.test(kind) ? key(name) : [])));
  const entries = await entriesOf(path);
  console.log(`${path}: ${library.cards().length} cards from ${entries.length} texts`);
  const missing = entries.flatMap(([name, text]) => {
    const words = leftOut.has(key(name)) ? [] : wordsOf(text).filter((word) => !kept.get(key(name))?.has(word));
    return words.length > 0 ? `${path}: ${name} lacks ${words.slice(0, 8).join(' ')}` : [];
  });
  const rejected = library.cards().flatMap((card) => {
    const { problems } = GAMES[card.game].read(card, library.keywords);
    return problems.some(({ code }) => code === 'syntax') ? `${path}: ${card.name}, ${card.faces[0].typeLine}, is rejected` : [];
  });
  return [...(entries.length === 0 ? [`${path}: the check found no text in it`] : []), ...missing, ...rejected];
}

async function main(): Promise<void> {
  faultless('card files that are misread', await misread());
  const faults: string[] = [];
  for (const game of Object.keys(GAMES))
    for (const name of readdirSync(`${DESIGNERS}/${game}`)) faults.push(...(await lost(`${DESIGNERS}/${game}/${name}`)));
  faultless('designers’ cards that lose text or are rejected', faults);
}

void main();
