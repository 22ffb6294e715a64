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

/** The column that each heading names. Text may be spread over "Ability 1", "Ability 2" and so on. */
export function columnsOf(headings: readonly string[]): (Column | undefined)[] {
  const keys = headings.map((heading) =>
    nameKey(
      heading
        .slice(0, 100)
        .replace(/\(.*\)/, '')
        .normalize('NFKC'),
    ).replace(/[^a-z\d]/g, ''),
  );
  const columnOf = (key: string): Column | undefined =>
    COLUMNS.get(key) ?? (COLUMNS.get(key.replace(/\d+$/, '')) === 'text' ? 'text' : undefined);
  const plainlyNamed = new Set(keys.filter((key) => !VAGUE.has(key)).map(columnOf));
  return keys.map((key) => (VAGUE.has(key) && plainlyNamed.has(columnOf(key)) ? undefined : columnOf(key)));
}
