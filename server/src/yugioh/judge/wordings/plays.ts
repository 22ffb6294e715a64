// Refusals about what: the card, its limits, costs and choices, Summons and attacks.
import { zoneName } from '../../../core/move';
import { capital, counted, listed } from '../../../core/text';
import type { Piece } from '../../engine';
import { spokenAs, type Trait } from '../../model';
import { AREA_NAMES, nameOf, whereIs } from '../phrases';
import type { Wording } from './wording';

const CHOICE = ['illegal-choice'] as const;
const PAY = ['cannot-pay'] as const;
const ZONE = ['wrong-zone'] as const;
const ATTACK = ['illegal-attack'] as const;

function traitPhrase(card: Piece | undefined, trait: Trait | undefined): string {
  const hidden = card && !card.faceUp && (card.place === 'monster' || card.place === 'spell-trap');
  if (trait?.is === 'in') return `it is ${whereIs(card)}, and is ${card?.controller}'s`;
  if (hidden) return 'it is face-down';
  switch (trait?.is) {
    case 'attribute':
      return `it is not ${trait.attribute}`;
    case 'race':
      return `it is not a ${trait.race}`;
    case 'kind':
      return `it is not a ${capital(spokenAs(trait.kind))} card`;
    case 'named':
    case 'archetype':
      return `it is not a "${trait.name}" card`;
    case 'stat':
    case 'extreme':
      return `its ${trait.stat === 'atk' || trait.stat === 'def' ? trait.stat.toUpperCase() : capital(trait.stat)} does not fit`;
    case 'face-down':
      return 'it is face-up';
    case 'attack-position':
    case 'defense-position':
      return 'it is in the other battle position';
    default:
      return 'it does not fit those words';
  }
}

