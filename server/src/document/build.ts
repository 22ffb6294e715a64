// The typed builders that grammar/document.peggy calls.
import { closest } from 'fastest-levenshtein';
import type { DefinitionKind, GameId } from '../core/card';
import type { RefusalCode } from '../core/finding';
import {
  type CardRef,
  type Clauses,
  type FieldZone,
  type Move,
  type Player,
  type PlayerRef,
  PLAYERS,
  type Position,
  type Ref,
  SEATS,
  type Step,
  type SummonMethod,
  type UseMove,
  type WordRef,
  type Zone,
} from '../core/move';
import type { Span } from '../core/place';
import { PROFILES, ruleNames } from '../core/profile';
import { listed, nameKey } from '../core/text';
import { LineFault, rewrite } from './fault';
import { LIMITS, figure } from './limits';
import type {
  Answer,
  AnswerKind,
  Claim,
  Expectation,
  GameLine,
  Marks,
  OutcomeClaim,
  RuleLine,
  SetupEntry,
  SetupLine,
  Trial,
  UseLine,
} from './syntax';
import { GAME_TITLES } from './vocabulary';

export interface Located {
  readonly text: string;
  readonly span: Span;
}

export interface CardHeader {
  readonly kind: 'card';
  readonly name: Located;
  readonly cost?: Located;
}

export type Header =
  | GameLine
  | RuleLine
  | UseLine
  | CardHeader
  | { readonly kind: 'keyword'; readonly name: Located; readonly defines?: DefinitionKind }
  | { readonly kind: 'scenario'; readonly title: Located };

export type ScenarioLine = GameLine | RuleLine | SetupLine | Move | Answer | Expectation | Trial;

type Without<T, K extends PropertyKey> = T extends unknown ? Omit<T, K> : never;
type Action = Without<Extract<Move, { player: Player }>, 'player' | 'span'>;
type Verb<Kind> = { readonly kind: Kind; readonly span: Span };

export const located = (text: string, span: Span): Located => ({ text, span });

export function name(text: string, span: Span): Located {
  if (text.trim() === '') throw new LineFault(span, "Write the card's name between the brackets.");
  return { text: text.trim(), span };
}

export function gameLine(game: GameId, profile: Located | null, span: Span): GameLine {
  const typed = profile?.text.toLowerCase() ?? 'today';
  const wanted = game === 'yugioh' && typed === 'tcg' ? 'today' : typed;
  const found = PROFILES[game].find((each) => each.name === wanted);
  if (found) return { kind: 'game', game, profile: found.name, span };
  const lines = PROFILES[game].map((each) => `game ${game}${each.name === 'today' ? '' : ` ${each.name}`}`);
  const message = `Fizzle has no ${GAME_TITLES[game]} rules called “${profile?.text}”. Write ${listed(
    lines.map((line) => `“${line}”`),
    'or',
  )}.`;
  throw new LineFault(
    profile?.span ?? span,
    message,
    lines.map((line) => rewrite(span, line)),
  );
}

export function ruleLine(typed: Located, on: boolean, game: GameId | undefined, span: Span): RuleLine {
  const known = game ? ruleNames(game) : [...ruleNames('magic'), ...ruleNames('yugioh')];
  const rule = known.find((each) => each === typed.text.toLowerCase());
  if (rule) return { kind: 'rule', name: rule, on, span };
  const nearest = closest(typed.text.toLowerCase(), known);
  throw new LineFault(typed.span, `This game has no rule called “${typed.text}”. The nearest is “${nearest}”.`, [
    rewrite(typed.span, nearest),
  ]);
}

export const useLine = (quoted: string, span: Span): UseLine => ({ kind: 'use', path: quoted.slice(1, -1), span });
export const cardHeader = (cardName: Located, cost: Located | null): CardHeader => ({
  kind: 'card',
  name: cardName,
  cost: cost ?? undefined,
});
export const keywordHeader = (keyword: Located, defines: DefinitionKind | 'keyword' = 'keyword'): Header => ({
  kind: 'keyword',
  name: keyword,
  defines: defines === 'keyword' ? undefined : defines,
});
export const scenarioHeader = (title: Located | null, span: Span): Header => ({
  kind: 'scenario',
  title: title ?? located('Untitled', span),
});

