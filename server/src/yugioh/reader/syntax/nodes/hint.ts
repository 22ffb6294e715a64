import type { Range } from '../../../../core/place';
import type {
  Action,
  Amount,
  Cards,
  Condition,
  Deadline,
  Duration,
  Filter,
  Happening,
  Moment,
  Pick,
  Quality,
  Side,
  SummonMethod,
} from '../../../model';
import type { DoubtCode } from '../../doubts';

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
  /** "If you discarded": the step must be yours. */
  readonly yours?: true;
  /** "It from your GY": it must have left the field. */
  readonly gone?: true;
  /** "the other monster": the target that nothing has been done to yet. */
  readonly unused?: true;
  /** No words stand for it: it is what "with a different name" compares with. */
  readonly compared?: true;
  /** It is only those that went to this player's hand, Deck or GY. */
  readonly pile?: Side;
  /** "The rest": of the cards that were shown, or else of the targets. */
  readonly rest?: true;
  /** It is the monster that this card was material for. */
  readonly made?: true;
  /** "Their combined ATK". */
  readonly together?: true;
  readonly recheck?: true;
  readonly all?: true;
  /** "all 3". */
  readonly count?: number;
  /** Whose they must be, as a card goes only to its owner's hand. Cards of no known side are taken for yours. */
  readonly owner?: Side;
  /** Its words, in the parsed text. */
  readonly at?: Range;
  readonly possessive?: true;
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
  /** Who did that, if not you. */
  readonly actor?: Side;
  /** Those of them that the verb really acted on. */
  readonly result?: Cards;
  /** Those that a lingering change was applied to, where their description may fit others later. */
  readonly changed?: Cards;
  /** They are no longer on the field. */
  readonly gone?: boolean;
  /** The text has only implied them, so "that monster" can mean them but "it" cannot. */
  readonly unnamed?: boolean;
  /** An "if" has just asked about them, so "its" may mean them as well as what it would have meant. */
  readonly askedAbout?: true;
  /** It is what the answered effect targets. Nothing is compared with that. */
  readonly aimedAt?: true;
  /** They are only some of what the effect acts on, or only one of its branches does. Words must say what was done to mean them. */
  readonly branched?: true;
  /** A condition has only counted them. */
  readonly counted?: true;
  /** It is the card whose activation the effect answers. */
  readonly answered?: true;
  /** They were excavated until one fitted `filter`, and in the singular that one is meant. */
  readonly last?: true;
}

/** Something about a choice that is said only after the rest of its clause. `card`: "including this card". `leaving`: all but so many. */
export type Deferred = Partial<Omit<Pick, 'pick'>> & { readonly card?: Cards; readonly leaving?: Amount; readonly factor?: Amount };

/** What the labels of bullets speak of. With neither, the coin or die just thrown. */
export interface Basis {
  readonly turn?: true;
  /** Each label names the monsters that are revealed as its bullet's cost. */
  readonly revealed?: true;
  /** The labels speak of what is printed on `cards`. */
  readonly original?: true;
  readonly amount?: Amount;
  readonly cards?: Cards;
}

/** Something that the words say and the model does not, which bears on whether the ability is sound. */
export type Note =
  /** "If a player …": after that, "they" is whoever it was. */
  | 'any-player'
  | 'they'
  /** "All your monsters are …", with no "(min. 1)". */
  | 'no-minimum'
  /** "Destroy any monsters": there need be none. */
  | 'any-cards'
  /** "Add this card to your hand", which is not said of one on the field. */
  | 'adds-itself'
  /** "Special Summon this card (from your hand)". */
  | 'bracketed-place'
  | 'immediately'
  | 'its-owner'
  /** "Its controller can …". */
  | 'offered-to-player'
  | 'other'
  /** "That turn", which is this one unless the effect speaks of another. */
  | 'that-turn'
  | 'damage-step-only'
  | 'phase-only';

