// What a player cannot do, may do, or has done to them for a while.
import type { Activation, Cards, Cause, Filter, Happening, Negatable, PlayerRule, Side, Step, SummonMethod } from '../../../model';
import { filterOf, narrowed } from './cards';
import { all, anyOf, inArea, kind, sideOf, UNCLEAR } from './filters';
import { isActivation, resolved } from './happenings';
import { field, flag, hinted, hintOf, type Maybe, unclear } from './hint';
import { withCards } from './sequels';
import { cannot, ruling, type Span, type Statement, states } from './standings';

/** A ban, before the exception that may follow its duration is known. */
export type Ban = (exception: Maybe<Filter>) => readonly PlayerRule[];

export function cannotSummon(
  methods: readonly (SummonMethod | 'set')[],
  monsters: Maybe<Filter>,
  place?: Maybe<Filter>,
  by?: Maybe<Filter>,
): Ban {
  return (exception) => {
    const spares = exception?.[0] && hintOf(exception[0])?.spares;
    return [{ they: 'cannot-summon', methods, monsters: all(monsters, place, spares ? null : exception), ...field('by', by), ...spares }];
  };
}

export function cannotActivate(list: readonly Activation[]): Ban {
  return (exception) => list.map((each) => ({ they: 'cannot-activate', ...each, card: all(each.card, exception) }));
}

export function cannotDo(act: Extract<PlayerRule, { they: 'cannot' }>['act']): Ban {
  return (exception) => [exception ? unclear({ they: 'cannot', act }) : { they: 'cannot', act }];
}

/** An exception after several bans belongs to the last. */
export function bans(player: Side | 'both', list: readonly Ban[], until: Maybe<Span>, exception: Maybe<Filter>): Statement {
  return ruling(
    player,
    list.map((ban, index) => ban(index === list.length - 1 ? exception : null)),
    until,
  );
}

export function takesDamage(by: Maybe<'battle' | 'effect'>, times: 0 | 0.5 | 2, cause?: Maybe<Cause>): PlayerRule {
  return { they: 'take-damage', times, ...field('by', by), ...field('cause', cause) };
}

export function takesDamageOnce(by: Maybe<'battle' | 'effect'>, times: 0 | 0.5 | 2): PlayerRule {
  return { they: 'take-damage', times, once: true, ...field('by', by) };
}

export function extraSummon(monsters: Filter, orSet: unknown, tributed?: unknown): PlayerRule {
  return { they: 'extra-summon', monsters, ...flag('orSet', orSet), ...flag('tributed', tributed) };
}

export function fewerTributes(monsters: Filter, by: number): PlayerRule {
  return { they: 'fewer-tributes', monsters, by };
}

export function oneKind(quality: 'race' | 'attribute'): PlayerRule {
  return { they: 'one-kind', quality };
}

export function cardsAndFieldEffects(filter: Filter): Activation[] {
  return [
    { of: 'card', card: filter },
    { of: 'effect', card: all(inArea(['field']), filter) },
  ];
}

export function cannotAnswer(list: readonly Activation[]): PlayerRule[] {
  return list.map((each) => ({ they: 'cannot-answer', ...each }));
}

/** The older "cannot play or Set Spells or Traps", where playing one takes in using its effects. */
export const cannotPlay: Ban = (exception) => [
  ...cannotActivate([{ card: anyOf([kind('spell'), kind('trap')]) }])(exception),
  ...cannotDo('set-spell-trap')(exception),
];

export function resistsNegation(side: Maybe<Side>, what: Negatable, list: readonly Activation[], until: Maybe<Span>): Statement {
  const owners = new Set(list.map(({ card }) => side ?? sideOf(card) ?? 'both'));
  const [player = 'both'] = owners.size === 1 ? owners : [];
  // "Your monsters" are yours wherever their effects are activated.
  const anywhere = (card: Filter): Filter => card.filter((trait) => !hintOf(trait)?.assumed);
  const rules = list.map((each): PlayerRule => ({ they: 'resist-negation', what, ...each, card: anywhere(each.card) }));
  return ruling(player, owners.size === 1 ? rules : rules.map(unclear), until);
}

export function activateEarly(how: 'from-hand' | 'when-set', cards: Filter): PlayerRule {
  return { they: 'activate-early', how, cards };
}

export const ATTACK_WITH_ONE: PlayerRule = { they: 'attack-with-one' };

/** What follows an activation without a chain of its own waits until that activation has resolved. */
export function reacting(happening: Happening, steps: readonly Step[], until: Maybe<Span>): Statement {
  return ruling('you', [{ they: 'react', happening: isActivation(happening) ? resolved(happening) : happening, steps }], until);
}

/** "Except by Pendulum Summon", which only a ban on Summons can have. */
export const sparing = (method: SummonMethod): Filter => [hinted(UNCLEAR, { spares: { spared: method } })];
export const sparingEffectOf = (exceptBy: Filter): Filter => [hinted(UNCLEAR, { spares: { exceptBy } })];

