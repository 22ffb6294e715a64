import {
  type Activation,
  type Amount,
  type Area,
  type Cards,
  type Comparison,
  type Condition,
  type Filter,
  type Happening,
  type Moment,
  type Quality,
  type Ref,
  type Side,
  type SummonMethod,
  type Trait,
  walk,
} from '../../../model';
import { arithmetic, largestGroup, lp, materialsOn, numberAmong, numberOf, outcome } from './amounts';
import { battler, filterOf, foe, refersTo, SELF } from './cards';
import { severalNamed } from './descriptions';
import {
  all,
  anyOf,
  areasOf,
  comparable,
  compared,
  different,
  FACE_UP,
  hasPlace,
  inArea,
  isPlace,
  isSelf,
  MONSTER,
  not,
  NOWHERE,
  onField,
  placed,
  possessed,
  related,
  sideOf,
  summoned,
  summonedThisTurn,
  thisTurn,
  UNCLEAR,
} from './filters';
import { attacks as declares, isAttacked, type Predicate } from './happenings';
import { doubted, field, flag, hinted, hintOf, isPluralPronoun, type Maybe, type Mention, unclear, type Verb } from './hint';
import { that, youDid } from './pronouns';

export function compare(left: Amount, how: Comparison, right: Amount): Condition {
  return { if: 'compare', left: comparable(left), compare: how, right: comparable(right) };
}

export function allOf(conditions: readonly Maybe<Condition>[]): Condition {
  const of = conditions.filter((condition) => condition !== null && condition !== undefined);
  return of.length === 1 && of[0] ? of[0] : { if: 'all', of };
}

export function eitherOf(of: readonly Condition[]): Condition {
  return of.length === 1 && of[0] ? of[0] : { if: 'any', of };
}

export function unless(condition: Condition): Condition {
  return { if: 'not', condition };
}

export function negatedIf(negated: unknown, condition: Condition): Condition {
  return negated ? unless(condition) : condition;
}

/** How many there must be: "no", "a", "3 or more", "exactly 2". */
export interface Quantity {
  readonly compare: Comparison;
  readonly to: number;
  /** Only the number is written. */
  readonly bare?: true;
}

export function quantity(how: Comparison, to: number): Quantity {
  return { compare: how, to };
}

/** "If you control 2 Dragons" holds with three. But "0" is none. */
export const bareNumber = (to: number): Quantity => (to === 0 ? quantity('=', 0) : { compare: '>=', to, bare: true });

/** Of LP, or of a whole hand, a bare number is as likely to be the exact one. */
export const mayBeExact = (condition: Condition, howMany: Maybe<Quantity>): Condition =>
  howMany?.bare ? doubted(condition, 'exactly-or-more') : condition;

export function amountIs(amount: Amount, { compare: how, to }: Quantity): Condition {
  return compare(amount, how, to);
}

/** Cards that must exist, or not, once their place is known. */
export type Presence = (place: Maybe<Filter>) => Condition;

export function present(howMany: Maybe<Quantity>, filter: Filter, distinct: Maybe<Quality>): Presence {
  return (place) => {
    // In "you control a monster in the Extra Monster Zone" the verb still says whose.
    const side = place && sideOf(place);
    const several = (howMany?.to ?? 1) > 1;
    // One monster "with a different name" differs from this card.
    const unlikeThis = (trait: Trait): Filter => {
      // A face-down monster is "a monster that is not a "Moth" monster", though it is not known to be a "non-Tuner".
      if (trait.is === 'not' && trait.seen && trait.filter.length > 1) return not(trait.filter);
      const quality = several ? undefined : hintOf(trait)?.distinct;
      return quality ? different([quality], SELF) : [trait];
    };
    const mutual = several ? filter.map((trait) => hintOf(trait)?.mutual).find(Boolean) : undefined;
    const cards = severalNamed(filter.filter((trait) => !mutual || !hintOf(trait)?.mutual).flatMap(unlikeThis), several);
    const whole = !hasPlace(cards)
      ? placed(cards, place)
      : side
        ? possessed(side, cards.some(({ is }) => is === 'extreme') ? placed(cards) : cards)
        : all(place, cards);
    const amount = mutual ? largestGroup(whole, mutual, howMany?.compare) : numberOf(whole, distinct);
    const condition = amountIs(amount, howMany ?? quantity('>=', 1));
    return whole.every(isPlace) && areasOf(whole).join() === 'hand' ? mayBeExact(condition, howMany) : condition;
  };
}