export function number(text: string, span: Span): number {
  const value = Number(text.replaceAll(',', ''));
  if (Math.abs(value) > LIMITS.number) throw new LineFault(span, `Fizzle counts up to ${figure(LIMITS.number)}. Use a smaller number.`);
  return value;
}

export function count(value: number, span: Span): number {
  if (value > LIMITS.listItems) throw new LineFault(span, `A list can hold up to ${figure(LIMITS.listItems)} cards. Use a smaller number.`);
  return value;
}

/** Spells out the `3x` in a list. */
export function repeated<T>(items: readonly (readonly [number | null, T | readonly T[]])[], span: Span): T[] {
  count(
    items.reduce((sum, [times]) => sum + (times ?? 1), 0),
    span,
  );
  return items.flatMap(([times, item]) => Array.from({ length: times ?? 1 }, () => item).flat() as T[]);
}

export function card(holder: Player | null, cardName: Located, effect: number | null, span: Span): CardRef {
  return { kind: 'card', name: cardName.text, key: nameKey(cardName.text), player: holder ?? undefined, effect: effect ?? undefined, span };
}

export const player = (who: Player, span: Span): PlayerRef => ({ kind: 'player', player: who, span });
export const word = (text: string, span: Span): WordRef => ({ kind: 'word', word: text.toLowerCase().trim(), span });
export const mode = (which: number, span: Span): WordRef => word(`mode ${which}`, span);
export const divided = (ref: CardRef | PlayerRef, amount: number | null): Ref => (amount === null ? ref : { ...ref, amount });

export const start = (who: Player, step: Step, turn: number | null, span: Span): SetupLine => ({
  kind: 'start',
  player: who,
  step,
  turn: turn ?? undefined,
  span,
});
export const mana = (tracked: boolean, span: Span): SetupLine => ({ kind: 'mana', tracked, span });

export function players(count: number, span: Span): SetupLine {
  if (count >= PLAYERS.length && count <= SEATS.length) return { kind: 'players', count, span };
  throw new LineFault(span, `A game has from ${PLAYERS.length} to ${SEATS.length} players. Write a number such as “players: 4”.`);
}

export const continues = ({ text, span }: Located): SetupLine => ({ kind: 'continue', title: text, span });
export const assume = (ref: CardRef | null, span: Span): SetupLine => ({ kind: 'assume', card: ref ?? undefined, span });

export function fieldZone(which: number, span: Span): FieldZone {
  const found = ([1, 2, 3, 4, 5] as const).find((each) => each === which);
  if (found) return found;
  throw new LineFault(
    span,
    'Zones count from 1 to 5, from their controller’s left. The others are “left extra zone” and “right extra zone”.',
  );
}

export const life = (who: Player, total: number, span: Span): SetupLine => ({ kind: 'life', player: who, life: total, span });
export const label = ({ text, span }: Located): Marks => ({ label: { name: text.trim(), span } });
export const counters = (total: number, kind: string): { count: number; counter: string } => ({
  count: total,
  counter: kind.toLowerCase(),
});
export const counterMark = (mark: ReturnType<typeof counters>): Marks => ({ counters: { [mark.counter]: mark.count } });

export function entry(times: number | null, ref: CardRef, groups: readonly (readonly Marks[])[]): [number | null, SetupEntry] {
  const marks = groups.flat().reduce<Marks>((all, mark) => ({ ...all, ...mark, counters: { ...all.counters, ...mark.counters } }), {});
  return [times, { card: ref, marks }];
}

export function zone(who: Player, where: Zone, entries: readonly [number | null, SetupEntry][], span: Span): SetupLine {
  return { kind: 'zone', player: who, zone: where, entries: repeated(entries, span), span };
}

/** Lists given twice add up; the card's own `'s effect 2` is the `effect` clause. */
function clausesOf(ref: CardRef | undefined, clauses: readonly Clauses[]): Clauses {
  const join = <T>(a?: readonly T[], b?: readonly T[]): readonly T[] | undefined => (a && b ? [...a, ...b] : (a ?? b));
  return clauses.reduce<Clauses>(
    (all, next) => ({
      ...all,
      ...next,
      targeting: join(all.targeting, next.targeting),
      paying: join(all.paying, next.paying),
      choosing: join(all.choosing, next.choosing),
      modes: join(all.modes, next.modes),
      with: join(all.with, next.with),
      kicked: all.kicked && next.kicked ? all.kicked + next.kicked : (all.kicked ?? next.kicked),
    }),
    { effect: ref?.effect },
  );
}

