// Finds the effect that an `activates` or `responds with` line means, and its moment.
import { names } from '../../core/choice';
import { type Fix, Refused } from '../../core/finding';
import type { Move, UseMove } from '../../core/move';
import {
  type Attempt, attemptOf, dueFollowUps, Duel, followUpAttempt, holderOf, isActivatable, isOptional, isTrigger, mustDiscard, negatesSummons, type Objection, objectionsTo,
  openingOf, optionOf, PENDULUM_ACTIVATION, phaseOf, type Piece, type Play, printed, quoted, type Raised, requireTypeLine, unknown, wordsOf, worksFrom,
} from '../engine';
import { type Candidate, nearest, refuse, SILENT, type Table } from './table';

type Meant = Candidate & { readonly attempt: Attempt };

const numberOf = (move: UseMove): number | undefined => move.clauses.effect ?? move.card.effect;

function attemptsOn(duel: Duel, piece: Piece, move: UseMove): Attempt[] {
  const abilities = piece.model.abilities.filter(isActivatable).filter((ability) => ability.kind !== 'unread' || (ability.as !== 'continuous' && ability.as !== 'other'));
  const own = [...abilities, ...(printed(piece, 'pendulum') ? [PENDULUM_ACTIVATION] : [])].map((effect) => attemptOf(duel, piece, effect));
  // An unread activation stands in for the empty one that its card is given.
  const unreadCard = own.some(({ effect, scope }) => effect.kind === 'unread' && scope.of === 'card');
  const attempts = own.filter(({ effect }) => !(unreadCard && effect.kind === 'activation' && effect.number === undefined));
  const blank = attempts.find(({ effect }) => effect.kind === 'activation' && effect.steps.length === 0 && !effect.modes)?.effect;
  const withCard = blank?.kind === 'activation' && printed(piece, 'trap') && !piece.faceUp && piece.place === 'spell-trap' ? blank : undefined;
  return attempts.map((attempt) => {
    const { effect, scope } = attempt;
    if (effect.kind !== 'unread' && effect.eitherPlayer && piece.faceUp) return { ...attempt, scope: { ...scope, player: move.player, self: { ...piece, controller: move.player } } };
    return withCard && effect.kind === 'quick' && worksFrom({ ...piece, faceUp: true }, effect) ? { ...attempt, withCard } : attempt;
  });
}

/** A line that gives targets, a cost or a mode can only mean an effect that takes them, if the card has one. */
function takesClauses({ effect }: Attempt, { clauses }: UseMove): boolean {
  if (effect.kind === 'unread') return true;
  const bodies = [effect, ...(effect.modes?.options ?? [])];
  return (!clauses.targeting || bodies.some((body) => body.targets.length > 0)) && (!clauses.paying || bodies.some((body) => body.costs.length > 0));
}

/** Every effect of every copy that the line could mean, wherever the card is and whatever the moment. */
function attemptsFor(table: Table, move: UseMove): Attempt[] {
  const { duel } = table;
  const pieces = table.named(move.card);
  pieces.forEach(requireTypeLine);
  const followUps = dueFollowUps(duel).filter(({ scope }) => pieces.some(({ id }) => id === scope.self.id)).map((followUp) => followUpAttempt(duel, followUp));
  const number = numberOf(move);
  const all = [...pieces.flatMap((piece) => attemptsOn(duel, piece, move)), ...followUps]
    .filter(({ effect }) => number === undefined || effect.number === number)
    .map((attempt) => (attempt.followUp === undefined ? { ...attempt, scope: { ...attempt.scope, player: move.player } } : attempt))
    .filter(({ scope }) => scope.player === move.player);
  const fitting = all.filter((attempt) => takesClauses(attempt, move));
  const attempts = fitting.length > 0 ? fitting : all;
  // A mandatory trigger needs no line, so a line means one only if the card offers nothing else.
  const voluntary = attempts.filter(({ effect }) => isOptional(effect));
  return voluntary.some(({ effect, scope }) => effect.number !== undefined || !scope.self.faceUp) ? voluntary : attempts;
}