/** In "you have A and B in your GY", a place that only the last has goes for all. */
export function allPresent(list: readonly Presence[]): Presence {
  return (place) => {
    const last = list.at(-1)?.(place);
    const counted = last?.if === 'compare' && typeof last.left === 'object' && last.left.n === 'count' ? last.left.filter : [];
    const shared = areasOf(place ?? []).length === 0 ? counted.filter(isPlace) : [];
    return allOf(
      list.map((presence, index) => presence(shared.length > 0 && index < list.length - 1 && !holdsPlace(presence) ? shared : place)),
    );
  };
}

const holdsPlace = (presence: Presence): boolean => !walk('condition', presence(null), { trait: (trait) => trait === NOWHERE });

export function controls(side: Side, presence: Presence): Condition {
  return presence(inArea(['field'], side));
}

/** "You have 3 banished monsters": the verb says whose, and the rest must say where. */
export function possesses(side: Side, presence: Presence): Condition {
  return presence([UNCLEAR, ...inArea([], side)]);
}

export function presentIn(presence: Presence, place: Maybe<Filter>): Condition {
  return presence(place);
}

const otherSide = (side: Side): Side => (side === 'you' ? 'opponent' : 'you');

export function onlyControls(side: Side, presence: Presence): Condition {
  return allOf([controls(side, presence), unless(controls(otherSide(side), presence))]);
}

export function controlsMore(side: Side, how: Comparison, filter: Filter): Condition {
  const number = (whose: Side): Amount => numberOf(all(inArea(['field'], whose), filter));
  return compare(number(side), how, number(otherSide(side)));
}

/** "All monsters you control are Fiends": there is one at least, and none that is face-down or fails. */
export function allAre(group: Filter, filter: Filter, justOne = false): Condition {
  const whole = onField(group);
  return allOf([compare(numberOf(whole), justOne ? '=' : '>=', 1), compare(numberOf(all(whole, not(filter))), '=', 0)]);
}

export function matches(cards: Cards, filter: Filter): Condition {
  if (!('ref' in cards)) return compare(numberOf(all(filterOf(cards), filter)), '>=', 1);
  return cards.ref === 'self'
    ? { if: 'matches', cards: SELF, filter: all(hintOf(cards)?.still, filter) }
    : { if: 'matches', cards, filter };
}

export function fails(cards: Cards, filter: Filter): Condition {
  return unless(matches(cards, filter));
}

/** A count, since `matches` would go on seeing a card as it last was. */
export function staysFaceUp(cards: Cards): Condition {
  return compare(numberOf(all(filterOf(cards), inArea(['field']), [FACE_UP])), '>=', 1);
}

export function turn(side: Side): Condition {
  return { if: 'turn', side };
}

export function during(moments: readonly Moment[], side?: Maybe<Side>): Condition {
  return allOf([moments.length > 0 ? { if: 'during', moments } : null, side && turn(side)]);
}

export function happened(happening: Happening, times?: Maybe<number>, within?: Maybe<Moment>): Condition {
  return { if: 'happened', happening, ...field('times', times), ...field('within', within) };
}

export const PHASE_START: Condition = { if: 'phase-start' };

export function eventIs(happening: Happening): Condition {
  return { if: 'event', happening };
}

export function did(verbs: readonly Verb[], fully?: unknown): Condition {
  return hinted({ if: 'did', step: -1, ...flag('fully', fully) }, { latest: verbs });
}

/** Who a pronoun after a battle condition can mean. */
function fighters(subject: Filter, object: Maybe<Filter>, role: Maybe<'attacker' | 'defender'>): Mention[] {
  const opposite = role && (role === 'attacker' ? 'defender' : 'attacker');
  const pointer = (filter: Filter, other: Maybe<Filter>, part: Maybe<'attacker' | 'defender'>): Ref | undefined => {
    const [named] = filter.flatMap((trait) => (trait.is === 'among' ? [trait.cards] : []));
    const [otherNamed] = (other ?? []).flatMap((trait) => (trait.is === 'among' ? [trait.cards] : []));
    const otherIs = other && sideOf(other);
    const side = sideOf(filter) ?? (otherIs && otherSide(otherIs));
    return named ? undefined : otherNamed ? foe(otherNamed) : side ? battler(side) : part ? { ref: part } : undefined;
  };
  const mention = (filter: Maybe<Filter>, cards: Maybe<Ref>): Mention[] =>
    filter && cards
      ? [
          {
            cards,
            role: 'head',
            filter,
            plural: false,
            side: sideOf(filter) ?? (cards.ref === 'foe' ? 'opponent' : cards.ref === 'battler' ? cards.side : undefined),
          },
        ]
      : [];
  const own = mention(subject, pointer(subject, object, role));
  // A foe that goes unnamed is not what "that monster" means, where the subject could be.
  const foes = object ?? (own.length > 0 ? null : [MONSTER]);
  return [...own, ...mention(foes, foes && pointer(foes, subject, opposite)).map((each) => ({ ...each, unnamed: !object }))];
}

