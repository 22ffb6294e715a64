import { Refused } from './finding';
import type { CardId, CardRef, Player, Ref } from './move';
import { listed, nameKey } from './text';

/** A card, or a spell, ability or link from it, as something that a scenario can name. */
export interface CardOption {
  readonly kind: 'card';
  readonly id: CardId;
  /** "Soldier Token" for a token, "Ember Dart copy" for a copy of a spell. */
  readonly name: string;
  /** Other names that find it: its other face, or its printed name while it has another. */
  readonly aliases?: readonly string[];
  /** Its controller, else its owner. */
  readonly holder: Player;
  /** Equal for options that are interchangeable: same card, zone, controller and state. */
  readonly likeness: string;
  /** For an ability or link: which of the card's numbered effects it is. */
  readonly effect?: number;
  /** For a spell, ability or link: its place from the bottom. A name means the topmost. */
  readonly height?: number;
}

export type Option =
  | CardOption
  | { readonly kind: 'player'; readonly player: Player }
  /** In lower case, as a scenario would type it: "red", "3", "mode 2", "heads". `label` says what it means. */
  | { readonly kind: 'word'; readonly word: string; readonly aliases?: readonly string[]; readonly label?: string };

/**
 * What is asked decides which lines can answer it.
 *
 * | Kind | Answered by |
 * |---|---|
 * | `target` | `targeting` on the move, or `A targets … with [source]` |
 * | `divide` | The amounts after those targets; the options are the targets chosen |
 * | `cost` | `paying` on the move; else as a `choice` |
 * | `mode` | `mode 2` on the move; else as a `choice`. Options are the words "mode 1", "mode 2"… |
 * | `choice` | `choosing` (then `paying`) on the move, or `A chooses … for [source]` |
 * | `may` | Yes, unless `A declines [source]` |
 * | `order` | `A orders …`; the answer lists every option, bottom or first applied first |
 * | `assign` | `A assigns [source]: …` |
 * | `discard`, `legend` | `A discards …`; `A chooses … for the legend rule` |
 * | `coin`, `die` | `coin: heads`, `die: 4` |
 * | `top` | `A top: …`. Ask through `shuffled` |
 * | `zone` | `choosing "zone 3"`, or `A chooses "zone 3" for [source]`. Options are the words of `zoneName` |
 */
export type QuestionKind =
  'target' | 'divide' | 'cost' | 'mode' | 'choice' | 'may' | 'order' | 'assign' | 'discard' | 'legend' | 'coin' | 'die' | 'top' | 'zone';

/** Ask even when there is one possible outcome, so that an answer given for it counts as used. */
export interface Question {
  readonly kind: QuestionKind;
  readonly player: Player;
  /** Completes "A must choose …": "a creature to sacrifice". */
  readonly prompt: string;
  /** The card whose spell, ability or damage asks, with `effect` set for a numbered ability. */
  readonly source?: CardOption;
  /** The scenario line (`Move.span.line`) that cast, activated or Summoned the source. Absent for a trigger that no line activated. */
  readonly line?: number;
  readonly options: readonly Option[];
  /** How many options to pick. For `divide` and `assign`: the total, in both. */
  readonly min: number;
  readonly max: number;
  /** The order of the picks changes the outcome, as when cards go back on top of a deck. */
  readonly ordered?: boolean;
  /** The answer where the language gives one to a scenario that is silent. */
  readonly fallback?: readonly number[];
  /**
   * `fallback` is only a stand-in for something that nobody stated. The scenario is played again with the other answers, and needs
   * one of its own if it then comes out differently. This says where that would be written: as a mark on `source` in the setup, as a
   * clause of the move on `line`, or as any other answer.
   */
  readonly unstated?: 'setup' | 'move' | 'answer';
  /** No card's text reads this zone. It bears only on the room for a later Link Monster, and on what is said of arrows. */
  readonly onlyForRoom?: boolean;
  /** A condition on the answer as a whole (Levels that must add up, lethal damage first): says what is wrong, if anything. */
  readonly fault?: (answer: readonly number[]) => string | undefined;
  /** Says, in a sentence, why something that the scenario named is not among the options. */
  readonly whyNot?: (ref: Ref) => string | undefined;
}

/** Returns indexes into `options`; for `divide` and `assign`, an amount for each option. May throw `Refused`. */
export type Choose = (question: Question) => readonly number[];

/** Asks a "may" or "you can". */
export function agrees(choose: Choose, about: Pick<Question, 'player' | 'prompt' | 'source' | 'line'>): boolean {
  const options: Option[] = [
    { kind: 'word', word: 'yes' },
    { kind: 'word', word: 'no' },
  ];
  return choose({ ...about, kind: 'may', options, min: 1, max: 1, fallback: [0] })[0] === 0;
}

/** A shuffle: the new order of a deck, top first, as indexes into `cards`. `deck` is the game's word for it. */
export function shuffled(choose: Choose, player: Player, deck: string, cards: readonly CardOption[]): readonly number[] {
  const { length } = cards;
  const prompt = `${player}'s ${deck} is shuffled`;
  return choose({
    kind: 'top',
    player,
    prompt,
    options: cards,
    min: length,
    max: length,
    ordered: true,
    fallback: [...cards.keys()],
    unstated: 'answer',
  });
}

type Nameable = Pick<CardOption, 'id' | 'name' | 'aliases' | 'holder' | 'effect'>;

/** Whether a name in a scenario could mean this card. */
export function names(ref: CardRef, card: Nameable): boolean {
  if (ref.player !== undefined && ref.player !== card.holder) return false;
  if (ref.effect !== undefined && card.effect !== undefined && ref.effect !== card.effect) return false;
  if (ref.id !== undefined) return ref.id === card.id;
  return nameKey(card.name) === ref.key || (card.aliases?.some((alias) => nameKey(alias) === ref.key) ?? false);
}

/** The cards that a name means. Where it is printed on some, those that only go by it are left to be called by their own. */
export function meantBy<T extends Nameable>(ref: CardRef, cards: readonly T[]): T[] {
  const answering = cards.filter((card) => names(ref, card));
  const printed = answering.filter(({ name }) => nameKey(name) === ref.key);
  return printed.length > 0 ? printed : answering;
}

/** The one that a name means among those that fit, if any. Throws `ambiguous-card` where copies that differ still fit. */
export function pick<T extends CardOption>(ref: CardRef, fitting: readonly T[]): T | undefined {
  const named = meantBy(ref, fitting);
  if (named.length > 0 && named.every((option) => option.height !== undefined)) {
    return named.reduce((top, option) => ((option.height ?? 0) > (top.height ?? 0) ? option : top));
  }
  if (named.some((option) => option.likeness !== named[0]?.likeness)) throw ambiguous(ref, named);
  return named[0];
}

export function ambiguous(ref: CardRef, copies: readonly Nameable[]): Refused {
  const holders = [...new Set(copies.map((copy) => copy.holder))].sort();
  const spellings = holders.length > 1 ? holders.map((holder) => `${holder}'s [${ref.name}]`) : [];
  const advice = spellings.length > 0 ? `Write ${listed(spellings, 'or')}, or give` : 'Give';
  return new Refused({
    code: 'ambiguous-card',
    at: ref.span,
    card: ref.name,
    message: `${ref.name} could mean ${copies.length} different cards here. ${advice} one a label in the setup, such as (as first), and write [first].`,
    fixes: spellings.map((text) => ({ title: `Write ${text}`, safe: false, edits: [{ at: ref.span, text }] })),
  });
}
