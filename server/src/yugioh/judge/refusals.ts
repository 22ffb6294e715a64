// A code and a teaching sentence for each of the engine's objections.
import type { Refusal, RefusalCode } from '../../core/finding';
import { counted, listed } from '../../core/text';
import { type Objection, type Piece, quoted, type Why } from '../engine';
import type { Trait } from '../model';
import { AREA_NAMES, beatPhrase, capital, factPhrase, nameOf, stepName, whereIs } from './phrases';

interface Facts extends Objection {
  readonly name: string;
  /** Its `words`, in quotes. */
  readonly text: string;
  /** Its `because`, as a sentence with a space before it. */
  readonly reason: string;
}

type Wording = readonly [codes: readonly [RefusalCode, ...RefusalCode[]], say: (facts: Facts) => string];

const TIMING = ['wrong-timing'] as const;
const DAMAGE_STEP = ['damage-step', 'wrong-timing'] as const;
const CHOICE = ['illegal-choice'] as const;
const PAY = ['cannot-pay'] as const;
const ZONE = ['wrong-zone'] as const;
const ATTACK = ['illegal-attack'] as const;

function traitPhrase(card: Piece | undefined, trait: Trait | undefined): string {
  const hidden = card && !card.faceUp && (card.place === 'monster' || card.place === 'spell-trap');
  if (trait?.is === 'in') return `it is ${whereIs(card)}, and is ${card?.controller}'s`;
  if (hidden) return 'it is face-down';
  switch (trait?.is) {
    case 'attribute': return `it is not ${trait.attribute}`;
    case 'race': return `it is not a ${trait.race}`;
    case 'kind': return `it is not a ${capital(trait.kind)} card`;
    case 'named': case 'archetype': return `it is not a "${trait.name}" card`;
    case 'stat': case 'extreme': return `its ${trait.stat === 'atk' || trait.stat === 'def' ? trait.stat.toUpperCase() : capital(trait.stat)} does not fit`;
    case 'face-down': return 'it is face-up';
    case 'attack-position': case 'defense-position': return 'it is in the other battle position';
    default: return 'it does not fit those words';
  }
}

function nextMainPhase(step: Objection['step']): string {
  if (step === 'draw phase' || step === 'standby phase') return '"go to main phase 1"';
  return step === 'end phase' ? 'lines that lead to their next turn' : '"go to main phase 2"';
}