/** "X attacks Y", "X is attacked by Y" or, with no role, "X battles Y". To battle takes a monster to battle with. */
export function fighting(subject: Filter, role: Maybe<'attacker' | 'defender'>, object: Maybe<Filter>): Condition {
  const is = (part: 'attacker' | 'defender', filter: Maybe<Filter>): Maybe<Condition> =>
    filter && { if: 'matches', cards: { ref: part }, filter };
  const attacks = allOf([is('attacker', subject), is('defender', object)]);
  const defends = allOf([is('defender', subject), is('attacker', object?.map(againstDefender))]);
  const condition = role === 'attacker' ? attacks : role === 'defender' ? defends : eitherOf([attacks, defends]);
  const declared = role && (role === 'attacker' ? declares(object)(subject) : isAttacked(object)(subject));
  return hinted(condition, { mentions: fighters(subject, object, role), ...field('declared', declared) });
}

/** An attacker "with higher ATK" is compared with the monster that it attacks. */
function againstDefender(trait: Trait): Trait {
  if (trait.is !== 'stat' || typeof trait.to !== 'object' || trait.to.n !== 'stat' || !refersTo(trait.to.of, 'attacker')) return trait;
  return { ...trait, to: { ...trait.to, of: { ref: 'defender' } } };
}

export function attacksDirectly(subject: Filter): Condition {
  const condition = allOf([fighting(subject, 'attacker', null), unless({ if: 'matches', cards: { ref: 'defender' }, filter: [MONSTER] })]);
  return hinted(condition, { declared: declares(null, true)(subject) });
}

export function hasMore(side: Side, how: Comparison, areas: readonly Area[], filter: Filter): Condition {
  const number = (whose: Side): Amount => numberOf(all(inArea(areas, whose), filter));
  return compare(number(side), how, number(otherSide(side)));
}

export function lifeGap(side: Side, gap: number, higher: boolean): Condition {
  const [more, less] = higher ? [side, otherSide(side)] : [otherSide(side), side];
  return compare(arithmetic('sum', lp(more), arithmetic('product', -1, lp(less))), '>=', gap);
}

export function rolled(faces: readonly number[] | 'even ' | 'odd ', how?: Maybe<Comparison>): Condition {
  const numbers = faces === 'even ' ? [2, 4, 6] : faces === 'odd ' ? [1, 3, 5] : faces;
  const condition = eitherOf(numbers.map((face) => compare(outcome(['die']), how ?? '=', face)));
  return how && numbers.length > 1 ? unclear(condition) : condition;
}

/** The rest of a condition about some cards: "… is in your GY". */
export type CardFact = (cards: Cards) => Condition;

export function factsAbout(cards: Cards, facts: readonly CardFact[]): Condition {
  return allOf(facts.map((fact) => fact(cards)));
}

export function is(filter: Filter, negated?: unknown): CardFact {
  return (cards) => (negated ? fails(cards, filter) : ofEach(cards, filter, (each) => matches(cards, each)));
}

/** "If they are monsters" is said of them all, where `matches` asks for one. */
function ofEach(cards: Cards, filter: Filter, some: (filter: Filter) => Condition): Condition {
  if (!isPluralPronoun(cards)) return some(filter);
  const condition = allOf([some(filter), unless(some(not(filter)))]);
  return filter.some((trait) => hintOf(trait)?.mutual ?? hintOf(trait)?.distinct) ? unclear(condition) : condition;
}

export function was(filter: Filter, negated: unknown): CardFact {
  return (cards) => {
    const some = (each: Filter): Condition => {
      const condition = matches(cards, each);
      return condition.if === 'matches' ? { ...condition, was: true } : condition;
    };
    return negated ? unless(some(filter)) : ofEach(cards, filter, some);
  };
}