export const withKeyword = (keyword: string): Clauses => (/^kicker$/i.test(keyword) ? { kicked: 1 } : { with: [keyword.toLowerCase()] });
export const verb = (kind: UseMove['kind'], span: Span): Verb<UseMove['kind']> => ({ kind, span });
export const summonVerb = (text: string, span: Span): Verb<SummonMethod> => ({
  kind: text.toLowerCase().split(' ')[0] as SummonMethod,
  span,
});

export function use({ kind, span }: Verb<UseMove['kind']>, ref: CardRef, clauses: readonly Clauses[]): Action {
  return { kind, verb: span, card: { ...ref, effect: undefined }, clauses: clausesOf(ref, clauses) };
}

export function severalTimes(times: number | null, action: Action): Action {
  if (times === 0) throw new LineFault(action.verb, 'This line taps nothing. Use a count of 1 or more, or remove it.');
  return times === null ? action : Object.assign(action, { times });
}

export function summon({ kind, span }: Verb<SummonMethod>, [first, ...others]: readonly CardRef[], clauses: readonly Clauses[]): Action {
  if (!first) throw new LineFault(span, 'Name the monster to Summon.');
  if (others[0] && kind !== 'pendulum') {
    throw new LineFault(
      others[0].span,
      'Only a Pendulum Summon brings out several monsters. Put “tributing” or “using” before Tributes and materials.',
    );
  }
  return { kind: 'summon', method: kind, verb: span, card: first, others, clauses: clausesOf(first, clauses) };
}

export const change = (span: Span, ref: CardRef, position: Position): Action => ({
  kind: 'change-position',
  verb: span,
  card: ref,
  position,
  clauses: {},
});

export function attack(span: Span, target: CardRef | PlayerRef | null, attackers: readonly CardRef[], clauses: readonly Clauses[]): Action {
  return {
    kind: 'attack',
    verb: span,
    target: target?.kind === 'card' ? target : undefined,
    against: target?.kind === 'player' ? target : undefined,
    attackers,
    clauses: clausesOf(undefined, clauses),
  };
}

export const block = (span: Span, attacker: CardRef, blockers: readonly CardRef[]): Action => ({
  kind: 'block',
  verb: span,
  attacker,
  blockers,
});
export const bare = (kind: 'pass' | 'cancel-attack', span: Span): Action => ({ kind, verb: span });
export const move = (who: Player, action: Action, span: Span): Move => ({ ...action, player: who, span });
export const resolve = (all: unknown, span: Span): Move => ({ kind: 'resolve', all: all !== null, span, verb: span });
export const goTo = (step: Step, span: Span): Move => ({ kind: 'go-to', step, span, verb: span });
export const nextTurn = (span: Span): Move => ({ kind: 'next-turn', span, verb: span });

export function answer(answers: AnswerKind, who: Player | null, source: CardRef | null, items: readonly Ref[], span: Span): Answer {
  return { kind: 'answer', answers, player: who ?? undefined, source: source ?? undefined, items, span };
}

type TrialParts = Pick<Trial, 'legal' | 'code' | 'line'>;

export const trial = (legal: boolean, code: RefusalCode | null, line: Move | Answer): TrialParts => ({
  legal,
  code: code ?? undefined,
  line,
});
export const outcome = (text: string): Partial<Claim> => ({ about: 'outcome', outcome: text.toLowerCase() as OutcomeClaim });
export const place = (who: Player | null, where: Zone): Partial<Claim> => ({ about: 'place', player: who ?? undefined, zone: where });

export function expect(flags: readonly string[], what: Claim | TrialParts, span: Span): Expectation | Trial {
  const given = flags.map((flag) => flag.toLowerCase());
  const not = given.filter((flag) => flag === 'not').length === 1;
  return 'about' in what ? { kind: 'expect', now: given.includes('now'), not, claim: what, span } : { kind: 'trial', not, ...what, span };
}