export const PLAY_WORDINGS = {
  'wrong-zone': [
    ZONE,
    (o) =>
      `${o.name} is ${whereIs(o.card)}, but for this it must be ${
        listed(
          (o.areas ?? []).map((area) => AREA_NAMES[area]),
          'or',
        ) || 'elsewhere'
      }. ` + 'Put it there in the setup.',
  ],
  'not-yours': [ZONE, (o) => `${o.name} is ${o.card?.controller}'s card at this point, so ${o.player} cannot use it.`],
  'trap-in-hand': [
    ['wrong-zone', 'wrong-timing'],
    (o) => `${o.name} is a Trap in the hand. It must be Set first, and wait a turn: list it on the field as (set).`,
  ],
  'already-active': [
    ZONE,
    (o) => `${o.name} is already face-up on the field, so it cannot be activated again. List it as (set) or in the hand.`,
  ],
  'face-down': [
    ['wrong-zone', 'illegal-choice'],
    (o) => `${o.name} is face-down. It must be face-up for this: a Set monster needs "flip summons" first.`,
  ],
  'face-up': [
    ['wrong-zone', 'illegal-choice'],
    (o) => `${o.name} is already face-up. Only a Set monster can be Flip Summoned; use "changes" for a face-up one.`,
  ],
  'no-such-effect': [
    ['illegal-choice', 'condition-not-met'],
    (o) =>
      `${o.name} has ${o.needed ? `no effect ${o.needed}` : 'no effect'} that can be activated. Only activated and triggered effects count, in printed order.`,
  ],
  'not-monster': [CHOICE, (o) => `${o.name} is not a monster, so it cannot be Summoned.`],
  'gemini-asleep': [
    ['condition-not-met'],
    (o) => `${o.name} is a Gemini monster, and has no effects until it is Normal Summoned a second time on the field.`,
  ],
  'odd-clause': [
    CHOICE,
    (o) =>
      `This line asks ${o.name} for something that it does not offer${o.words ? `: its text says ${o.text}` : ''}. Remove that part of the line.`,
  ],
  'no-such-card': [ZONE, () => 'That card is not in the Duel at this point. Put it in the setup, or play what makes it first.'],

  'limit': [['limit-reached'], (o) => `${o.name} has been used as often as it may be: ${o.text}.`],
  'normal-summon-used': [
    ['limit-reached'],
    (o) =>
      `${o.player} has already Normal Summoned or Set a monster this turn, and gets only one. ` +
      'List the first monster on the field in the setup instead.',
  ],
  'pendulum-summon-used': [
    ['limit-reached'],
    (o) => `${o.player} has already Pendulum Summoned this turn. List all the monsters on one line.`,
  ],
  'forbidden': [
    ['forbidden'],
    (o) => `${o.words?.card.name} does not allow this${o.card && o.card.card !== o.words?.card ? ` for ${o.name}` : ''}: ${o.text}.`,
  ],
  'oath': [
    ['forbidden', 'condition-not-met'],
    (o) => `${o.name} rules something out for the whole turn, and that has already been done this turn: ${o.text}.`,
  ],
  'no-zone': [
    ['limit-reached', 'wrong-zone'],
    (o) =>
      `There is no free zone for ${o.card ? o.name : 'this'}. A player has 5 Main Monster Zones and 5 Spell & Trap Zones, ` +
      'and a Link Monster needs an Extra Monster Zone or a zone that a Link Monster points to.',
  ],
  'other-zone': [
    ['wrong-zone'],
    ({ name, zones = [] }) =>
      zones.length > 0
        ? `${name} cannot go to that zone. It can go to ${listed(zones.map(zoneName), 'or')}.`
        : `This play does not put ${name} in a zone. Remove the zone, or write choosing "zone 3" for a card that its effect brings out.`,
  ],
  'one-union': [['illegal-target'], (o) => `${o.name} is already equipped with a Union monster, and can have only one.`],

  'cannot-pay': [PAY, (o) => `The cost of ${o.name} cannot be paid: ${o.text}.${o.reason}`],
  'no-target': [['illegal-target'], (o) => `${o.name} has no legal target for ${o.text}, so it cannot be activated.${o.reason}`],
  'no-use': [['condition-not-met'], (o) => `${o.name} cannot be activated, because it could not do what it says: ${o.text}.${o.reason}`],
  'too-few': [
    CHOICE,
    (o) => (o.found ? `That takes ${o.needed}, and there ${o.found === 1 ? 'is' : 'are'} only ${o.found}.` : 'There is nothing that fits.'),
  ],
  'mismatch': [CHOICE, (o) => `The text asks for ${o.text}, and ${o.name} will not do: ${traitPhrase(o.card, o.trait)}.`],
  'lost': [
    CHOICE,
    (o) =>
      o.other?.stamp === o.card?.stamp ? `${o.name} no longer counts for it.` : `${o.name} has moved since, and is ${whereIs(o.other)}.`,
  ],
  'doomed': [
    PAY,
    (o) =>
      `${o.name} has been destroyed by battle. It stays on the field until the end of the Damage Step, ` +
      'but cannot be picked as a target, pay a cost, or go back to the hand or Deck.',
  ],
  'cannot-go': [CHOICE, (o) => `That cannot be done with ${o.name}, which is ${whereIs(o.card)}.`],
  'itself': [CHOICE, (o) => `${o.name} cannot pick itself for its own activation.`],
  'lp': [PAY, (o) => `That takes ${o.needed} LP, and ${o.player} has ${o.found}.`],
  'last-lp': [
    PAY,
    (o) => `That would take all of ${o.player}'s ${o.needed} LP, and a cost may not take the last of them (rule cannot-pay-last-lp).`,
  ],
  'not-alike': [CHOICE, (o) => `Those cards do not make up ${o.text}.`],
  'wrong-total': [CHOICE, (o) => `Those cards come to ${o.found}, which does not fit ${o.text}.`],
  'nothing-to-negate': [CHOICE, () => 'What it answers has been negated already, or cannot be.'],
  'already-over': [CHOICE, () => 'That part of the turn is not going on.'],
  'already-so': [CHOICE, (o) => `${o.name} is that way already.`],

  'tributes': [
    PAY,
    (o) =>
      `${o.name} is Level ${o.card?.model.level}, so it takes ${counted(o.needed ?? 0, 'Tribute')}, not ${o.found}. ` +
      `List the monsters on the field, and name them after "tributing".${o.reason}`,
  ],
  'no-tributes': [
    PAY,
    (o) => `${o.name} is Level 4 or lower, so it is Normal Summoned without Tributes. Use "normal summons" with no "tributing".`,
  ],
  'materials': [
    PAY,
    (o) => `${o.name} needs ${o.text}, and ${o.other ? `${nameOf(o.other)} is none of those` : 'those monsters do not make that up'}.`,
  ],
  'material-levels': [
    PAY,
    (o) =>
      o.card?.model.link
        ? `${o.name} is Link-${o.needed}, so its materials must count as exactly ${o.needed}: ` +
          'a Link Monster as 1 or as its Link Rating, any other as 1.'
        : `The Levels of the materials add up to ${o.found}, but ${o.name} needs ${o.needed}, with none to spare.`,
  ],
  'no-materials': [PAY, (o) => `The materials for ${o.name} are not there: ${o.text}.${o.reason}`],
  'no-procedure': [
    ['condition-not-met', 'forbidden'],
    (o) =>
      `${o.name} has no Summoning procedure of its own. It can be Special Summoned only by a card effect: ` +
      'activate that effect instead.',
  ],
  'needs-effect': [
    ['condition-not-met', 'forbidden'],
    (o) =>
      `${o.name} is Summoned by the effect of another card. Activate that card, ` +
      'and name the monster and its materials after "choosing".',
  ],
  'wrong-method': [
    ['illegal-choice', 'forbidden', 'cannot-pay'],
    (o) => `${o.name} is not the kind of monster that is Summoned in that way. Check its type line.`,
  ],
  'not-in-format': [
    ['forbidden', 'illegal-choice'],
    (o) =>
      `${o.name} cannot be played so: this format has no Xyz, Pendulum or Link Summons and no Pendulum Zones. ` +
      'Add "rule xyz-pendulum-link: on" to allow them.',
  ],
  'not-normal-summonable': [
    ['forbidden', 'wrong-zone'],
    (o) => `${o.name} is a Ritual or Extra Deck monster, so it cannot be Normal Summoned or Set.`,
  ],
  'not-properly-summoned': [
    ['forbidden'],
    (o) => `${o.name} has not been properly Summoned, so another effect cannot Special Summon it. A negated Summon does not count.`,
  ],
  'face-up-defense': [
    CHOICE,
    (o) => `A Normal Summon is always in Attack Position. Use "sets" to play ${o.name} in face-down Defense Position.`,
  ],
  'scales': [
    ['condition-not-met', 'cannot-pay'],
    (o) => `A Pendulum Summon needs a card in each of ${o.player}'s Pendulum Zones. Put them there with "activates" first.`,
  ],
  'outside-scales': [
    ['condition-not-met', 'illegal-choice', 'cannot-pay'],
    (o) => `The Level of ${o.name} must lie between the Pendulum Scales, ${o.needed} and ${o.found}, and equal neither.`,
  ],
  'link-position': [['forbidden', 'illegal-choice'], (o) => `${o.name} is a Link Monster, so it is never in Defense Position.`],
  'token-face-down': [['forbidden'], (o) => `${o.name} is a Token, so it is never face-down. Write "(defense)" for Defense Position.`],
  'position-fixed': [
    ['limit-reached', 'wrong-timing', 'summoning-sick'],
    (o) =>
      `${o.name} has been Summoned or Set, has attacked, or has changed position this turn, ` +
      'so its player cannot change its battle position until a later turn.',
  ],

  'not-attack-position': [
    ATTACK,
    (o) => `${o.name} is not in face-up Attack Position, so it cannot attack. Change its position in the Main Phase first.`,
  ],
  'has-attacked': [
    ['illegal-attack', 'limit-reached'],
    (o) => `${o.name} has used its attack for this turn. An attack counts even if it was negated or cancelled in a replay.`,
  ],
  'must-attack-monster': [
    ATTACK,
    (o) => `${o.name} cannot attack directly while the other player controls a monster. Attack ${nameOf(o.other)} instead.`,
  ],
  'not-attack-target': [
    ['illegal-attack', 'illegal-target'],
    (o) => `${o.name} is not a monster on the other player's field, so it cannot be attacked.`,
  ],
  'no-attack': [CHOICE, () => 'No attack is going on: it has been negated, or the monster has stopped attacking.'],
  'no-attack-to-come': [CHOICE, () => 'It only changes how a monster attacks this turn, and no attack can follow.'],
  'no-battle': [CHOICE, () => 'There is no such monster in a battle.'],
  'one-attacker': [ATTACK, () => 'Monsters attack one at a time. Give each its own line.'],
} satisfies Record<string, Wording>;
