// Refusals about when: the timing chart, the Damage Step, triggers and conditions.
import { capital } from '../../../core/text';
import type { Objection } from '../../engine';
import { beatPhrase, factPhrase, nameOf, stepName, whereIs } from '../phrases';
import type { Wording } from './wording';

const TIMING = ['wrong-timing'] as const;
const DAMAGE_STEP = ['damage-step', 'wrong-timing'] as const;
const CHOICE = ['illegal-choice'] as const;

function nextMainPhase(step: Objection['step']): string {
  if (step === 'draw phase' || step === 'standby phase') return '"go to main phase 1"';
  return step === 'end phase' ? 'lines that lead to their next turn' : '"go to main phase 2"';
}

export const TIMING_WORDINGS = {
  'duel-over': [
    ['no-priority', 'wrong-timing'],
    () => 'The Duel is over, so nothing more can be played. Remove this line, or give the player more LP.',
  ],
  'no-priority': [
    ['no-priority', 'wrong-timing'],
    (o) =>
      `${o.player ?? 'That player'} cannot act here: they have passed, and play moves on when the other player passes too. ` +
      'Put this line before the pass.',
  ],
  'just-activated': [
    ['no-priority'],
    (o) => `${o.player} added the newest link, so the other player has priority and ${o.player} has nothing to pass. Remove this line.`,
  ],
  'forfeited': [
    ['no-priority', 'wrong-timing'],
    (o) =>
      `${o.player} turned down their own optional trigger, and with it the right to start this chain. ` +
      `They can chain ${o.name} to a card of the other player's, or activate it once the window has closed.`,
  ],
  'not-your-turn': [
    ['wrong-timing', 'no-priority'],
    (o) =>
      `This can be done with ${o.name} only on ${o.player}'s own turn. Add "next turn" first, or begin with "start: ` +
      `${o.player} main phase 1".`,
  ],
  'not-main-phase': [
    TIMING,
    (o) => `This can be done with ${o.name} only in a Main Phase, and it is ${stepName(o.step)}. Add ${nextMainPhase(o.step)} first.`,
  ],
  'not-open': [
    TIMING,
    (o) =>
      `${o.name} cannot be used as a response: it is Spell Speed 1, so it must wait for an open game state, ` +
      'when both players have passed on what just happened.',
  ],
  'spell-speed': [
    ['spell-speed'],
    (o) =>
      o.found === 1
        ? `${o.name} is Spell Speed 1 here, so it cannot be chained to ${nameOf(o.other)}. It can only start a chain.`
        : `${o.name} is Spell Speed ${o.found}, and ${nameOf(o.other)} is Spell Speed ${o.needed}. ` +
          'Only a Counter Trap can be chained to a Counter Trap.',
  ],
  'negation-window': [
    TIMING,
    (o) => `${o.name} cannot be activated while a Summon is still being made; only a card that negates the Summon can.`,
  ],
  'set-this-turn': [
    TIMING,
    (o) =>
      `${o.name} was Set this turn. A Trap or Quick-Play Spell must wait until the next turn: add "next turn", ` +
      'or list it as (set) in the setup.',
  ],
  'quick-play-in-hand': [
    ['wrong-timing', 'wrong-zone'],
    (o) => `${o.name} can be activated from the hand only on its player's own turn. List it on the field as (set) instead.`,
  ],
  'wrong-moment': [
    ['wrong-timing', 'condition-not-met'],
    (o) =>
      `${o.name} cannot be activated now, in ${stepName(o.step)}: its text says ${o.text}. ` + 'Add a "go to" line for that moment first.',
  ],
  'step-past': [
    ['wrong-timing'],
    (o) => `${capital(stepName(o.step))} is already past in this turn. Move this line up, or add "next turn" first.`,
  ],
  'no-replay': [
    ['wrong-timing', 'illegal-attack'],
    () =>
      "There is no replay to cancel the attack in. A declared attack goes on unless the other player's monsters change before " +
      'the Damage Step.',
  ],
  'first-turn-battle': [
    ['wrong-timing', 'illegal-attack'],
    () => 'There is no Battle Phase on the first turn of the Duel. Start on a later turn, or add "next turn" first.',
  ],
  'trigger-as-response': [
    TIMING,
    (o) =>
      `That effect of ${o.name} is a trigger. It is not chained by choice: it goes on the chain with the other triggers, ` +
      'straight after its event.',
  ],
  'trigger-as-link': [
    ['spell-speed', 'wrong-timing'],
    (o) =>
      `That effect of ${o.name} is a Trigger Effect, Spell Speed 1, so it cannot be chained; ` +
      'it waits for the next chain of triggers. To answer a link, its text needs "(Quick Effect)".',
  ],
  'damage-step': [
    DAMAGE_STEP,
    (o) =>
      `${o.name} cannot be activated in ${stepName(o.step)}. The Damage Step admits only Counter Traps, ` +
      'effects that change ATK or DEF or negate an activation, and effects that speak of the battle. ' +
      'Activate it in the Battle Step, before the Damage Step begins.',
  ],
  'damage-step-stats': [
    DAMAGE_STEP,
    (o) =>
      `It is too late for ${o.name} in ${stepName(o.step)}: an effect that changes ATK or DEF must come earlier, ` +
      'unless its text names this moment. Use "go to before damage calculation".',
  ],
  'damage-step-negation': [
    DAMAGE_STEP,
    (o) =>
      `${o.name} cannot be activated here: in the seven-part Damage Step only Counter Traps and monster effects may negate ` +
      'an activation.',
  ],
  'damage-step-text': [DAMAGE_STEP, (o) => `${o.name} cannot be activated during the Damage Step; its own text rules that out.`],
  'one-chain': [
    DAMAGE_STEP,
    (o) => `${capital(stepName(o.step))} has room for only one chain, and it has been built. ${o.name} would have to be chained to it.`,
  ],

  'hand-limit': [
    TIMING,
    (o) =>
      `${o.name} cannot be activated here: the discard for the hand size is the last thing in a turn. It starts one chain of triggers at most, ` +
      'and under rule silent-hand-limit only a negation or a Counter Trap can be chained to that.',
  ],
  'missed': [
    ['missed-timing'],
    (o) =>
      `${o.name} misses the timing: ${o.fact ? factPhrase(o.fact, true, o.card) : 'its event happened'}, but ${beatPhrase(o.beat)}. ` +
      'It can answer its event only while that is the last thing to have happened.',
  ],
  'not-next-link': [
    ['missed-timing'],
    (o) =>
      `It is too late for ${o.name}: ${o.fact ? factPhrase(o.fact, true) : 'its event happened'}, ` +
      `but a card that says ${o.text} must answer that directly, with nothing in between.`,
  ],
  'other-link': [
    ['condition-not-met', 'missed-timing'],
    (o) => `${o.name} cannot answer ${nameOf(o.other)}, which is not what it waits for: ${o.text}.`,
  ],
  'no-event': [['condition-not-met'], (o) => `${o.name} has nothing to answer here. It waits for this, which has not happened: ${o.text}.`],
  'condition': [['condition-not-met'], (o) => `${o.name} cannot be used here, because its condition is not met: ${o.text}.`],
  'moved': [
    ['wrong-zone', 'condition-not-met'],
    (o) =>
      o.other?.stamp === o.card?.stamp
        ? `${o.name} is face-down ${whereIs(o.other)}, where this trigger cannot activate.`
        : `${o.name} triggered ${whereIs(o.card)}, but it is ${whereIs(o.other)} now, ` +
          'and this trigger needs it to have stayed where it was.',
  ],
  'declined': [
    ['wrong-timing', 'missed-timing'],
    (o) =>
      `The trigger of ${o.name} could have been activated, but an earlier line let it go by. ` +
      'Put this line straight after the line that leads to the trigger.',
  ],
  'pre-empted': [
    ['missed-timing', 'wrong-timing'],
    (o) => `${nameOf(o.other)} was activated ahead of every trigger here, so the trigger of ${o.name} is lost.`,
  ],
  'one-from-hand': [
    ['limit-reached'],
    (o) =>
      `${nameOf(o.other)} is already Summoning itself from the hand in this chain, ` +
      'and a player may use only one such trigger in a chain.',
  ],
  'later-event-first': [
    CHOICE,
    (o) => `${o.name} triggered before ${nameOf(o.other)} did, so it must take the lower Chain Link (rule earlier-trigger-first).`,
  ],
} satisfies Record<string, Wording>;
