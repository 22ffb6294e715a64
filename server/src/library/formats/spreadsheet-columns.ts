import { nameKey } from '../../core/text';

/** The headings that people give each column, without case, spaces or punctuation. */
const HEADINGS = {
  name: 'name cardname card title cardtitle',
  cost: 'cost manacost mana castingcost mc',
  type: 'type typeline types cardtype cardtypes fulltype maintype kind category',
  supertype: 'supertype supertypes',
  subtype: 'subtype subtypes creaturetype creaturetypes property icon spelltraptype',
  text:
    'text rulestext ruletext rules oracletext oracle cardtext ' +
    'effect effects effecttext cardeffect monstereffect description desc ability abilities textbox',
  power: 'power pow p',
  toughness: 'toughness tough tou t',
  size: 'pt powertoughness powtou powtgh stats atkdef',
  loyalty: 'loyalty startingloyalty',
  colors: 'color colors colour colours colorindicator',
  layout: 'layout',
  flavor: 'flavor flavour flavortext flavourtext',
  note: 'note notes comment comments designnotes',
  atk: 'atk attack',
  def: 'def defense defence',
  level: 'level lvl lv stars rank levelrank levelranklink link linkrating linkval',
  attribute: 'attribute attr',
  race: 'race monstertype',
  arrows: 'linkarrows linkmarkers arrows markers',
  scale: 'scale pendulumscale pscale',
  pendulumText: 'pendulumeffect pendulumtext penddesc',
} as const;

export type Column = keyof typeof HEADINGS;

const COLUMNS = new Map(
  Object.entries(HEADINGS).flatMap(([column, headings]) => headings.split(' ').map((heading) => [heading, column as Column])),
);

/** Beside a plainer heading for the same column, these mean something else: a number, a role in the set, a note for the artist. */
const VAGUE = new Set(['card', 'title', 'cost', 'mana', 'kind', 'category', 'description', 'desc', 'stats']);

/** How far down the header may stand. */
export const HEADER_ROWS = 50;
/** Columns that may be given twice, and are then joined. */
const JOINED: readonly Column[] = ['text', 'type', 'subtype', 'note', 'level'];
const SECOND_FACE = /^(?:back|adventure|second|face2|side2)(?:face|side)?(?<before>.+)|(?<after>.+?)(?:face|side)?(?:2|back|adventure)$/;

interface Heading {
  readonly column: Column;
  readonly side: 'front' | 'back';
}

export interface Header {
  readonly row: number;
  readonly headings: readonly string[];
  readonly columns: readonly (Heading | undefined)[];
  /** How many different columns it names. */
  readonly known: number;
}

function backColumn(key: string): Column | undefined {
  const { before, after } = SECOND_FACE.exec(key)?.groups ?? {};
  return COLUMNS.get(before ?? after ?? '');
}

/** "Ability 1" and "Ability 2" are one face's text. So are "Text 1" and "Text 2", unless there is also a "Name 2". */
function headingOf(key: string, hasBack: boolean): Heading | undefined {
  const back = /^(ability|effect)\d/.test(key) ? undefined : backColumn(key);
  if (back && (hasBack || !/\d$/.test(key))) return { column: back, side: 'back' };
  const numbered = COLUMNS.get(key.replace(/\d+$/, ''));
  const column =
    COLUMNS.get(key.replace(/^front(?:face|side)?|(?:front|1)$/, '')) ?? (numbered && JOINED.includes(numbered) ? numbered : undefined);
  return column && { column, side: 'front' };
}

function columnsOf(headings: readonly string[]): (Heading | undefined)[] {
  const keys = headings.map((heading) => {
    const words = heading.slice(0, 100).replace(/\((?!(?:front|back|adventure|\d)\)).*\)/i, '');
    return nameKey(words.normalize('NFKC')).replace(/[^a-z\d]/g, '');
  });
  const hasBack = keys.some((key) => backColumn(key) === 'name');
  const named = keys.map((key) => headingOf(key, hasBack));
  const plainlyNamed = new Set(
    named.flatMap((heading, at) => (heading?.side === 'front' && !VAGUE.has(keys[at] ?? '') ? heading.column : [])),
  );
  return named.map((heading, at) => (heading && VAGUE.has(keys[at] ?? '') && plainlyNamed.has(heading.column) ? undefined : heading));
}

const frontOf = (columns: Header['columns']): (Column | undefined)[] =>
  columns.map((heading) => (heading?.side === 'front' ? heading.column : undefined));

/** The row with a Name column and the most known headings. */
export function headerIn(rows: readonly (readonly string[])[]): Header | undefined {
  const candidates = rows.slice(0, HEADER_ROWS).map((headings, row) => {
    const columns = columnsOf(headings);
    return { row, headings, columns, known: new Set(frontOf(columns).filter(Boolean)).size };
  });
  return candidates.filter(({ columns }) => frontOf(columns).includes('name')).sort((a, b) => b.known - a.known)[0];
}

/** Why cards cannot be read under a header. */
export function headerFault(header: Header | undefined): string | undefined {
  const advice = 'Give it a header row with at least Name, Type and Text.';
  if (!header) return `no row names a Name column. ${advice}`;
  const { headings, row } = header;
  const columns = frontOf(header.columns);
  if (!columns.includes('text')) return `its header (row ${row + 1}) has no column for rules text. ${advice}`;
  if (!columns.some((column) => column && ['type', 'supertype', 'race'].includes(column)))
    return `its header (row ${row + 1}) has no column for the card's type. ${advice}`;
  const twice = columns.findIndex((column, index) => column && !JOINED.includes(column) && columns.indexOf(column) < index);
  if (twice < 0) return undefined;
  return `its columns "${headings[columns.indexOf(columns[twice])]}" and "${headings[twice]}" mean the same. Rename or remove one.`;
}
