// What each part of an ability puts on the table for later pronouns.
import { equal } from '../../../core/tree';
import { type Action, type Cards, type Filter, type Happening, holdsRef, type Pick, type Ref, type Trait, walk } from '../../model';
import {
  among,
  anyOf,
  areasOf,
  FIELD_AREAS,
  filterOf,
  inArea,
  includesSelf,
  isSelf,
  type Mention,
  MONSTER,
  NOT_SELF,
  type Pronoun,
  SELF,
  sideOf,
  type Verb,
} from '../syntax/nodes';

export const THIS_CARD: Mention = { cards: SELF, role: 'self', filter: [], plural: false };

export const is = ({ cards }: Mention, name: Ref['ref']): boolean => 'ref' in cards && cards.ref === name;
const TYPES = ['monster', 'spell', 'trap'];
export const isType = (trait: Trait): boolean =>
  (trait.is === 'kind' && TYPES.includes(trait.kind)) ||
  (trait.is === 'any' && trait.of.length > 0 && trait.of.every((each) => each.some(isType)));
export const isMonster = (filter: Filter): boolean => filter.some((trait) => trait.is === 'kind' && trait.kind === 'monster');
export const isCard = (mention: Mention): boolean => is(mention, 'self');
export const isOther = (mention: Mention): boolean => !is(mention, 'self');

const LEAVES_FIELD: readonly Verb[] = ['destroy', 'send', 'discard', 'tribute', 'to-hand', 'detach', 'banish', 'to-deck', 'draw', 'attach'];
const COMES_TO_FIELD: readonly Verb[] = ['special-summon', 'set', 'place', 'equip', 'return-to-field'];

export function movesCards(verb: Verb): boolean {
  return LEAVES_FIELD.includes(verb) || COMES_TO_FIELD.includes(verb);
}

export function offField(filter: Filter): boolean {
  const areas = areasOf(filter);
  return areas.length > 0 && !areas.some((area) => FIELD_AREAS.includes(area));
}

/** "up to 2" may be one card or several. */
function numberOf({ min, max }: Pick): boolean | undefined {
  return max === 1 ? false : typeof min === 'number' && min > 1 ? true : undefined;
}

/** What can be told of some cards from how they were picked. */
export function describe(cards: Cards): Omit<Mention, 'cards' | 'role'> {
  if ('ref' in cards) return { filter: [MONSTER], plural: false };
  if (cards.pick === 'each') {
    const count = cards.parts.reduce((sum, part) => sum + ('ref' in part ? 1 : (describe(part).count ?? NaN)), 0);
    return { filter: [], plural: true, count: count || undefined };
  }
  if (cards.pick === 'top')
    return cards.until
      ? { filter: cards.until, side: cards.side, gone: true, last: true }
      : { filter: [], plural: cards.count !== 1, side: cards.side, gone: true };
  const count = cards.pick === 'choose' && cards.min === cards.max ? Number(cards.min) : undefined;
  return {
    count,
    filter: cards.filter,
    plural: cards.pick === 'choose' ? numberOf(cards) : undefined,
    side: sideOf(cards.filter),
    gone: offField(cards.filter),
  };
}

function subject(filter: Filter, cards: Ref, more: Partial<Mention> = {}): Mention[] {
  if (isSelf(filter)) return [{ ...THIS_CARD, role: 'head' }];
  const [named] = filter.flatMap((trait) => (trait.is === 'among' ? [trait.cards] : []));
  return [{ cards: named ?? cards, role: 'head', filter, side: sideOf(filter), ...more }];
}

const EVENT: Ref = { ref: 'event' };

function movedVerb({ how, after }: Extract<Happening, { on: 'moved' }>): Verb | undefined {
  const verbs = {
    destroyed: 'destroy',
    discarded: 'discard',
    tributed: 'tribute',
    drawn: 'draw',
    detached: 'detach',
    excavated: 'send',
  } as const;
  const [area] = areasOf(after ?? []);
  if (how && how in verbs) return verbs[how as keyof typeof verbs];
  return area === 'graveyard' ? 'send' : area === 'banished' ? 'banish' : area === 'hand' ? 'to-hand' : undefined;
}