/** What a parse knows that the model does not hold. Binding settles each hint against the rest of the ability, and removes it. */
export interface Hint {
  /** On verbs: whose hand, Deck or GY the cards went to. */
  readonly pile?: Side;
  /** The words parse, but the model cannot say exactly what they mean. */
  readonly unclear?: DoubtCode;
  readonly pronoun?: Pronoun;
  /** On "this card": where and how the text says that it is. */
  readonly still?: Filter;
  /** On a change: its own words say that it lasts for this turn. */
  readonly thisTurn?: true;
  /** On "itself": inside a change, it is the card that is changed. */
  readonly reflexive?: true;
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
  readonly note?: Note;
  /** On an exception: it is for some Summons, and not for some cards. */
  readonly spares?: { readonly spared?: SummonMethod; readonly exceptBy?: Filter };
  /** On a deadline: until then, but only in that part of the turn. */
  readonly within?: Moment;
  /** On a deadline: it is counted from then, and nothing holds before. */
  readonly starts?: Deadline;
  /** On "the monster equipped to this card": it is an Equip Card, and not what this card is equipped to. */
  readonly held?: true;
  /** On a trait: it is about what this card's steps with that verb acted on. */
  readonly recalls?: Verb;
  /** On "if you Tributed a Dragon". */
  readonly asksAbout?: true;
  /** On "the difference". */
  readonly compared?: true;
  /** On "A, or when B": the word before the second. */
  readonly second?: 'when' | 'if';
  /** On a statement, or a "while …": its subject goes unsaid. */
  readonly subjectless?: true;
  /** On a condition or a reaction: it comes after what it governs. */
  readonly closing?: true;
  /** On a statement or a predicate: an "also" sets it, or a part of it, apart from what goes before. */
  readonly apart?: true;
  /** On "a LIGHT monster equipped with this card": what that monster is. */
  readonly host?: Filter;
  /** On "this card battled": what it means outside the Damage Step. */
  readonly afterBattle?: Condition;
  /** On "with the same Level": what it means of several cards that are chosen together. */
  readonly mutual?: Pick['alike'];
  /** On "the turn it is Summoned": what it means in a continuous effect. */
  readonly fresh?: Filter;
  /** On a pick: it was worded "up to", or was a name with no number. */
  readonly worded?: 'up-to' | 'bare-name';
  /** On a move: its ", and sent to the GY" goes for the ways listed before it too. */
  readonly forAll?: true;
  /** On an `either` action: its options are the bullets that follow, of which one or all are applied. */
  readonly bullets?: 'one' | 'all' | 'together';
  readonly basis?: Basis;
  /** On such an action: the bullets are effects that this card gains. */
  readonly lent?: true;
  /** On such an action: how long what its bullets leave undated lasts. */
  readonly span?: Duration;
  /** On a reference, an amount or a change: it is the result of this choice, which is made just before its step. */
  readonly picked?: Action;
  readonly deferred?: Deferred;
  readonly mentions?: readonly Mention[];
  /** On a `result` amount or a `did` condition: it means the latest step with one of these verbs, or with none given, the latest. */
  readonly latest?: readonly Verb[];
  /** On a pick: one such for each term of the card's materials line. */
  readonly materials?: true;
  /** On "all monsters you currently control": not those that come later. */
  readonly current?: true;
  /** On all cards of a kind, or on a deadline: a change to them also covers those that come later. */
  readonly newcomers?: true;
  /** On a part of a move: it is clear only where this card is the one that moves. */
  readonly ofSelf?: true;
  /** On a change or a rule: it means something only for a time, which its clause leaves to other words. */
  readonly fleeting?: true;
  /** On a cause: only where it does not target the card. */
  readonly untargeted?: true;
  /** On an `equip` action: the card can hold one monster this way. */
  readonly onlyOne?: true;
  /** On the opponent's step: its verb follows "can", "must" or "make", and so does a next one that has no subject. */
  readonly governed?: true;
  /** On a `token` action: the text gives only its name. */
  readonly describedBefore?: true;
  /** On an action: both players are the subject of its clause. */
  readonly byBoth?: true;
  /** On a stat of several cards: the text does not say "total". */
  readonly mayBeEach?: true;
  /** On a trait: its alternatives are joined by "and". */
  readonly anded?: true;
  /** On a place: the text says "either". */
  readonly eitherOne?: true;
  /** On the cards of a stat: the text says "each". */
  readonly singly?: true;
  /** On a joint: it is a comma and no more. */
  readonly comma?: true;
  /** On a way of Summoning: in later wording the same words are a slip for an effect. */
  readonly onlyDated?: true;
  /** On an `apply` action: the text gave no duration. */
  readonly undated?: true;
}

export function hinted<const T extends object>(node: T, hint: Hint): T {
  return { ...node, hint: { ...hintOf(node), ...hint } };
}

export function hintOf(node: object): Hint | undefined {
  return (node as { hint?: Hint }).hint;
}

/** "They", "their" or "those monsters". */
export const isPluralPronoun = (cards: object): boolean => hintOf(cards)?.pronoun?.plural === true;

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
