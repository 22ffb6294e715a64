export type GameId = 'magic' | 'yugioh';

/** One face of a card as it is printed. Nothing here has been interpreted. */
export interface Face {
  readonly name: string;
  /** "Legendary Creature — Elf Druid", "Level 4 LIGHT Warrior Tuner Effect Monster", "Link-2 (top, left) …", "Quick-Play Spell". */
  readonly typeLine: string;
  /** Rules text, with "\n" between printed lines and the designer's own quotes and dashes. A Normal Monster's is flavour. */
  readonly text: string;
  /** Magic: the mana cost, always in braces. */
  readonly cost?: string;
  /** Magic: power, or "*". Yu-Gi-Oh!: ATK, or "?". */
  readonly power?: string;
  /** Magic: toughness. Yu-Gi-Oh!: DEF; absent on a Link Monster. */
  readonly toughness?: string;
  readonly loyalty?: string;
  /** Magic: a battle's defense. */
  readonly defense?: string;
  /** Magic: the colours as letters of "WUBRG", given only where the cost does not show them. */
  readonly colors?: string;
  /** Yu-Gi-Oh!: the Pendulum Scale, on the Pendulum half. */
  readonly scale?: string;
  readonly flavor?: string;
  readonly note?: string;
}

/** How the faces relate. With `pendulum`, the second face is the Pendulum half: same name, no type line. `other` cannot be played. */
export type Layout = 'single' | 'transform' | 'modal' | 'split' | 'adventure' | 'prepare' | 'flip' | 'pendulum' | 'other';

/** A card is immutable and keeps its identity while its text is unchanged, so it can key a WeakMap. */
export interface Card {
  readonly game: GameId;
  /** The first face's name. */
  readonly name: string;
  readonly layout: Layout;
  readonly faces: readonly [Face, ...Face[]];
  /** Its own `read` lines. */
  readonly readLines?: readonly Keyword[];
}

export const DEFINITION_KINDS = ['action', 'token', 'subtype', 'counter', 'status', 'summon'] as const;

export type DefinitionKind = (typeof DEFINITION_KINDS)[number];

/** A designer's own keyword or other mechanic. `N` and `COST` in the name are parameters. */
export interface Keyword {
  /** Absent: a keyword. A `reading` is a `read` line, whose text is read in place of its name. No game's reader is given one. */
  readonly defines?: DefinitionKind | 'reading';
  readonly name: string;
  readonly text: string;
  /** It was found on a card, and not written out. */
  readonly found?: boolean;
  /** The cards that it holds for, by name, where it gives an official word another meaning. A game leaves the list empty. */
  readonly only?: readonly string[];
  /** Why it cannot be played, where a keyword and its reminder text contradict each other. */
  readonly conflict?: string;
  /** Magic: the card type that a subtype belongs to, unless it is a creature type. */
  readonly of?: string;
}

/** The filler at the bottom of every deck: no types and no text. */
export const BLANK: Readonly<Record<GameId, Card>> = {
  magic: { game: 'magic', name: 'Blank', layout: 'single', faces: [{ name: 'Blank', typeLine: '', text: '' }] },
  yugioh: { game: 'yugioh', name: 'Blank', layout: 'single', faces: [{ name: 'Blank', typeLine: '', text: '' }] },
};

/** A token's card stands for what an effect makes. In both games, its type line says so. */
export const isToken = ({ faces: [{ typeLine }] }: Card): boolean => /\btoken\b/i.test(typeLine);

export const isEmblem = ({ faces: [{ typeLine }] }: Card): boolean => /^\s*emblem\b/i.test(typeLine);
