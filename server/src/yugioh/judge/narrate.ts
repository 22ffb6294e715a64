// Puts words on the engine's log, one event for each note.
import type { CardOption } from '../../core/choice';
import type { GameEvent } from '../../core/event';
import type { Finding, Related } from '../../core/finding';
import { type CardWords, type Span, wordsAt } from '../../core/place';
import { NAMED_RULES, type RuleName, type Rules } from '../../core/profile';
import { capital, unreachable } from '../../core/text';
import { type Attempt, type Note, type Piece, quoted, type Shortfall, wordsOf } from '../engine';
import { beatPhrase, factPhrase, nameOf, listOf, STEP_NAMES, whereIs } from './phrases';
import { explain } from './refusals';

const LOSSES = { lp: 'has no LP left, and loses', deck: 'cannot draw, and loses', effect: 'loses' } as const;

interface Context {
  readonly rules: Rules;
  spanOf(line: number): Span;
}

type Of<K extends Note['is']> = Extract<Note, { is: K }>;
type Told = GameEvent extends infer E ? (E extends GameEvent ? Omit<E, 'line' | 'parent' | 'cause'> : never) : never;

export function sourceOption(card: Piece, holder: Piece['controller'], effect: number | undefined, height?: number): CardOption {
  return { kind: 'card', id: card.id, name: card.card.name, holder, likeness: card.card.name, effect, height };
}

const optionOf = ({ scope }: Attempt): CardOption => sourceOption(scope.self, scope.player, scope.number);
const textOf = ({ scope, effect }: Attempt): CardWords => wordsOf(scope, effect.at);

function shortfallText({ why, card, words, objection }: Shortfall): string {
  const text = words ? quoted(words) : 'That';
  switch (why) {
    case 'left-field':
      return `${nameOf(card)} must stay face-up on the field to resolve, and it has not.`;
    case 'condition':
      return `What must still be true as it resolves no longer is: ${text}.`;
    case 'target-moved':
      return `Its target, ${nameOf(card)}, has moved since it was targeted, and is ${whereIs(card)}.`;
    case 'target-unfit':
      return `Its target, ${nameOf(card)}, no longer meets the requirements, and "that target" checks them again.`;
    case 'no-target':
      return 'It had to activate, but there was nothing to target.';
    case 'impossible':
      return `${text} cannot be done. ${objection ? explain(objection) : ''}`.trim();
    case 'unaffected':
      return `${nameOf(card)} is unaffected: ${text}.`;
    case 'protected':
      return `${nameOf(card)} is not destroyed: ${text}.`;
    case 'zero':
      return `${text} comes to 0.`;
    case 'needs-previous':
      return `${text} is not done, because the part before it was not.`;
    case 'needs-next':
      return `${text} is not done: "and" makes it all or nothing, and the next part cannot be done.`;
    case 'declined':
      return `Its player chooses not to ${text}.`;
    default:
      return unreachable(why);
  }
}

function missed({ trigger, fact, beat, line }: Of<'missed'>, context: Context): Told {
  const { scope, effect } = trigger;
  const card = nameOf(scope.self);
  const when = wordsOf(scope, effect.trigger?.at ?? effect.at);
  const cost = fact.on === 'moved' && fact.blame.by === 'cost' ? fact.blame.words : undefined;
  const message = `${card} misses the timing: ${factPhrase(fact, true, scope.self)}${cost ? ' as a cost' : ''}, but ${beatPhrase(beat)}.`;
  const related: Related[] = [
    { at: when, message: 'An optional "When" effect can activate only if its event was the last thing to happen' },
  ];
  if (cost) related.push({ at: cost, message: 'A cost is paid on activation, before the effect resolves' });
  if (beat.by === 'then')
    related.push({ at: beat.conjunction, message: 'What follows these words happens afterwards, not at the same time' });
  if (fact.line !== line) related.push({ at: context.spanOf(fact.line), message: 'Its event happened here' });
  const word = wordsAt(when).startsWith('w') ? 'if' : 'If';
  const fixes = [
    { title: `Change "${wordsAt(when)}" to "${word}", which never misses the timing`, safe: false, edits: [{ at: when, text: word }] },
  ];
  const finding: Finding = { code: 'missed-timing', severity: 'warning', message, at: context.spanOf(line), card, related, fixes };
  return { kind: 'missed', card: optionOf(trigger), text: `${card} misses the timing`, words: when, finding };
}

function outcome({ link, outcome: result, shortfall, negatedBy, line }: Of<'outcome'>, context: Context): Told {
  const card = nameOf(link.card);
  const words = wordsOf(link.scope, link.effect.at);
  if (negatedBy) {
    const text =
      result === 'activation-negated'
        ? `${negatedBy.card.name} negated its activation, so it does not resolve and is no event.`
        : `${negatedBy.card.name} negates its effect. It still resolves, and counts as the last thing to happen.`;
    return { kind: 'outcome', outcome: result, text, words: negatedBy };
  }
  if (result !== 'no-effect')
    return {
      kind: 'outcome',
      outcome: result,
      text: `${card} resolves${result === 'partly-resolved' ? ', with some targets lost' : ''}`,
      words,
    };
  const message = `${card} resolves without effect. ${shortfall ? shortfallText(shortfall) : 'Nothing that it says could be done.'}`;
  const related = [{ at: shortfall?.words ?? words, message: 'This does not happen' }];
  const finding: Finding | undefined =
    shortfall?.why === 'declined'
      ? undefined
      : { code: 'no-effect', severity: 'warning', message, at: context.spanOf(line), card, related };
  return { kind: 'outcome', outcome: result, text: message, words, finding };
}