export function resolveNegated(player: Side | 'both', list: readonly Activation[], until: Maybe<Span>): Statement {
  return ruling(
    player,
    list.map((each): PlayerRule => ({ they: 'resolve-negated', ...each })),
    until,
  );
}

/** While that is the last thing to have happened, and in the chain that follows it. */
export function cannotReact(player: Side | 'both', list: readonly Activation[], happening: Happening, until: Maybe<Span>): Statement {
  const isSummon = (each: Happening): boolean => (each.on === 'any' ? each.of.every(isSummon) : each.on === 'summoned');
  const rules = list.map((each): PlayerRule => ({
    they: 'cannot-react',
    happening: isSummon(happening) ? happening : unclear(happening),
    ...each,
  }));
  return ruling(player, rules, until);
}

export function summonsOnce(
  player: Side | 'both',
  methods: readonly SummonMethod[],
  from: Maybe<Filter>,
  until: Maybe<Span | 'always'>,
): Statement {
  const rule: PlayerRule = { they: 'cannot-summon', methods, monsters: from ?? [], afterOne: true };
  return until === 'always' ? ruling(player, [rule], null) : ruling(player, [until ? rule : hinted(rule, { fleeting: true })], until);
}

/** "Cannot Set cards". */
export const cannotSet: Ban = (exception) => [...cannotSummon(['set'], null)(exception), ...cannotDo('set-spell-trap')(exception)];

/** The effect damage that you would take, or with `answered` just that of the effect which this one answers. */
export function divertsDamage(cause: Maybe<Cause>, to: 'nobody' | 'opponent', until: Maybe<Span>): Statement {
  return ruling(
    'you',
    [{ they: 'take-damage', by: 'effect', times: 0, ...field('cause', cause), ...flag('reflects', to === 'opponent') }],
    until,
  );
}

export function cannotMove(by: 'send' | 'banish', place: Filter): Ban {
  return (exception) => [{ they: 'cannot-move', by, cards: all(place, exception) }];
}

export function avertsDamage(cause: Maybe<Cause>, instead: readonly Step[]): Statement {
  const rule: PlayerRule = { they: 'take-damage', times: 0, ...field('cause', cause), instead };
  return ruling('you', [instead.some(({ optional }) => optional) ? unclear(rule) : rule], null);
}

type Price = Pick<Extract<PlayerRule, { they: 'pay-otherwise' }>, 'verbs' | 'paid'>;

export function paysOtherwise(
  list: readonly Activation[],
  price: Price,
  costs: readonly Step[],
  one: unknown,
  except: Maybe<Filter>,
): Statement {
  const instead = except ? costs.map((step) => withCards(step, (cards) => narrowed(cards, except))) : costs;
  return ruling(
    'you',
    list.map((each): PlayerRule => ({ they: 'pay-otherwise', ...each, ...price, ...flag('one', one), instead })),
    null,
  );
}

export function bansEffectsOf(player: Side | 'both', of: Cards, until: Maybe<Span>): Statement {
  if (player === 'both') return states(of, cannot('activate', true), until);
  const rule: PlayerRule = { they: 'cannot-activate', of: 'effect', card: all(inArea(['field']), filterOf(of)) };
  return ruling(player, [until ? rule : hinted(rule, { fleeting: true })], until);
}

/** "Destroy it when this card leaves the field". The words that come first cannot point at the cards of the happening. */
export function awaiting(happening: Happening, steps: readonly Step[]): Statement {
  return ruling('you', [hinted({ they: 'react', happening, steps }, { closing: true })], 'indefinite');
}

/** "You can only activate 1 Trap Card". With "other", the activation that says so is one more. */
export function rationing(
  player: Side | 'both',
  activation: Activation,
  most: number,
  { attempts, other }: { attempts: unknown; other: unknown },
  until: Maybe<Span>,
): Statement {
  const counting = { most: other ? most + 1 : most, ...flag('attempts', attempts), ...flag('fromNow', until && !other) };
  return ruling(player, [{ they: 'cannot-activate', ...activation, ...counting }], until);
}

/** A leave that an effect gives for one use. */
export function once(rule: PlayerRule, until: Maybe<Span>): Statement {
  return ruling('you', [hinted({ ...rule, once: true } as PlayerRule, until ? {} : { fleeting: true })], until);
}

export const mayHaveToWait = (cards: Filter): boolean =>
  cards.some((trait) => trait.is === 'kind' && (trait.kind === 'trap' || trait.kind === 'quick-play'));

export function cannotBanishFor(cards: Filter, source: Filter): Ban {
  return (exception) => [{ they: 'cannot-move', by: 'banish', cards: all(cards, exception), cause: { by: ['cost'], source } }];
}