export function hasMaterials(howMany: Maybe<Quantity>, sort?: Maybe<Filter>): CardFact {
  return (cards) => amountIs(materialsOn(filterOf(cards), sort), howMany ?? quantity('>=', 1));
}

export function pointsTo(filter: Filter, howMany: Maybe<Quantity>): CardFact {
  return (cards) => {
    const pointed = numberOf(all(related('pointed-at-by', filterOf(cards)), filter));
    return amountIs(pointed, howMany ?? quantity('>=', 1));
  };
}

export function tookPart(fought: boolean): CardFact {
  return is(fought ? thisTurn('battled') : anyOf([thisTurn('attacked'), thisTurn('was-attacked')]));
}

export const DESTROYED_THIS_TURN: CardFact = (cards) => happened({ on: 'destroys', card: filterOf(cards), victim: [] });

export function summonedOrFlipped(methods: readonly SummonMethod[]): Filter {
  return anyOf([all(summoned(methods), thisTurn('arrived')), thisTurn('flipped')]);
}

export function isTheOnly(filter: Filter): CardFact {
  return (cards) => allOf([matches(cards, filter), compare(numberOf(filter), '=', 1)]);
}

export interface Fight {
  readonly role: Maybe<'attacker' | 'defender' | 'direct'>;
  readonly object: Maybe<Filter>;
  /** In the past tense. `battled`: it came to damage calculation. */
  readonly past?: 'attacked' | 'battled';
}

export function fight(role: Fight['role'], object: Fight['object'], past?: Fight['past']): Fight {
  return { role, object, past };
}

export function battling(subject: Filter, { role, object, past }: Fight, facts: readonly CardFact[]): Condition {
  const battle = role === 'direct' ? attacksDirectly(subject) : fighting(subject, role, object);
  const [named] = subject.flatMap((trait) => (trait.is === 'among' ? [trait.cards] : []));
  const besides = facts.map((fact) => fact(isSelf(subject) ? SELF : unclear(SELF)));
  const whole = allOf([battle, past === 'battled' ? matches({ ref: 'attacker' }, thisTurn('battled')) : null, ...besides]);
  if (!past || object) return whole;
  const earlier = named
    ? matches(named, all(subject.slice(1), thisTurn(past)))
    : past === 'battled'
      ? happened({ on: 'battled', card: subject })
      : unclear(battle);
  return hinted({ if: 'all', of: [whole] }, { afterBattle: allOf([earlier, ...besides]) });
}

/** Facts joined by "and". In "you control a Moth card and all your monsters are …", that card may be enough, with no monster. */
export function conjoined(facts: readonly Condition[]): Condition {
  const [first, second] = facts;
  const counted = first?.if === 'compare' && typeof first.left === 'object' && first.left.n === 'count' ? first.left.filter : undefined;
  const isAnyCard = counted && areasOf(counted).join() === 'field' && !counted.some(({ is }) => is === 'kind' || is === 'named');
  return isAnyCard && second && hintOf(second)?.note === 'no-minimum' ? unclear(allOf(facts)) : allOf(facts);
}

export function byAnyone<Node extends Condition | Happening>(node: Node, side: Maybe<Side>): Node {
  return side ? node : hinted(node, { note: 'any-player' });
}

/** "A monster that has a higher ATK" is compared with your own in that battle, or else with the attacker. */
export function foeFilter(filter: Filter, how: Maybe<Comparison>): Filter {
  const of: Ref = sideOf(filter) === 'opponent' ? battler('you') : { ref: 'attacker' };
  return all(filter, how ? compared(['atk'], how, { n: 'stat', stat: 'atk', of }) : null);
}

/** "is in the GY because it was destroyed and sent there this turn". */
export function cameBy(how: Predicate): CardFact {
  return (cards) => allOf([matches(cards, all(inArea(['graveyard']), thisTurn('arrived'))), happened(how(filterOf(cards)))]);
}

export const ACTIVATED_THIS_TURN: CardFact = (cards) => happened({ on: 'activated', of: 'card', card: filterOf(cards) });

function placeAfter(happening: Happening): Filter {
  if (happening.on !== 'moved') return [UNCLEAR];
  return happening.after ?? (happening.how === 'destroyed' ? inArea(['graveyard', 'banished']) : [UNCLEAR]);
}

/** "… of the next turn after this card was destroyed": it has lain where that left it. */
export function lastTurn(how: Predicate, card: Cards = SELF): Condition {
  const happening = how(filterOf(card));
  return allOf([matches(SELF, placeAfter(happening)), { if: 'happened', happening, lastTurn: true }]);
}