function isMeant(table: Table, move: UseMove, trigger: Attempt, attempts: readonly Attempt[]): boolean {
  const { scope, effect } = trigger;
  if (scope.player !== move.player || !names(move.card, { ...optionOf(table.duel, table.duel.latest(scope.self)), holder: scope.player })) return false;
  const number = numberOf(move);
  if (trigger.followUp !== undefined || table.duel.latest(scope.self).place === 'gone') return number === undefined || effect.number === number;
  return attempts.some((attempt) => attempt.effect === effect);
}

/** The waiting triggers that the line could take up. */
export function offersFor(table: Table, move: Move | undefined): Raised[] {
  const { wait } = table.state;
  if (move?.kind !== 'activate' || wait.at !== 'triggers') return [];
  const attempts = attemptsFor(table, move);
  return wait.offers.filter((offer) => !wait.picks.some(({ id }) => id === offer.id) && isMeant(table, move, offer, attempts));
}

/** Whether a line is one that negates the Summon being made, so that its window must stay open. */
export function answersSummon(table: Table, move: Move | undefined): boolean {
  if (move?.kind !== 'activate' && move?.kind !== 'respond') return false;
  const answers = (attempt: Attempt): boolean => {
    const { effect } = attempt;
    const objections = objectionsTo(table.duel, { do: 'activate', attempt });
    return negatesSummons(attempt) ? objections.every(({ why }) => why !== 'no-event' && why !== 'not-next-link' && why !== 'wrong-zone' && why !== 'not-yours')
      : effect.kind === 'unread' && !effect.trigger && objections.every(({ why }) => why === 'no-priority');
  };
  return attemptsFor(table, move).some(answers);
}

function considered(table: Table, move: UseMove, attempts: readonly Attempt[]): Meant[] {
  const { position } = move.clauses;
  const [ref] = move.clauses.modes ?? [];
  const mode = ref?.kind === 'word' ? Number(/\d+/.exec(ref.word)?.[0]) : undefined;
  return attempts
    .map((attempt) => (mode ? { ...attempt, scope: { ...attempt.scope, mode } } : attempt))
    .map((attempt) => ({ ...table.consider<Play>({ do: 'activate', attempt, position }, attempt.scope.self), attempt }));
}

function needEffectNumber(move: UseMove, attempts: readonly Attempt[]): Refused {
  const at = { ...move.card.span, start: move.card.span.end };
  const fixes = attempts.flatMap(({ effect, scope }): Fix[] => (effect.number === undefined ? [] : [
    { title: `Use effect ${effect.number}: ${quoted(wordsOf(scope, effect.at))}`, safe: false, edits: [{ at, text: ` effect ${effect.number}` }] },
  ]));
  const card = attempts[0]?.scope.self.card.name;
  return new Refused({ code: 'choice-needed', card, fixes, message: `${card} has more than one effect that could be activated here. Say which, with "effect" and its number in printed order.` });
}

/** Makes the play that the line means, if exactly one is legal. */
function take(table: Table, move: UseMove, candidates: readonly Meant[]): boolean {
  let legal = candidates.filter(({ objections }) => objections.length === 0);
  const { targeting, paying, choosing, modes } = move.clauses;
  // A Set Continuous Trap uses its effect as it is flipped when the line or the moment calls for it. Otherwise the card itself is meant.
  const withCard = legal.filter(({ attempt }) => attempt.withCard && (attempt.effect.trigger ?? targeting ?? paying ?? choosing ?? modes));
  const bare = legal.filter(({ attempt }) => attempt.scope.of === 'card' && !(choosing && attempt.effect === PENDULUM_ACTIVATION));
  const sameCard = (some: readonly Meant[]): boolean => some.length > 0 && legal.every(({ card }) => some.some((other) => other.card.id === card.id));
  legal = withCard.length > 0 ? withCard : sameCard(bare) ? bare : legal;
  const card = table.one(move.card, legal.map((candidate) => candidate.card));
  const own = legal.filter((candidate) => candidate.card.id === card?.id);
  const effects = [...new Map(own.map(({ attempt }) => [attempt.effect, attempt])).values()];
  if (effects.length > 1) throw needEffectNumber(move, effects);
  const [chosen] = own;
  if (!chosen) return false;
  // Whether unread text can be activated is unknown; it is let onto the chain only so that a response may negate it.
  const { effect } = chosen.attempt;
  if (effect.kind === 'unread' && table.cue.upcoming[0]?.kind !== 'respond') throw unknown(chosen.card, effect, 'would be activated here');
  table.do(chosen.play);
  return true;
}