const WORDINGS: Readonly<Record<Why, Wording>> = {
  'duel-over': [['no-priority', 'wrong-timing'], () => 'The Duel is over, so nothing more can be played. Remove this line, or give the player more LP.'],
  'no-priority': [['no-priority', 'wrong-timing'], (o) => `${o.player ?? 'That player'} cannot act here: they have passed, and play moves on when the other player passes too. Put this line before the pass.`],
  'just-activated': [['no-priority'], (o) => `${o.player} added the newest link, so the other player has priority and ${o.player} has nothing to pass. Remove this line.`],
  forfeited: [['no-priority', 'wrong-timing'], (o) => `${o.player} turned down their own optional trigger, and with it the right to start this chain. They can chain ${o.name} to a card of the other player's, or activate it once the window has closed.`],
  'not-your-turn': [['wrong-timing', 'no-priority'], (o) => `This can be done with ${o.name} only on ${o.player}'s own turn. Add "next turn" first, or begin with "start: ${o.player} main phase 1".`],
  'not-main-phase': [TIMING, (o) => `This can be done with ${o.name} only in a Main Phase, and it is ${stepName(o.step)}. Add ${nextMainPhase(o.step)} first.`],
  'not-open': [TIMING, (o) => `${o.name} cannot be used as a response: it is Spell Speed 1, so it must wait for an open game state, when both players have passed on what just happened.`],
  'spell-speed': [['spell-speed'], (o) => (o.found === 1
    ? `${o.name} is Spell Speed 1 here, so it cannot be chained to ${nameOf(o.other)}. It can only start a chain.`
    : `${o.name} is Spell Speed ${o.found}, and ${nameOf(o.other)} is Spell Speed ${o.needed}. Only a Counter Trap can be chained to a Counter Trap.`)],
  'negation-window': [TIMING, (o) => `${o.name} cannot be activated while a Summon is still being made; only a card that negates the Summon can.`],
  'set-this-turn': [TIMING, (o) => `${o.name} was Set this turn. A Trap or Quick-Play Spell must wait until the next turn: add "next turn", or list it as (set) in the setup.`],
  'quick-play-in-hand': [['wrong-timing', 'wrong-zone'], (o) => `${o.name} can be activated from the hand only on its player's own turn. List it on the field as (set) instead.`],
  'wrong-moment': [['wrong-timing', 'condition-not-met'], (o) => `${o.name} cannot be activated now, in ${stepName(o.step)}: its text says ${o.text}. Add a "go to" line for that moment first.`],
  'step-past': [['wrong-timing'], (o) => `${capital(stepName(o.step))} is already past in this turn. Move this line up, or add "next turn" first.`],
  'no-replay': [['wrong-timing', 'illegal-attack'], () => "There is no replay to cancel the attack in. A declared attack goes on unless the other player's monsters change before the Damage Step."],
  'first-turn-battle': [['wrong-timing', 'illegal-attack'], () => 'There is no Battle Phase on the first turn of the Duel. Start on a later turn, or add "next turn" first.'],
  'trigger-as-response': [TIMING, (o) => `That effect of ${o.name} is a trigger. It is not chained by choice: it goes on the chain with the other triggers, straight after its event.`],
  'trigger-as-link': [['spell-speed', 'wrong-timing'], (o) => `That effect of ${o.name} is a Trigger Effect, Spell Speed 1, so it cannot be chained; it waits for the next chain of triggers. To answer a link, its text needs "(Quick Effect)".`],
  'damage-step': [DAMAGE_STEP, (o) => `${o.name} cannot be activated in ${stepName(o.step)}. The Damage Step admits only Counter Traps, effects that change ATK or DEF or negate an activation, and effects that speak of the battle. Activate it in the Battle Step, before the Damage Step begins.`],
  'damage-step-stats': [DAMAGE_STEP, (o) => `It is too late for ${o.name} in ${stepName(o.step)}: an effect that changes ATK or DEF must come earlier, unless its text names this moment. Use "go to before damage calculation".`],
  'damage-step-negation': [DAMAGE_STEP, (o) => `${o.name} cannot be activated here: in the seven-part Damage Step only Counter Traps and monster effects may negate an activation.`],
  'damage-step-text': [DAMAGE_STEP, (o) => `${o.name} cannot be activated during the Damage Step; its own text rules that out.`],
  'one-chain': [DAMAGE_STEP, (o) => `${capital(stepName(o.step))} has room for only one chain, and it has been built. ${o.name} would have to be chained to it.`],

  missed: [['missed-timing'], (o) => `${o.name} misses the timing: ${o.fact ? factPhrase(o.fact, true, o.card) : 'its event happened'}, but ${beatPhrase(o.beat)}. It can answer its event only while that is the last thing to have happened.`],
  'not-next-link': [['missed-timing'], (o) => `It is too late for ${o.name}: ${o.fact ? factPhrase(o.fact, true) : 'its event happened'}, but a card that says ${o.text} must answer that directly, with nothing in between.`],
  'other-link': [['condition-not-met', 'missed-timing'], (o) => `${o.name} cannot answer ${nameOf(o.other)}, which is not what it waits for: ${o.text}.`],
  'no-event': [['condition-not-met'], (o) => `${o.name} has nothing to answer here. It waits for this, which has not happened: ${o.text}.`],
  condition: [['condition-not-met'], (o) => `${o.name} cannot be used here, because its condition is not met: ${o.text}.`],
  moved: [['wrong-zone', 'condition-not-met'], (o) => (o.other?.stamp === o.card?.stamp
    ? `${o.name} is face-down ${whereIs(o.other)}, where this trigger cannot activate.`
    : `${o.name} triggered ${whereIs(o.card)}, but it is ${whereIs(o.other)} now, and this trigger needs it to have stayed where it was.`)],
  declined: [['wrong-timing', 'missed-timing'], (o) => `The trigger of ${o.name} could have been activated, but an earlier line let it go by. Put this line straight after the line that leads to the trigger.`],
  'pre-empted': [['missed-timing', 'wrong-timing'], (o) => `${nameOf(o.other)} was activated ahead of every trigger here, so the trigger of ${o.name} is lost.`],
  'one-from-hand': [['limit-reached'], (o) => `${nameOf(o.other)} is already Summoning itself from the hand in this chain, and a player may use only one such trigger in a chain.`],
  'later-event-first': [CHOICE, (o) => `${o.name} triggered before ${nameOf(o.other)} did, so it must take the lower Chain Link (rule earlier-trigger-first).`],

  'wrong-zone': [ZONE, (o) => `${o.name} is ${whereIs(o.card)}, but for this it must be ${listed((o.areas ?? []).map((area) => AREA_NAMES[area]), 'or') || 'elsewhere'}. Put it there in the setup.`],
  'not-yours': [ZONE, (o) => `${o.name} is ${o.card?.controller}'s card at this point, so ${o.player} cannot use it.`],
  'trap-in-hand': [['wrong-zone', 'wrong-timing'], (o) => `${o.name} is a Trap in the hand. It must be Set first, and wait a turn: list it on the field as (set).`],
  'already-active': [ZONE, (o) => `${o.name} is already face-up on the field, so it cannot be activated again. List it as (set) or in the hand.`],
  'face-down': [['wrong-zone', 'illegal-choice'], (o) => `${o.name} is face-down. It must be face-up for this: a Set monster needs "flip summons" first.`],
  'face-up': [['wrong-zone', 'illegal-choice'], (o) => `${o.name} is already face-up. Only a Set monster can be Flip Summoned; use "changes" for a face-up one.`],
  'no-such-effect': [['illegal-choice', 'condition-not-met'], (o) => `${o.name} has ${o.needed ? `no effect ${o.needed}` : 'no effect'} that can be activated. Only activated and triggered effects count, in printed order.`],
  'not-monster': [CHOICE, (o) => `${o.name} is not a monster, so it cannot be Summoned.`],
  'gemini-asleep': [['condition-not-met'], (o) => `${o.name} is a Gemini monster, and has no effects until it is Normal Summoned a second time on the field.`],
  'odd-clause': [CHOICE, (o) => `This line asks ${o.name} for something that it does not offer${o.words ? `: its text says ${o.text}` : ''}. Remove that part of the line.`],
  'no-such-card': [ZONE, () => 'That card is not in the Duel at this point. Put it in the setup, or play what makes it first.'],

  limit: [['limit-reached'], (o) => `${o.name} has been used as often as it may be: ${o.text}.`],
  'normal-summon-used': [['limit-reached'], (o) => `${o.player} has already Normal Summoned or Set a monster this turn, and gets only one. List the first monster on the field in the setup instead.`],
  'pendulum-summon-used': [['limit-reached'], (o) => `${o.player} has already Pendulum Summoned this turn. List all the monsters on one line.`],
  forbidden: [['forbidden'], (o) => `${o.words?.card.name} does not allow this${o.card && o.card.card !== o.words?.card ? ` for ${o.name}` : ''}: ${o.text}.`],
  oath: [['forbidden', 'condition-not-met'], (o) => `${o.name} rules something out for the whole turn, and that has already been done this turn: ${o.text}.`],
  'no-zone': [['limit-reached', 'wrong-zone'], (o) => `There is no free zone for ${o.card ? o.name : 'this'}. A player has 5 Main Monster Zones and 5 Spell & Trap Zones, and a Link Monster needs an Extra Monster Zone or a zone that a Link Monster points to.`],
  'one-union': [['illegal-target'], (o) => `${o.name} is already equipped with a Union monster, and can have only one.`],

  'cannot-pay': [PAY, (o) => `The cost of ${o.name} cannot be paid: ${o.text}.${o.reason}`],
  'no-target': [['illegal-target'], (o) => `${o.name} has no legal target for ${o.text}, so it cannot be activated.${o.reason}`],
  'no-use': [['condition-not-met'], (o) => `${o.name} cannot be activated, because it could not do what it says: ${o.text}.${o.reason}`],
  'too-few': [CHOICE, (o) => (o.found ? `That takes ${o.needed}, and there ${o.found === 1 ? 'is' : 'are'} only ${o.found}.` : 'There is nothing that fits.')],
  mismatch: [CHOICE, (o) => `The text asks for ${o.text}, and ${o.name} will not do: ${traitPhrase(o.card, o.trait)}.`],
  lost: [CHOICE, (o) => (o.other?.stamp === o.card?.stamp ? `${o.name} no longer counts for it.` : `${o.name} has moved since, and is ${whereIs(o.other)}.`)],
  doomed: [PAY, (o) => `${o.name} has been destroyed by battle. It stays on the field until the end of the Damage Step, but cannot be picked as a target, pay a cost, or go back to the hand or Deck.`],
  'cannot-go': [CHOICE, (o) => `That cannot be done with ${o.name}, which is ${whereIs(o.card)}.`],
  itself: [CHOICE, (o) => `${o.name} cannot pick itself for its own activation.`],
  lp: [PAY, (o) => `That takes ${o.needed} LP, and ${o.player} has ${o.found}.`],
  'last-lp': [PAY, (o) => `That would take all of ${o.player}'s ${o.needed} LP, and a cost may not take the last of them (rule cannot-pay-last-lp).`],
  'not-alike': [CHOICE, (o) => `Those cards do not make up ${o.text}.`],
  'wrong-total': [CHOICE, (o) => `Those cards come to ${o.found}, which does not fit ${o.text}.`],
  'nothing-to-negate': [CHOICE, () => 'What it answers has been negated already, or cannot be.'],
  'already-over': [CHOICE, () => 'That part of the turn is not going on.'],
  'already-so': [CHOICE, (o) => `${o.name} is that way already.`],

  tributes: [PAY, (o) => `${o.name} is Level ${o.card?.model.level}, so it takes ${counted(o.needed ?? 0, 'Tribute')}, not ${o.found}. List the monsters on the field, and name them after "tributing".${o.reason}`],
  'no-tributes': [PAY, (o) => `${o.name} is Level 4 or lower, so it is Normal Summoned without Tributes. Use "normal summons" with no "tributing".`],
  materials: [PAY, (o) => `${o.name} needs ${o.text}, and ${o.other ? `${nameOf(o.other)} is none of those` : 'those monsters do not make that up'}.`],
  'material-levels': [PAY, (o) => (o.card?.model.link
    ? `${o.name} is Link-${o.needed}, so its materials must count as exactly ${o.needed}: a Link Monster as 1 or as its Link Rating, any other as 1.`
    : `The Levels of the materials add up to ${o.found}, but ${o.name} needs ${o.needed}, with none to spare.`)],
  'no-materials': [PAY, (o) => `The materials for ${o.name} are not there: ${o.text}.${o.reason}`],
  'no-procedure': [['condition-not-met', 'forbidden'], (o) => `${o.name} has no Summoning procedure of its own. It can be Special Summoned only by a card effect: activate that effect instead.`],
  'needs-effect': [['condition-not-met', 'forbidden'], (o) => `${o.name} is Summoned by the effect of another card. Activate that card, and name the monster and its materials after "choosing".`],
  'wrong-method': [['illegal-choice', 'forbidden', 'cannot-pay'], (o) => `${o.name} is not the kind of monster that is Summoned in that way. Check its type line.`],
  'not-normal-summonable': [['forbidden', 'wrong-zone'], (o) => `${o.name} is a Ritual or Extra Deck monster, so it cannot be Normal Summoned or Set.`],
  'not-properly-summoned': [['forbidden'], (o) => `${o.name} has not been properly Summoned, so another effect cannot Special Summon it. A negated Summon does not count.`],
  'face-up-defense': [CHOICE, (o) => `A Normal Summon is always in Attack Position. Use "sets" to play ${o.name} in face-down Defense Position.`],
  scales: [['condition-not-met', 'cannot-pay'], (o) => `A Pendulum Summon needs a card in each of ${o.player}'s Pendulum Zones. Put them there with "activates" first.`],
  'outside-scales': [['condition-not-met', 'illegal-choice', 'cannot-pay'], (o) => `The Level of ${o.name} must lie between the Pendulum Scales, ${o.needed} and ${o.found}, and equal neither.`],
  'link-position': [['forbidden', 'illegal-choice'], (o) => `${o.name} is a Link Monster, so it is never in Defense Position.`],
  'position-fixed': [['limit-reached', 'wrong-timing', 'summoning-sick'], (o) => `${o.name} has been Summoned or Set, has attacked, or has changed position this turn, so its player cannot change its battle position until a later turn.`],

  'not-attack-position': [ATTACK, (o) => `${o.name} is not in face-up Attack Position, so it cannot attack. Change its position in the Main Phase first.`],
  'has-attacked': [['illegal-attack', 'limit-reached'], (o) => `${o.name} has used its attack for this turn. An attack counts even if it was negated or cancelled in a replay.`],
  'must-attack-monster': [ATTACK, (o) => `${o.name} cannot attack directly while the other player controls a monster. Attack ${nameOf(o.other)} instead.`],
  'not-attack-target': [['illegal-attack', 'illegal-target'], (o) => `${o.name} is not a monster on the other player's field, so it cannot be attacked.`],
  'no-attack': [CHOICE, () => 'No attack is going on: it has been negated, or the monster has stopped attacking.'],
  'no-battle': [CHOICE, () => 'There is no such monster in a battle.'],
  'one-attacker': [ATTACK, () => 'Monsters attack one at a time. Give each its own line.'],
};