/** "is still on the field": a count, since `matches` would go on seeing a card as it last was. */
export function isThere(faceUp: unknown): CardFact {
  return (cards) => {
    const condition = compare(numberOf(all(filterOf(cards), inArea(['field']), faceUp ? [FACE_UP] : null)), '>=', 1);
    // Of several, one may be enough or all be needed.
    return isPluralPronoun(cards) ? unclear(condition) : condition;
  };
}

export function speaksOfBattle(condition: Condition | undefined): boolean {
  if (condition?.if === 'all' || condition?.if === 'any') return condition.of.some(speaksOfBattle);
  if (condition?.if === 'not') return speaksOfBattle(condition.condition);
  return condition?.if === 'matches' && (condition.cards.ref === 'attacker' || condition.cards.ref === 'defender');
}

/** At the end of the Damage Step, in this battle; later, in any. */
export function hasAttacked(when: Moment): Condition {
  return when === 'damage-end' ? matches({ ref: 'attacker' }, filterOf(SELF)) : matches(SELF, thisTurn('attacked'));
}

export const SETTLED = fails(SELF, thisTurn('arrived'));

/** "Except the turn this card was sent to the GY" also says where the effect works from. */
export const SETTLED_IN_GRAVEYARD = allOf([matches(SELF, inArea(['graveyard'])), SETTLED]);

export function nextStandby(card: Cards, how: Predicate, side: Maybe<Side>): Condition {
  const happening = how(filterOf(card));
  return allOf([matches(SELF, placeAfter(happening)), { if: 'next-standby', happening, ...field('side', side) }]);
}

export function atActivation(condition: Condition): Condition {
  return { if: 'at-activation', condition };
}

export const chainedTo = (answering: readonly Activation[]): Condition => ({ if: 'chained', answering });

export function hasMoreBy(side: Side, gap: number, area: Area, filter: Filter): Condition {
  const number = (whose: Side): Amount => numberOf(all(inArea([area], whose), filter));
  return compare(arithmetic('sum', number(side), -gap), '>=', number(otherSide(side)));
}

/** "2 Machine monsters and no other monsters". */
export function presentAlone(howMany: Maybe<Quantity>, filter: Filter, rest: Filter): Presence {
  const others = present(quantity('=', 0), all(rest, not(filter)), null);
  return allPresent([present(howMany, filter, null), others]);
}

/** "If you Tributed a Dragon". */
export function wereDoneTo(verbs: readonly Verb[], filter: Filter, howMany: Maybe<Quantity>, byYou = false): Condition {
  return hinted(amountIs(numberAmong(byYou ? youDid(verbs) : that(null, [], verbs), filter), howMany ?? quantity('>=', 1)), {
    asksAbout: true,
  });
}

/** "While it is on the field". A monster that is turned face-down is lost to the effect, but a Spell or Trap may be Set all along. */
export function stays(cards: Cards): Condition {
  return compare(numberOf(all(filterOf(cards), inArea(['field']), anyOf([[FACE_UP], not([MONSTER])]))), '>=', 1);
}

/** "You control no monsters, or only Dragons". */
export function controlsOnly(side: Side, group: Filter, filter: Filter): Condition {
  return compare(numberOf(all(inArea(['field'], side), group, not(filter))), '=', 0);
}

/** In "you have this card and a Dragon in your GY", the place goes for both, and the Dragon is another card. */
export function lieTogether(card: Cards, presence: Presence): Condition {
  const others = presence(null);
  if (others.if !== 'compare' || typeof others.left !== 'object' || others.left.n !== 'count') return unclear(others);
  const { filter } = others.left;
  const left = { ...others.left, filter: all(filter, not(filterOf(SELF))) };
  return allOf([matches(card, hintOf(card)?.still ? [] : filter.filter(isPlace)), { ...others, left }]);
}

/** "The turn this card was destroyed": it lies where that left it. */
export function cameThisTurn(card: Cards, how: Predicate): Condition {
  const happening = how(filterOf(card));
  return allOf([matches(SELF, all(placeAfter(happening), thisTurn('arrived'))), happened(happening)]);
}

export function freshly(methods: readonly SummonMethod[], ownWay: unknown, orFlipped: unknown): Filter {
  return all(ownWay ? summoned(methods, null, null, true) : null, orFlipped ? summonedOrFlipped(methods) : summonedThisTurn(methods));
}