function verbFix(move: UseMove, verb: string): Fix[] {
  return [{ title: `Change to "${verb}"`, safe: false, edits: [{ at: move.verb, text: verb }] }];
}

/** Why a trigger cannot be activated: what became of it, or that its event never came. */
function triggerFailures(table: Table, move: UseMove, attempts: readonly Attempt[]): Objection[][] {
  const lapsed = table.state.lapsed.findLast(({ trigger }) => isMeant(table, move, trigger, attempts));
  if (lapsed) return [[lapsed.objection]];
  return attempts.filter(({ effect }) => isTrigger(effect) && phaseOf(effect).length === 0).map(({ scope, effect }): Objection[] => {
    const card = scope.self;
    if (effect.kind === 'unread' && !effect.trigger) throw unknown(card, effect, 'could be what this line activates');
    if (card.controller !== move.player && card.owner !== move.player) return [{ why: 'not-yours', card, player: move.player }];
    return [{ why: 'no-event', card, words: openingOf(scope, effect) }, ...(worksFrom(card, effect) ? [] : [{ why: 'wrong-zone', card, areas: effect.from } as const])];
  });
}

/** Unread text that was not taken for an effect may be one all the same, so a refusal would not be sure. */
function requireNothingElseMeant(table: Table, move: UseMove): void {
  for (const card of table.named(move.card)) {
    const unsure = card.model.abilities.find((ability) => ability.kind === 'unread' && (ability.as === 'other' || ability.as === 'continuous'));
    if (unsure?.kind === 'unread' && printed(card, 'monster') && worksFrom(card, unsure)) throw unknown(card, unsure, 'could be what this line activates');
  }
}

function noSuchEffect(table: Table, move: UseMove): never {
  const [card] = table.named(move.card);
  const followUp = card?.model.abilities.flatMap((ability) => ('followUps' in ability ? (ability.followUps ?? []) : [])).find(({ number }) => number === numberOf(move));
  if (card && followUp) refuse([{ why: 'no-event', card, words: wordsOf({ self: card, face: followUp.face }, followUp.at) }]);
  const summons = card?.model.abilities.some(({ kind }) => kind === 'procedure');
  return refuse(card ? [{ why: 'no-such-effect', card, needed: numberOf(move) }] : [], summons ? { advice: 'Did you mean "special summons"?', fixes: verbFix(move, 'special summons') } : {});
}

const isDirect = ({ effect }: Attempt): boolean => !isTrigger(effect) || (phaseOf(effect).length > 0 && isOptional(effect));

/** Says so if the play would have been legal had the turn player kept the right to start this chain. */
function noteForfeit(table: Table, attempts: readonly Attempt[]): void {
  const { wait, turnPlayer, rules } = table.state;
  if (wait.at !== 'response' || !wait.forfeited || !rules.disputed.has('declined-trigger-passes-priority')) return;
  const otherwise = new Duel({ ...table.state, wait: { at: 'response', player: turnPlayer, passed: false } }, SILENT);
  if (attempts.some((attempt) => objectionsTo(otherwise, { do: 'activate', attempt }).length === 0)) table.note({ is: 'disputed', rule: 'declined-trigger-passes-priority' });
}