function disputed(rule: RuleName, line: number, context: Context): Told {
  const flip = `rule ${rule}: ${context.rules.on.has(rule) ? 'off' : 'on'}`;
  const stance = context.rules.on.has(rule) ? 'Fizzle follows it here' : 'Fizzle does not follow it here';
  const message = `This turns on a ruling that sources disagree about. ${NAMED_RULES[rule].meaning} ${stance}; open the scenario with "${flip}" to play it the other way.`;
  return {
    kind: 'rule',
    rule,
    text: 'A disputed ruling decides this',
    finding: { code: 'disputed-ruling', severity: 'information', message, at: context.spanOf(line) },
  };
}

function fact({ fact: happened }: Of<'fact'>): Told {
  const text = capital(factPhrase(happened, false));
  if (happened.on === 'moved') {
    const { by, words } = happened.blame;
    return {
      kind: by === 'cost' || by === 'summon' ? 'cost' : by === 'effect' ? 'effect' : 'rule',
      text,
      words,
      cards: [happened.before.card.name],
    };
  }
  const own = happened.on === 'would-summon' || happened.on === 'attack' || happened.on === 'set';
  return { kind: own ? 'action' : 'effect', text, words: happened.on === 'damage' ? happened.blame.words : undefined };
}

function fighter(piece: Piece): string {
  const stat = piece.defense ? 'def' : 'atk';
  return `${nameOf(piece)} (${piece.frozen?.[stat] ?? 0} ${stat.toUpperCase()})`;
}

const NEWS: Readonly<Record<Of<'card'>['news'], (card: Piece) => string>> = {
  'doomed': (card) => `${nameOf(card)} is destroyed by battle, and stays on the field until the end of the Damage Step`,
  'summon-negated': (card) => `The Summon of ${nameOf(card)} is negated, so it was never on the field`,
  'replay': (card) => `Replay: the other player's monsters have changed, so ${nameOf(card)} may pick a new target`,
  'attack-ends': (card) => `The attack of ${nameOf(card)} ends`,
  'attack-cancelled': (card) => `${nameOf(card)} picks no new target, and its attack is spent`,
};

const WINDOWS: Readonly<Record<Of<'window'>['answering'], string>> = {
  negation: 'Window to negate the Summon of',
  summon: 'Window to answer the Summon of',
  attack: 'Window to answer the attack of',
};

function tell(note: Note, context: Context): Told {
  switch (note.is) {
    case 'step':
      return { kind: 'heading', text: `${note.player} · ${STEP_NAMES[note.step]}` };
    case 'window':
      return { kind: 'heading', text: `${WINDOWS[note.answering]} ${nameOf(note.card)}` };
    case 'chain':
      return { kind: 'stack', text: 'Chain' };
    case 'link': {
      const { card, player, number, height, trigger, words } = note;
      return {
        kind: 'object',
        card: sourceOption(card, player, number, height),
        trigger,
        text: `CL${height} · ${player} · ${nameOf(card)}`,
        words,
      };
    }
    case 'outcome':
      return outcome(note, context);
    case 'fact':
      return fact(note);
    case 'pass':
      return { kind: 'pass', text: `${note.player} passes` };
    case 'triggered':
      return {
        kind: 'triggered',
        card: optionOf(note.trigger),
        text: `This meets the trigger of ${nameOf(note.trigger.scope.self)}`,
        words: textOf(note.trigger),
      };
    case 'declined': {
      const { scope } = note.trigger;
      return {
        kind: 'declined',
        card: optionOf(note.trigger),
        text: `${scope.player} could activate ${nameOf(scope.self)} here, and does not`,
        words: textOf(note.trigger),
      };
    }
    case 'missed':
      return missed(note, context);
    case 'lapsed':
      return {
        kind: 'nothing',
        text: `${nameOf(note.trigger.scope.self)} does not activate. ${explain(note.objection)}`,
        words: textOf(note.trigger),
      };
    case 'targets':
      return {
        kind: 'target',
        text: note.cards.length > 0 ? `Targets ${listOf(note.cards)}` : 'There is nothing to target',
        words: note.words,
      };
    case 'shortfall':
      return {
        kind: note.shortfall.why.startsWith('target') ? 'lost-target' : 'nothing',
        text: shortfallText(note.shortfall),
        words: note.shortfall.words,
      };
    case 'did': {
      const text = capital(quoted(note.words).slice(1, -1));
      return {
        kind: note.cost ? 'cost' : 'effect',
        text: note.cards.length > 0 ? `${text}: ${listOf(note.cards)}` : text,
        words: note.words,
        cards: note.cards.map(({ card }) => card.name),
      };
    }
    case 'lp':
      return {
        kind: note.paid ? 'cost' : 'effect',
        text: note.paid ? `${note.player} pays ${note.from - note.to} LP` : `${note.player}'s LP go from ${note.from} to ${note.to}`,
      };
    case 'chance':
      return { kind: 'effect', text: note.result };
    case 'calculation':
      return {
        kind: 'rule',
        text: `${fighter(note.attacker)} ${note.defender ? `battles ${fighter(note.defender)}` : 'attacks directly'}`,
      };
    case 'saved':
      return { kind: 'effect', text: `${nameOf(note.card)} is not destroyed, thanks to ${note.words.card.name}`, words: note.words };
    case 'card':
      return {
        kind: 'rule',
        text: NEWS[note.news](note.card),
        ...(note.news === 'summon-negated' && { negatedSummon: { name: nameOf(note.card), player: note.card.controller } }),
      };
    case 'loses':
      return { kind: 'rule', text: `${note.player} ${LOSSES[note.by]} the Duel` };
    case 'disputed':
      return disputed(note.rule, note.line, context);
    default:
      return unreachable(note);
  }
}

export function narrate(note: Note, context: Context): GameEvent {
  return Object.assign(tell(note, context), { parent: note.parent, cause: note.cause, line: note.line });
}
