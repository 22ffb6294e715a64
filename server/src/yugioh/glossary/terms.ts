import type { Term } from '../../core/glossary';

const MATERIALS_MISS = 'The Summon comes after they leave, so their "When… You can" triggers miss the timing.';
const MUST_STAY = 'It must still be face-up on the field when its link resolves, or the link does nothing.';

/** The game's actions, Summons and kinds of card. */
export const GAME_TERMS: readonly Term[] = [
  {
    title: 'Normal Summon',
    pattern: /normal summon(?:s|ed)?/,
    text: (rules) =>
      'Once a turn, shared with Setting, in your Main Phase. It makes no Chain Link. First it can be negated; then triggers ' +
      'activate; then the turn player may use a fast effect' +
      `${rules.on.has('ignition-priority') ? ' or an Ignition Effect' : ''}, and then the opponent.`,
  },
  {
    title: 'Tribute Summon',
    pattern: /tribute summon(?:s|ed)?/,
    text: `A Normal Summon that takes 1 Tribute for Level 5 or 6, and 2 for higher Levels. ${MATERIALS_MISS}`,
  },
  {
    title: 'Flip Summon',
    pattern: /flip summon(?:s|ed)?/,
    text:
      'Turn your face-down monster to Attack Position in your Main Phase, but not on the turn it was Set. It makes no Chain ' +
      'Link, and can be negated.',
  },
  {
    title: 'Special Summon',
    pattern: /special summon(?:s|ed|ing)?/,
    text:
      "By a monster's own procedure, it makes no Chain Link and can be negated. By an effect, it happens during resolution, " +
      'and "When" cards can answer it only if it was the last thing to happen.',
  },
  {
    title: 'Fusion Summon',
    pattern: /fusion (?:summon(?:s|ed)?|materials?)/,
    text: (rules) =>
      'Made by a resolving effect, from the listed materials. ' +
      (rules.on.has('fusion-materials-simultaneous')
        ? 'The materials leave at the same moment as the Summon, so their "When… You can" triggers can still activate.'
        : MATERIALS_MISS),
  },
  {
    title: 'Ritual Summon',
    pattern: /ritual summon(?:s|ed)?/,
    text: `Made by a resolving effect, which Tributes monsters as part of the effect and not as a cost. ${MATERIALS_MISS}`,
  },
  {
    title: 'Synchro Summon',
    pattern: /synchro (?:summon(?:s|ed)?|materials?)/,
    text: `Send a Tuner and non-Tuners whose Levels add up exactly from your field to the GY. It makes no Chain Link. ${MATERIALS_MISS}`,
  },
  {
    title: 'Xyz Summon',
    pattern: /xyz (?:summon(?:s|ed)?|materials?)/,
    text:
      'Stack monsters of one Level under the Xyz Monster. It makes no Chain Link. The materials are attached, not sent to the GY, ' +
      'and their "leaves the field" triggers do not activate.',
  },
  {
    title: 'Link Summon',
    pattern: /link (?:summon(?:s|ed)?|materials?)/,
    text: `Send face-up monsters that add up to the Link Rating from your field to the GY. It makes no Chain Link. ${MATERIALS_MISS}`,
  },
  {
    title: 'Pendulum Summon',
    pattern: /pendulum summon(?:s|ed)?/,
    text:
      'Once a turn, Special Summon any number of monsters with Levels strictly between your two Scales. It is one Summon ' +
      'and makes no Chain Link.',
  },
  {
    title: 'Summoned',
    pattern: /summon(?:s|ed)?/,
    text: 'With no other word before it, this covers Normal, Flip and Special Summons, but not Setting. A negated Summon never happened.',
  },
  {
    title: 'Must first be',
    pattern: /must first be/,
    text: 'Once it has been Summoned this way, other cards can bring it back from the GY or from banishment.',
  },
  {
    title: 'Must be',
    pattern: /must be(?= \w+ summoned)/,
    text: 'Without "first", this is the only way, every time. Other cards can never revive it.',
  },
  {
    title: 'Set',
    pattern: /set/,
    text:
      'Place a card face-down. That is neither a Summon nor an activation. A Trap or Quick-Play Spell cannot be ' +
      'activated on the turn it was Set.',
  },
  {
    title: 'Flip effect',
    pattern: /flip(?=:)|flipped face-up/,
    text: (rules) =>
      'Triggers when the monster is turned face-up, by a Flip Summon, an attack or an effect. In battle it waits until ' +
      (rules.on.has('seven-part-damage-step')
        ? 'the sixth part of the Damage Step, after battle damage triggers.'
        : 'after damage calculation.'),
  },
  {
    title: 'Tribute',
    pattern: /tribut(?:e[sd]?|ing)/,
    text: 'Give up a monster that you control. It is sent to the GY but not destroyed.',
  },
  {
    title: 'Destroyed by battle',
    pattern: /destroy(?:s|ed)? by battle/,
    text: 'Decided in damage calculation, but the monster stays on the field until the end of the Damage Step. Its triggers activate then.',
  },
  {
    title: 'Destroy',
    pattern: /destroy(?:s|ed)?/,
    text:
      'Destroying is not negating: an effect already on the chain still resolves, unless its card has to stay face-up, as Continuous, ' +
      'Field and Equip cards do. Sending, Tributing and discarding do not count as destroying.',
  },
  {
    title: 'Banish',
    pattern: /banish(?:es|ed|ing|ment)?|removed? from play/,
    text:
      'Set the card aside, outside the GY. It is neither destroyed nor sent to the GY, and whatever targeted it has ' +
      'lost it even if it returns.',
  },
  {
    title: 'Discard',
    pattern: /discard(?:s|ed|ing)?/,
    text:
      'From the hand to the GY. A discarded card also counts as sent, but a sent card was not discarded. Before a semicolon it is a cost, ' +
      'and so not "by a card effect".',
  },
  {
    title: 'Send',
    pattern: /send(?:s|ing)?|sent/,
    text: '"Sent to the GY" covers destroying, discarding, Tributing and use as material. An effect that only sends does none of those.',
  },
  {
    title: 'Detach',
    pattern: /detach(?:es|ed)?/,
    text: 'Move a material from under an Xyz Monster to the GY, usually as a cost. It was not on the field, so it is not sent from there.',
  },
  {
    title: 'Excavate',
    pattern: /excavated?/,
    text: 'Show cards from the top of the Deck. They still count as in the Deck, and are not drawn.',
  },
  {
    title: 'Draw',
    pattern: /draws?/,
    text: 'Take the top card of your Deck. Adding a card to the hand is not drawing. A player who must draw and cannot loses.',
  },
  {
    title: 'Pay',
    pattern: /pay(?:s|ing)?/,
    text: (rules) =>
      'Paying LP is not damage, and a cost is never refunded. ' +
      (rules.on.has('cannot-pay-last-lp') ? 'You cannot pay a cost that would leave you at 0.' : 'You may pay exactly all that you have.'),
  },
  {
    title: 'Leaves the field',
    pattern: /leaves? the field/,
    text: 'Covers the GY, banishment and the hand. The trigger does not activate from the Deck, nor when the card becomes Xyz Material.',
  },
  {
    title: 'Unaffected',
    pattern: /unaffected/,
    text:
      'The card can still be targeted, and the link still resolves, but does nothing to it. Costs are not effects, so ' +
      'it can still be Tributed.',
  },
  {
    title: 'Declaring an attack',
    pattern: /declares? an? (?:direct )?attack|attack is declared/,
    text:
      'Cards that answer the declaration must all go in the first chain after it. If the monsters on the defending side ' +
      'change, a replay follows.',
  },
  {
    title: 'Piercing',
    pattern: /piercing(?: battle)?(?: damage)?/,
    text: 'When it attacks a Defense Position monster, any ATK above that DEF is dealt as battle damage. It makes no Chain Link.',
  },
  {
    title: 'Battle damage',
    pattern: /battle damage/,
    text: 'Dealt in damage calculation. Triggers for it activate after damage calculation.',
  },
  {
    title: 'Activate',
    pattern: /activat(?:e[sd]?|ions?)/,
    text: 'Put a card or effect on the chain, pay its cost and pick its targets. The other player then gets the first chance to respond.',
  },
  {
    title: 'Chain',
    pattern: /chain(?: links?)?/,
    text:
      'Links are added until both players pass, and then all resolve, newest first. Nothing can be added meanwhile: ' +
      'triggers wait for the end.',
  },
  {
    title: 'Spell Speed',
    pattern: /spell speed(?: [123])?/,
    text:
      'A response needs Spell Speed 2 or more, and at least the speed of the link below. Quick Effects, Quick-Play Spells and Traps are 2, ' +
      'Counter Traps are 3, and all else is 1.',
  },
  {
    title: 'Quick-Play Spell',
    pattern: /quick-play(?: spells?)?/,
    text: "Spell Speed 2. From the hand it works only on your own turn. Set, it works on either player's, from the next turn on.",
  },
  {
    title: 'Normal Spell',
    pattern: /normal spells?/,
    text: 'Spell Speed 1: only in your Main Phase, as Chain Link 1. It resolves even if it is destroyed.',
  },
  {
    title: 'Normal Trap',
    pattern: /normal traps?/,
    text: 'Spell Speed 2, from the turn after it is Set. It resolves even if it is destroyed.',
  },
  {
    title: 'Counter Trap',
    pattern: /counter traps?/,
    text: 'Spell Speed 3: only another Counter Trap can be chained to it. It is allowed in the Damage Step.',
  },
  {
    title: 'Continuous Spell or Trap',
    pattern: /continuous (?:spell|trap)s?/,
    text: `Stays on the field, and applies once its activation has resolved. ${MUST_STAY}`,
  },
  {
    title: 'Field Spell',
    pattern: /field spells?/,
    text: (rules) =>
      (rules.on.has('one-field-spell') ? "Only one is active: a new one destroys the other player's." : 'Each player may have one.') +
      ` ${MUST_STAY}`,
  },
  {
    title: 'Equip',
    pattern: /equip(?: spells?| cards?|ped|s)?/,
    text:
      'An Equip Spell targets a face-up monster even without saying so. It is destroyed if that monster leaves the ' +
      'field or is turned face-down.',
  },
  { title: 'Tuner', pattern: /(?:non-)?tuners?/, text: 'A Synchro Summon normally takes exactly one Tuner, with the rest non-Tuners.' },
  {
    title: 'Token',
    pattern: /tokens?/,
    text: 'A Normal Monster with no card. It vanishes on leaving the field, so it cannot pay a cost that sends it to the GY.',
  },
  {
    title: 'GY',
    pattern: /gys?|graveyards?/,
    text: 'The Graveyard. Both players can see it, and its cards can be targeted. One that leaves it is lost as a target.',
  },
];