/** A response: here and now, with nothing resolving first. */
export function respond(table: Table, move: UseMove): void {
  if (table.at === 'negation' && !answersSummon(table, move)) while (table.at === 'negation') table.moveOn();
  const direct = (): Attempt[] => attemptsFor(table, move).filter(({ effect }) => !isTrigger(effect));
  const waiting = offersFor(table, { ...move, kind: 'activate' });
  if (table.at === 'triggers' && take(table, move, considered(table, move, direct()))) return;
  if (table.at === 'triggers') table.moveOn();
  table.handTo(move.player);
  const candidates = considered(table, move, direct());
  if (take(table, move, candidates)) return;
  const attempts = attemptsFor(table, move);
  const activates = { advice: 'Did you mean "activates"?', fixes: verbFix(move, 'activates') };
  const card = (waiting[0] ?? table.state.raised.find((trigger) => isMeant(table, move, trigger, attempts)))?.scope.self;
  if (card) refuse([{ why: table.at === 'chain' ? 'trigger-as-link' : 'trigger-as-response', card }], activates);
  requireNothingElseMeant(table, move);
  if (attempts.length === 0) noSuchEffect(table, move);
  noteForfeit(table, direct());
  const objections = nearest([...triggerFailures(table, move, attempts), ...(candidates.length > 0 ? candidates : considered(table, move, attempts)).map((each) => each.objections)]);
  const slow = objections.length === 1 && (objections[0]?.why === 'not-open' || objections[0]?.found === 1);
  refuse(objections, slow ? activates : {});
}

/** Any other activation: a trigger at its moment, through a chain or a battle; anything else at its first chance in this step. */
export function activate(table: Table, move: UseMove): void {
  const failures: (readonly Objection[])[] = [];
  const { position } = move.clauses;
  let couldRespond = false;
  let inStep = true;
  let forfeit: (() => void) | undefined;
  for (;;) {
    const attempts = attemptsFor(table, move);
    const { wait, battle } = table.state;
    const picks = offersFor(table, move).map((attempt): Meant => ({ ...table.consider<Play>({ do: 'pick', trigger: attempt.id, position }, attempt.scope.self), attempt }));
    if (take(table, move, picks)) return;
    if (picks[0]) refuse(picks[0].objections);
    const direct = inStep ? attempts.filter(isDirect) : [];
    if (wait.at === 'chain') {
      couldRespond ||= considered(table, move, direct).some(({ objections }) => objections.every(({ why }) => why === 'no-priority'));
    } else if (wait.at === 'triggers' ? wait.picks.length === 0 : holderOf(table.state) === move.player && (wait.at !== 'negation' || answersSummon(table, move))) {
      const candidates = considered(table, move, direct);
      if (take(table, move, candidates)) return;
      if (wait.at !== 'triggers') failures.push(...candidates.map(({ objections }) => objections));
    } else if (wait.at === 'response' && wait.forfeited && move.player === table.state.turnPlayer) {
      const { state } = table;
      failures.push(...considered(table, move, direct).map(({ objections }) => objections));
      forfeit = (): void => noteForfeit(Object.assign(table, { state }), direct);
    }
    if (wait.at === 'closing' && move.player === table.state.turnPlayer && failures.length === 0 && direct.length > 0) {
      table.do({ do: 'pass', stay: true });
      continue;
    }
    if (table.atStepEnd) {
      inStep = false;
      const awaitsEvent = attempts.some(({ effect }) => isTrigger(effect) && phaseOf(effect).length === 0);
      if (wait.at === 'over' || !awaitsEvent || !(battle ?? mustDiscard(table.duel))) break;
    } else if (!inStep && !battle && !table.busy) break;
    table.moveOn();
  }
  if (table.at === 'over') refuse([{ why: 'duel-over' }]);
  requireNothingElseMeant(table, move);
  const attempts = attemptsFor(table, move);
  // A trigger whose event has just happened is more likely meant than the card's other effects.
  const fresh = table.state.lapsed.findLast(({ trigger }) => isMeant(table, move, trigger, attempts))?.trigger.scope.answered?.fact.line === table.state.facts.at(-1)?.line;
  const triggers = triggerFailures(table, move, attempts);
  const objections = nearest(fresh ? [...triggers, ...failures] : [...failures, ...triggers]);
  if (objections.length === 0 && attempts.length === 0) noSuchEffect(table, move);
  forfeit?.();
  const fallback = nearest(considered(table, move, attempts).map((candidate) => candidate.objections));
  const advice = { advice: 'It could have been chained: did you mean "responds with"?', fixes: verbFix(move, 'responds with') };
  refuse(objections.length > 0 ? objections : fallback, { ...(couldRespond && advice), also: move.clauses.modes ? ['illegal-choice'] : [] });
}