export function mentionedBy(happening: Happening): Mention[] {
  switch (happening.on) {
    case 'summoned':
    case 'would-summon':
      return subject(happening.card, EVENT, { verb: 'special-summon', side: sideOf(happening.card) ?? happening.by });
    case 'moved': {
      const { card, after = [], cause } = happening;
      const ours = isSelf(card) || sideOf(card) === 'you';
      const winner =
        ours && cause?.by?.join() === 'battle' && cause.source
          ? subject(cause.source, { ref: 'battler', side: 'opponent' }, { plural: false, side: 'opponent' })
          : [];
      const product = [MONSTER, ...(cause?.source ?? [])];
      const newMonster: Cards = { pick: 'all', filter: [...inArea(['monster']), { is: 'made-with', filter: among(SELF) }] };
      const made: Mention[] =
        happening.how === 'material' && isSelf(card)
          ? [{ cards: newMonster, role: 'head', filter: product, plural: false, unnamed: true }]
          : [];
      return [...subject([...card, ...(isSelf(card) ? [] : after)], EVENT, { verb: movedVerb(happening), gone: true }), ...winner, ...made];
    }
    case 'flipped':
    case 'position-changed':
    case 'control-changed':
    case 'equipped':
    case 'placed':
    case 'shifted':
    case 'battled':
    case 'attack-negated':
    case 'counters':
    case 'set':
      return subject(happening.card, EVENT);
    case 'attack': {
      const { card, target } = happening;
      const byUs = isSelf(card) || sideOf(card) === 'you';
      const atUs = target !== undefined && (isSelf(target) || sideOf(target) === 'you');
      // With nothing said of the attacker, it is not there to be called "that monster", unless this card is what it attacks.
      const attacker =
        card.length > 0 || !target || isSelf(target)
          ? subject([MONSTER, ...card], { ref: 'attacker' }, { unnamed: card.length === 0, ...(atUs && { side: 'opponent' }) })
          : [];
      const defender = target ? subject(target, { ref: 'defender' }, byUs ? { side: 'opponent' } : {}) : [];
      return [...attacker, ...defender].map((mention) => ({ ...mention, plural: false }));
    }
    case 'destroys':
      return [
        ...subject(happening.card, { ref: 'battler', side: sideOf(happening.card) ?? 'you' }, { plural: false }).filter(
          ({ cards }) => !('side' in cards) || sideOf(happening.card),
        ),
        ...subject(happening.victim, EVENT, { verb: 'destroy', gone: true, plural: false, side: sideOf(happening.victim) ?? 'opponent' }),
      ];
    case 'damage':
      return happening.cause?.source && happening.to === 'opponent'
        ? subject(happening.cause.source, { ref: 'battler', side: 'you' }, { plural: false })
        : [];
    case 'activated':
    case 'resolved': {
      const answered: Mention = { cards: EVENT, role: 'head', filter: happening.card, side: happening.by, plural: false, answered: true };
      return happening.targeting && isSelf(happening.targeting) ? [answered, { ...THIS_CARD, role: 'head', aimedAt: true }] : [answered];
    }
    case 'any':
      return inCommon(happening.of.map(mentionedBy));
    case 'moment':
    case 'would-draw':
    case 'called-right':
    case 'lp-gained':
    case 'lp-paid':
    case 'negated':
      return [];
  }
}

/** After "A or B", a pronoun can mean only what both have. In a battle, that is each side's monster. */
function inCommon(lists: readonly (readonly Mention[])[]): Mention[] {
  const bySide = (mention: Mention): Mention =>
    'ref' in mention.cards && ['attacker', 'defender'].includes(mention.cards.ref) && mention.side
      ? { ...mention, cards: { ref: 'battler', side: mention.side } }
      : mention;
  const [first = [], ...rest] = lists.map((list) => list.map(bySide));
  return first.filter((mention) => rest.every((list) => list.some((other) => equal(mention.cards, other.cards))));
}

const TOKEN: Filter = [MONSTER, { is: 'kind', kind: 'token' }];

function made(result: Ref, role: Mention['role'], verb: Verb, filter: Filter, plural?: boolean): Mention {
  return { cards: result, role, filter, plural, verb, result };
}

/** "Monsters your opponent controls" may be only one, but are never "it". */
const isClass = (cards: Cards): boolean =>
  'pick' in cards && cards.pick === 'all' && !walk('trait', cards.filter, { trait: ({ is }) => is === 'among' || is === 'named' });

