// Puts the engine's reasons into words: what was tried, the rule that stops it, and what would have worked.
import { Refused, type Fix, type Refusal } from '../../core/finding';
import type { MagicStep, Move } from '../../core/move';
import type { Span } from '../../core/place';
import { listed, unreachable } from '../../core/text';
import type { Barrier, Deed, Reason } from '../engine/state/illegal';
import type { State } from '../engine/state/state';
import { nameOf, placeName, quoted } from '../engine/query/words';
import { look } from '../engine/query/world';

export function stepName(step: MagicStep): string {
  if (step.startsWith('main phase')) return step.endsWith('1') ? 'first main phase' : 'second main phase';
  return step.endsWith('step') ? step : `${step} step`;
}

const fix = (title: string, at: Span, text: string): Fix => ({ title, safe: false, edits: [{ at, text }] });

/** Adds a clause to the end of a line. */
export function appended({ span }: Move, clause: string, title = `Add “${clause}”`): Fix {
  return fix(title, { ...span, start: span.end }, ` ${clause}`);
}

function linesBefore({ span }: Move, lines: readonly string[]): Fix {
  return fix(
    `Add “${lines.join('”, “')}” before this line`,
    { ...span, end: span.start },
    lines.map((line) => `${line}\n${' '.repeat(span.start)}`).join(''),
  );
}

const PAST: Readonly<Record<Deed, string>> = { cast: 'cast', play: 'played', activate: 'activated' };

/** A cost with no keyword is played “with alternative cost”. */
const costCalled = (keyword: string): string => (keyword.endsWith(' cost') ? keyword : `${keyword} cost`);

const cite = ({ name, words }: Barrier): string => `${name} says ${quoted(words)}`;
const linked = ({ name, words }: Barrier): Pick<Refusal, 'related'> => ({ related: [{ at: words, message: `The text on ${name}` }] });

function mistimed(reason: Reason & { why: 'sorcery-timing' }, state: State, move: Move | undefined): Refusal {
  const { name, what, obstacle, active, step } = reason;
  const rule = {
    spell: `${name} is not an instant and does not have flash, so it can be cast only in its player's own main phase, with the stack empty (117.1a)`,
    land: `A land can be played only in its player's own main phase, with the stack empty (305.1)`,
    ability: `This ability of ${name} can be activated only as a sorcery: in its player's own main phase, with the stack empty (602.5d)`,
    loyalty: `A loyalty ability can be activated only in its player's own main phase, with the stack empty (606.3)`,
  }[what];
  const top = state.zones.stack.at(-1);
  const main = state.ahead.find((later) => later.startsWith('main phase'));
  const verb = what === 'spell' ? 'casts' : what === 'land' ? 'plays' : 'activates';
  const lines = obstacle === 'turn' ? ['next turn', 'go to main phase 1'] : main ? [`go to ${main}`] : [];
  const now = {
    turn: `It is ${active}'s turn. Write “next turn” first, or begin the scenario with a “start:” line for the other player.`,
    step: `It is the ${stepName(step)}. ${main ? `Write “go to ${main}” first.` : 'Both main phases of this turn are over.'}`,
    stack: `${top === undefined ? 'Something' : nameOf(look(state), top)} is still on the stack. Write “${verb}”, which waits until it is empty.`,
  }[obstacle];
  const fixes = !move
    ? []
    : obstacle === 'stack'
      ? [fix(`Write “${verb}”`, move.verb, verb)]
      : lines.length > 0
        ? [linesBefore(move, lines)]
        : [];
  return { code: 'wrong-timing', message: `${rule}. ${now}`, fixes };
}