export function explain(objection: Objection): string {
  const { card, words, because } = objection;
  return WORDINGS[objection.why][1]({ ...objection, name: nameOf(card), text: words ? quoted(words) : '', reason: because ? ` ${explain(because)}` : '' });
}

const codeOf = (objection: Objection): RefusalCode => WORDINGS[objection.why][0][0];

function codesOf(objection: Objection): RefusalCode[] {
  const { why, because } = objection;
  const own = WORDINGS[why][0];
  // A ban, or a full field, is more specific than the "nothing to do" that follows from it.
  const inner = because && (because.why === 'forbidden' || because.why === 'no-zone' || because.why === 'no-materials') ? codesOf(because) : [];
  return why === 'no-use' ? [...inner, ...own] : [...own, ...inner];
}

/** The first objection is the one that is told; the others' codes fit too. */
export function refusalOf(objections: readonly [Objection, ...Objection[]], also: readonly RefusalCode[] = []): Refusal {
  const [first] = objections;
  const [code = codeOf(first), ...others] = new Set([...objections.flatMap(codesOf), ...also]);
  const related = [first, first.because].flatMap((each) => (each?.words && each.words.end > each.words.start ? [{ at: each.words, message: `The text of ${each.words.card.name}` }] : []));
  return { code, also: others, message: explain(first), card: first.card?.card.name, related: related.slice(-1) };
}
