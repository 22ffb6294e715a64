import initSqlJs, { type Database } from 'sql.js';
import wasm from 'sql.js/dist/sql-wasm.wasm';
import { Collector } from '../collector';
import { causeOf, Unreadable } from '../errors';
import { lineOf, type Row } from '../fields';
import type { Contents } from '../library';
import { monsterLine, yugiohCard } from '../yugioh-card';

// Each list names the bits of one column, from bit 0 upwards.
// prettier-ignore
const TYPES = [
  'Monster', 'Spell', 'Trap', '', 'Normal', 'Effect', 'Fusion', 'Ritual', '', 'Spirit', 'Union', 'Gemini', 'Tuner', 'Synchro', 'Token',
  'Maximum', 'Quick-Play', 'Continuous', 'Equip', 'Field', 'Counter', 'Flip', 'Toon', 'Xyz', 'Pendulum', '', 'Link', 'Skill', 'Action',
  'Plus', 'Minus', 'Armor',
];
// prettier-ignore
const RACES = [
  'Warrior', 'Spellcaster', 'Fairy', 'Fiend', 'Zombie', 'Machine', 'Aqua', 'Pyro', 'Rock', 'Winged Beast', 'Plant', 'Insect', 'Thunder',
  'Dragon', 'Beast', 'Beast-Warrior', 'Dinosaur', 'Fish', 'Sea Serpent', 'Reptile', 'Psychic', 'Divine-Beast', 'Creator God', 'Wyrm',
  'Cyberse', 'Illusion',
];
const ATTRIBUTES = ['EARTH', 'WATER', 'FIRE', 'WIND', 'LIGHT', 'DARK', 'DIVINE'];
const ARROWS = ['bottom-left', 'bottom', 'bottom-right', 'left', '', 'right', 'top-left', 'top', 'top-right'];
const ICONS = ['Quick-Play', 'Continuous', 'Equip', 'Field', 'Counter', 'Ritual', 'Action'];

const QUERY = `
  select texts.id, name, desc, type, atk, def, level, race, attribute from texts left join datas using (id)
  union all select id, null, null, null, null, null, null, null, null from datas where id not in (select id from texts)`;

function bitsOf(value: unknown): bigint {
  return /^-?\d+$/.test(lineOf(value)) ? BigInt(lineOf(value)) : 0n;
}

/** A bit with no name of ours is named by its number, so that the card is not taken for one without it. */
function namesOf(value: unknown, names: readonly string[], unknown?: string): string[] {
  const bits = [...BigInt.asUintN(64, bitsOf(value)).toString(2)].reverse();
  return bits.flatMap((bit, index) => (bit === '1' ? (names[index] ?? (unknown ? `${unknown}-${index}` : '')) : '')).filter(Boolean);
}

function typeLineOf(row: Row, types: readonly string[]): string {
  const kind = types.find((type) => type === 'Spell' || type === 'Trap');
  if (kind) return `${types.filter((type) => ICONS.includes(type)).join(' ') || 'Normal'} ${kind}`;
  const last = (type: string): number => Number(type === 'Normal' || type === 'Effect');
  return monsterLine({
    level: String(bitsOf(row.level) & 0xffn),
    arrows: types.includes('Link') ? namesOf(row.def, ARROWS) : [],
    attribute: namesOf(row.attribute, ATTRIBUTES, 'Attribute').join('/'),
    race: namesOf(row.race, RACES, 'Type').join('/'),
    kinds: types.filter((type) => type !== 'Monster').sort((a, b) => last(a) - last(b)),
  });
}

function take(row: Row, collector: Collector): void {
  const types = namesOf(row.type, TYPES);
  const name = lineOf(row.name) || `id ${lineOf(row.id)}`;
  const other = types.find((type) => type === 'Token' || type === 'Skill');
  if (other || !types.some((type) => ['Monster', 'Spell', 'Trap'].includes(type))) {
    collector.skip(name, other?.toLowerCase() ?? 'incomplete card');
    return;
  }
  const [scale, rightScale] = [24n, 16n].map((shift) => (bitsOf(row.level) >> shift) & 0xffn);
  const { desc: text, atk, def } = row;
  const card = yugiohCard({ name: row.name, typeLine: typeLineOf(row, types), text, atk, def, scale, rightScale });
  collector.add(card, name, { passcodes: [Number(row.id)] });
}

function* rowsOf(database: Database): Generator<Row> {
  // A view could compute rows for ever, so only tables count.
  const tables = database.exec("select 1 from sqlite_master where type = 'table' and lower(name) in ('datas', 'texts')");
  if (tables[0]?.values.length !== 2)
    throw new Unreadable('it is an SQLite file, but has not the "datas" and "texts" tables of a card database.');
  const statement = database.prepare(QUERY);
  const row = statement.getAsObject.bind(statement) as (params: null, config: { useBigInt: true }) => Row;
  while (statement.step()) yield row(null, { useBigInt: true });
}

/** Reads an EDOPro or YGOPro card database. */
export async function readCdb(bytes: Uint8Array): Promise<Contents> {
  const sql = await initSqlJs({ wasmBinary: new Uint8Array(wasm).buffer });
  const collector = new Collector();
  const database = new sql.Database(bytes);
  try {
    for (const row of rowsOf(database)) take(row, collector);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(`it is damaged or cut short (${causeOf(error)}).`);
  } finally {
    database.close();
  }
  return collector.contents('EDOPro', 'yugioh');
}
