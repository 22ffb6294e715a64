import type { Action, Amount, Cards, Filter, Happening, Pick, Quality, Side } from '../../model';
import type { DoubtCode } from '../doubts';

export type Verb = Action['do'];

/** Words that point back at something: "it", "that Xyz Monster", "the banished cards". */
export interface Pronoun {
  /** `other`: what "other" is other than. `previous`: the result of the step just before. */
  readonly word: 'it' | 'that' | 'target' | 'other' | 'previous';
  /** Absent: either, as in "that monster(s)". */
  readonly plural?: boolean;
  /** What it calls them. */
  readonly filter?: Filter;
  /** What was done to them. */
  readonly verbs?: readonly Verb[];
  readonly group?: number;
  /** "the other monster": the target that nothing has been done to yet. */
  readonly unused?: true;
  readonly recheck?: true;
  readonly all?: true;
  /** "all 3". */
  readonly count?: number;
  /** They must not be the opponent's, as only a card's owner can add it to their hand. */
  readonly own?: true;
}

/** Cards that the text has spoken of, and that a pronoun could mean. */
export interface Mention {
  readonly cards: Cards;
  readonly role: 'self' | 'head' | 'cost' | 'target' | 'step';
  readonly filter: Filter;
  readonly plural?: boolean;
  readonly side?: Side;
  /** How many, where the text fixes that. */
  readonly count?: number;
  readonly verb?: Verb;
  /** Those of them that the verb really acted on. */
  readonly result?: Cards;
  /** Those that a lingering change was applied to, where their description may fit others later. */
  readonly changed?: Cards;
  /** They are no longer on the field. */
  readonly gone?: boolean;
  /** The text has only implied them, so "that monster" can mean them but "it" cannot. */
  readonly unnamed?: boolean;
}

/** Something about a choice that is said only after the rest of its clause. `card`: "including this card". */
export type Deferred = Partial<Omit<Pick, 'pick'>> & { readonly card?: Cards };

/** What the labels of bullets speak of. With neither, the coin or die just thrown. */
export interface Basis {
  readonly amount?: Amount;
  readonly cards?: Cards;
}

/** What a parse knows that the model does not hold. Linking settles each hint against the rest of the ability, and removes it. */
export interface Hint {
  /** The words parse, but the model cannot say exactly what they mean. */
  readonly unclear?: DoubtCode;
  readonly pronoun?: Pronoun;
  /** On "this card": where and how the text says that it is. */
  readonly still?: Filter;
  /** On "X attacks Y": the same words as an event, for a trigger that names no part of the Damage Step. */
  readonly declared?: Happening;
  /** On "with a different name": what it means in a count. */
  readonly distinct?: Quality;
  /** On "with that Type": it means the declared one, if a step has declared any. */
  readonly declarable?: true;
  /** On the place in "your monster": it gives way to one that is spelt out later. */
  readonly assumed?: true;
  /** On a place: it is either player's. */
  readonly anyones?: true;
  /** On the last step of "each player …", which speaks for only one of them. `whatever`: it cannot fail. */
  readonly shared?: 'whatever' | 'fixed';
  /** On a deadline: it holds during that moment only, not up to it. */
  readonly only?: true;
  /** On an `either` action: its options are the bullets that follow, of which one or all are applied. */
  readonly bullets?: 'one' | 'all' | 'together';
  readonly basis?: Basis;
  readonly deferred?: Deferred;
  readonly mentions?: readonly Mention[];
  /** On a `result` amount or a `did` condition: it means the latest step with one of these verbs, or with none given, the latest. */
  readonly latest?: readonly Verb[];
  /** On a pick: one such for each term of the card's materials line. */
  readonly materials?: true;
  /** On "all monsters you currently control": not those that come later. */
  readonly current?: true;
  /** On all cards of a kind: a change to them also covers those that come later. */
  readonly newcomers?: true;
  /** On an `equip` action: the card can hold one monster this way. */
  readonly onlyOne?: true;
  /** On an `apply` action: the text gave no duration. */
  readonly undated?: true;
}

export function hinted<const T extends object>(node: T, hint: Hint): T {
  return { ...node, hint: { ...hintOf(node), ...hint } };
}

export function hintOf(node: object): Hint | undefined {
  return (node as { hint?: Hint }).hint;
}

/** Marks a node so that its sentence stays unread. A builder cannot throw, since the parser may yet backtrack past it. */
export function unclear<const T extends object>(node: T): T {
  return doubted(node, 'combination');
}

export function doubted<const T extends object>(node: T, code: DoubtCode): T {
  return hinted(node, { unclear: code });
}

/** What the grammar gives for an optional part. */
export type Maybe<T> = T | null | undefined;

/** A field to spread into a node, only if it has a value. */
export function field<K extends string, V>(name: K, value: Maybe<V> | false): { [P in K]?: V } {
  // A computed key in a literal is several times slower than this.
  const fields: { [P in K]?: V } = {};
  if (value !== null && value !== undefined && value !== false) fields[name] = value;
  return fields;
}

/** A flag to spread into a node, only if its words were there. */
export function flag<K extends string>(name: K, present: unknown): { [P in K]?: true } {
  return field<K, true>(name, present ? true : undefined);
}