function worded(reason: Reason, state: State, move: Move | undefined, at: Span): Refusal {
  const { name } = reason;
  const fixes = (make: (line: Move) => Fix[]): Fix[] => (move ? make(move) : []);
  switch (reason.why) {
    case 'zone':
      return {
        code: 'wrong-zone',
        message:
          `${name} is ${placeName(reason.zone)}, and can be ${PAST[reason.deed]} ${reason.with ? 'from there only' : `only while it is ${placeName(reason.needs)}`}` +
          `${reason.with ? ` for its ${costCalled(reason.with)}` : ''} (${{ cast: '601.3', play: '305.1', activate: '113.6' }[reason.deed]}). ` +
          (reason.with ? `Add “with ${reason.with}”.` : 'Put a copy there in the setup.'),
        fixes: fixes((line) => (reason.with ? [appended(line, `with ${reason.with}`)] : [])),
      };
    case 'not-yours': {
      const rule = { cast: '601.3', play: '305.1', activate: '602.2', attack: '508.1a', block: '509.1a' }[reason.deed];
      const code = reason.deed === 'attack' ? 'illegal-attack' : reason.deed === 'block' ? 'illegal-block' : 'wrong-zone';
      const verb = reason.deed === 'attack' || reason.deed === 'block' ? `${reason.deed} with` : reason.deed;
      return {
        code,
        also: ['wrong-zone', 'forbidden'],
        message: `${name} is ${reason.holder}'s now, and no other player may ${verb} it (${rule}).`,
      };
    }
    case 'land-cast':
      return {
        code: 'wrong-timing',
        also: ['illegal-choice', 'forbidden'],
        fixes: fixes((line) => [fix('Write “plays”', line.verb, 'plays')]),
        message: `${name} is a land. A land is never cast and never a response: it is played, without using the stack (305.1). Write “plays”.`,
      };
    case 'no-mana-cost':
      return {
        code: 'cannot-pay',
        message: `${name} has no mana cost, and a cost that does not exist cannot be paid (118.6). Give it one, even {0}.`,
      };
    case 'back-face':
      return {
        code: 'illegal-choice',
        also: ['wrong-zone', 'forbidden'],
        message: `${name} is a back face. The card is played front face up (712.11), so name that face.`,
      };
    case 'unprepared':
      return {
        code: 'wrong-zone',
        also: ['condition-not-met'],
        message: `${name} can be cast only as a copy, by the controller of a permanent that has it and is prepared (722.3). Make that permanent prepared first.`,
      };
    case 'x-zero':
      return { code: 'illegal-choice', message: `${name} says that X can't be 0. Give a greater number, as in “x 1”.` };
    case 'land-limit':
      return {
        code: 'limit-reached',
        message: `A player may play only one land each turn, unless an effect allows more (305.2), so ${name} must wait for their next turn.`,
      };
    case 'loyalty-limit':
      return {
        code: 'limit-reached',
        message: `A loyalty ability of ${name} has already been activated this turn, and only one may be (606.3).`,
      };
    case 'use-limit':
      return {
        code: 'limit-reached',
        message: `That ability has been used as often as it may be (602.5b): ${cite(reason.by)}.`,
        ...linked(reason.by),
      };
    case 'x-needed':
      return {
        code: 'choice-needed',
        message: `${name} has an X in its cost, and its player announces X first (601.2b). Add a clause such as “x 2”.`,
        fixes: fixes((line) => [0, 1, 2, 3].map((x) => appended(line, `x ${x}`))),
      };
    case 'no-x':
      return { code: 'illegal-choice', message: `There is no X to announce in this cost of ${name} (107.3a). Remove the “x” clause.` };
    case 'sorcery-timing':
      return mistimed(reason, state, move);
    case 'split-second':
      return {
        code: 'forbidden',
        also: ['wrong-timing'],
        ...linked(reason.by),
        message:
          `${reason.by.name} has split second. While it is on the stack, players can't cast spells, or activate abilities other than mana abilities (702.61a). ` +
          `${name} must wait until it has resolved.`,
      };
    case 'forbidden':
      return {
        code: 'forbidden',
        also: ['wrong-timing'],
        message: `${name} can't be ${PAST[reason.deed]}: ${cite(reason.by)}, and “can't” always wins (101.2).`,
        ...linked(reason.by),
      };
    case 'condition':
      return {
        code: reason.timing ? 'wrong-timing' : 'condition-not-met',
        also: ['wrong-timing', 'condition-not-met'],
        ...linked(reason.by),
        message:
          `${name} can't be ${PAST[reason.deed]} now (${reason.deed === 'cast' ? '601.3' : '602.5'}): it says ${quoted(reason.by.words)}, and ` +
          (reason.timing ? `it is ${state.active}'s ${stepName(state.step)}.` : 'that condition is not met.'),
      };
    case 'sick':
      return {
        code: 'summoning-sick',
        also: [reason.deed === 'attack' ? 'illegal-attack' : 'cannot-pay'],
        message:
          `${name} can't ${reason.deed === 'attack' ? 'attack' : 'pay a {T} or {Q} cost'} yet: its controller has not controlled it continuously since their most recent turn began (302.6). ` +
          'Give it haste, wait for their next turn, or put it on the battlefield in the setup.',
      };
    case 'no-such-cost':
      return {
        code: 'illegal-choice',
        also: ['cannot-pay', 'wrong-zone'],
        message:
          `${name} has no ${reason.offered.includes(reason.keyword) ? 'second ' : ''}${costCalled(reason.keyword)} to pay (601.2b). ` +
          (reason.offered.length > 0
            ? `It can be cast ${listed(
                [...new Set(reason.offered)].map((keyword) => `“with ${keyword}”`),
                'or',
              )}.`
            : 'Remove that clause.'),
      };
    case 'two-alternatives':
      return {
        code: 'illegal-choice',
        also: ['cannot-pay'],
        message: `Only one alternative cost can be used to cast ${name} (118.9a). Keep one of them.`,
      };
    case 'cost':
      return {
        code: 'cannot-pay',
        message: `The cost of ${name} cannot be paid (${reason.rule}): ${reason.lack}.`,
        ...(move?.kind === 'attack' && { also: ['illegal-attack'], card: undefined }),
      };
    case 'no-target':
      return {
        code: 'illegal-target',
        related: [{ at: reason.words, message: 'The target that it needs' }],
        message: `${name} needs ${quoted(reason.words)}, and there is no legal one, so it cannot be put on the stack at all (601.2c). Add one to the setup.`,
      };
    case 'spoiled-target':
      return {
        code: 'illegal-target',
        also: ['illegal-choice'],
        message: `That change would make ${reason.kept}, which stays a target of ${name}, illegal (115.7d). Change that target too, or pick another.`,
      };
    case 'barred-target':
      return { code: 'illegal-target', message: `That target cannot be chosen (601.2c): ${cite(reason.by)}.`, ...linked(reason.by) };
    case 'no-mode':
      return {
        code: 'illegal-target',
        also: ['illegal-choice'],
        message: `Too few of the modes of ${name} have a legal target, so it cannot be put on the stack (700.2a).`,
      };
    case 'attack':
    case 'block':
      return {
        code: reason.why === 'attack' ? 'illegal-attack' : 'illegal-block',
        also: reason.absent ? ['wrong-zone'] : reason.by ? ['forbidden'] : [],
        message: `That ${reason.why} is not legal: ${reason.fault} (${reason.rule}).${reason.by && quoted(reason.by.words) ? ` ${cite(reason.by)}.` : ''}`,
        ...(reason.by && linked(reason.by)),
      };
    case 'defender-needed': {
      const lines = reason.players.map((player) => `${reason.attacker} attacks ${player} with [${name}]`);
      return {
        code: 'choice-needed',
        message: `${name} has to attack (508.1d), and could attack ${listed(reason.players, 'or')}. Add a line such as “${lines[0]}” before this one.`,
        fixes: lines.map((line) => fix(`Add “${line}”`, { ...at, end: at.start }, `${line}\n${' '.repeat(at.start)}`)),
      };
    }
    case 'blocks-needed': {
      const ways = reason.ways.map((way) => way.map(([attacker, blocker, player]) => `${player} blocks [${attacker}] with [${blocker}]`));
      const indent = `\n${' '.repeat(at.start)}`;
      return {
        code: 'choice-needed',
        card: undefined,
        message: `${name} has to block (509.1c), and there is more than one way. Add a line such as “${ways[0]?.[0]}”.`,
        fixes: ways.map((lines) => fix(`Add “${lines.join('”, “')}”`, { ...at, start: at.end }, indent + lines.join(indent))),
      };
    }
    default:
      return unreachable(reason);
  }
}

/** `at` is where to point if there is no move, or a part of the move's line. */
export function refusal(reason: Reason, state: State, move: Move | undefined, at: Span): Refused {
  return new Refused({ card: reason.name, at: move && move.span.line !== at.line ? move.span : at, ...worded(reason, state, move, at) });
}