/** What a step leaves to be spoken of. `about` is what its cards were known as, if they were pointed at. */
export function mentionAfter(action: Action, id: number, role: 'cost' | 'step', about: Mention | undefined): Mention | undefined {
  const result: Ref = { ref: 'result', of: id };
  const verb = action.do;
  if (verb === 'token') return made(result, role, verb, TOKEN, action.count === 1 ? false : undefined);
  if (verb === 'fusion-summon' || verb === 'ritual-summon') return made(result, role, verb, [MONSTER], false);
  // That monster comes only once the effect is over, so the steps have no name for it.
  if (verb === 'summon-after' && !holdsRef('trait', action.monster, 'target'))
    return { cards: { pick: 'each', parts: [] }, role, filter: [MONSTER], plural: false };
  if (verb === 'declare' && action.what === 'name')
    return { cards: { pick: 'all', filter: [{ is: 'declared', of: id }] }, role, filter: [], plural: false };
  if (verb === 'draw') return { ...made(result, role, verb, [], action.count !== 1), gone: true };
  if (verb === 'negate')
    return action.what === 'attack' ? { cards: { ref: 'attacker' }, role, filter: [MONSTER], plural: false } : made(result, role, verb, []);
  const standing = verb === 'apply' ? action.standings[0] : undefined;
  const cards = standing && 'cards' in standing ? standing.cards : 'cards' in action ? action.cards : undefined;
  // After "you cannot attack, except with that monster", "it" is not one of those that are held back.
  const holdsBack =
    standing &&
    'change' in standing &&
    standing.change.it === 'cannot' &&
    standing.change.bindsPlayer &&
    standing.change.act !== 'be-attacked';
  if (!cards || (holdsBack && !('ref' in cards))) return undefined;
  const known = about ?? describe(cards);
  if (verb === 'apply') {
    const changed = action.open || 'ref' in cards ? undefined : result;
    return { ...known, plural: known.plural ?? (isClass(cards) || undefined), cards, role, unnamed: false, changed };
  }
  const { filter, plural, count, unnamed, last } = known;
  const gone = LEAVES_FIELD.includes(verb) || (known.gone === true && !COMES_TO_FIELD.includes(verb));
  const follows = 'ref' in cards && (cards.ref === 'self' || (cards.ref === 'target' && verb !== 'special-summon') || !movesCards(verb));
  const side = verb === 'special-summon' ? (action.side ?? 'you') : known.side;
  return {
    cards: follows ? cards : result,
    role,
    filter,
    plural,
    side,
    count,
    verb,
    result,
    gone,
    unnamed,
    last: verb === 'show' ? last : undefined,
  };
}

/** Of what the branches of an effect spoke of: the cards that one of them Set or Summoned, which only words that say so can mean. */
export function inSomeBranch(mentions: readonly Mention[]): Mention[] {
  return (['set', 'special-summon'] as const).flatMap((verb) => {
    const done = mentions.filter((mention) => mention.verb === verb && mention.result && !mention.unnamed);
    const cards: Cards = { pick: 'all', filter: anyOf(done.map(({ result = SELF }) => filterOf(result))) };
    return done[0] ? [{ ...done[0], cards, result: cards, branched: true }] : [];
  });
}

/** After "banish this card and 1 Xyz Monster", "the banished monster" is the one that is not this card. */
export function besideThisCard(action: Action, { result, role, verb, gone }: Mention): Mention[] {
  const parts = 'cards' in action && 'parts' in action.cards ? action.cards.parts : [];
  const [other, ...more] = parts.filter((part) => !includesSelf(part));
  if (
    role !== 'cost' ||
    !movesCards(action.do) ||
    parts.length !== 2 ||
    !other ||
    more.length > 0 ||
    !('min' in other) ||
    other.max !== 1 ||
    !result
  )
    return [];
  const cards: Cards = { pick: 'all', filter: [...filterOf(result), ...NOT_SELF] };
  return [{ ...describe(other), cards, result: cards, role, verb, gone, unnamed: true, branched: true }];
}

/** After "When an opponent's monster destroys your monster", a bare "it" is as likely to be the one that won. */
export const mayBeDestroyer = (answered: Happening | undefined, { cards }: Mention, { verbs, owner }: Pronoun): boolean =>
  answered?.on === 'destroys' && sideOf(answered.card) === 'opponent' && equal(cards, EVENT) && !verbs && !owner;

export const threatens = (answered: Happening | undefined): boolean =>
  answered?.on === 'activated' && (answered.targeting ?? answered.dooming) !== undefined;

/** After "When a card is activated that targets a Dragon you control": "that targeted monster", "1 of those Dragons". */
export function aimedAt(answered: Happening | undefined, { word, plural, verbs, filter: called = [] }: Pronoun): Mention | undefined {
  const wanted = answered?.on === 'activated' ? answered.targeting : undefined;
  if (!wanted || isSelf(wanted) || verbs || !(word === 'target' || (word === 'that' && plural && called.length > 0))) return undefined;
  const filter: Filter = [...among({ ref: 'aimed' }), ...wanted];
  const cards: Cards = plural === false ? { pick: 'choose', filter, min: 1, max: 1 } : { pick: 'all', filter };
  return { cards, role: 'head', filter: wanted, plural, side: sideOf(wanted), counted: true };
}
