import type { Term } from '../../core/glossary';
import type { Rules } from '../../core/profile';

const fizzle = (rules: Rules): string => (rules.on.has('fizzle-is-countered') ? 'is countered by the rules' : 'fizzles');

/** The ordinary words that decide when things happen. Of two that match the same words, the narrower comes first. */
export const TIMING_WORDS: readonly Term[] = [
  {
    title: 'Any target',
    rule: '115.4',
    pattern: /any (?:other )?target/,
    text: (rules) =>
      `One creature, player, planeswalker or battle, chosen up front. If it is lost before resolution, the spell ${fizzle(rules)}.`,
  },
  {
    title: 'Up to … target',
    rule: '115.6',
    pattern: /(?:up to \w+|any number of)(?= (?:other )?target)/,
    text: (rules) =>
      `You may choose no target, and then the rest always happens. If you choose some and lose them all, it still ${fizzle(rules)}.`,
  },
  {
    title: 'Target',
    rule: '608.2b',
    pattern: /target(?:s|ed)?/,
    text: (rules) =>
      'Chosen as the spell or ability goes on the stack, and checked again as it resolves. If every target is illegal by then, ' +
      `it ${fizzle(rules)}: none of its text happens, even the parts with no target. If only some are, the rest still happens.`,
  },
  {
    title: 'When you do',
    rule: '603.12',
    pattern: /when you do/,
    text:
      'Starts a second trigger once the action is done. Its targets are chosen only then, and players can respond to it. ' +
      'If it fizzles, the first part has already happened.',
  },
  {
    title: 'If you do',
    rule: '118.12',
    pattern: /if (?:you|they|that player|the player) (?:don't|doesn't|do|does|can't)(?=,)/,
    text:
      'Ties what follows to whether the action before it was taken. It is all one resolution: targets were chosen at the start, ' +
      'and nobody can act in between.',
  },
  {
    title: 'Intervening "if"',
    rule: '603.4',
    pattern: /if(?<=(?:^|["-] ?)(?:when|whenever|at) [^.]*, if)(?=[^.]*,)/,
    text:
      'A condition straight after the trigger is checked twice. If it is false at the event, nothing triggers. ' +
      'If it has become false by resolution, the ability does nothing.',
  },
  {
    title: 'Replacement effect',
    rule: '614.1a',
    pattern: /if(?=[^.,]* would\b)|would/,
    text:
      'Changes an event just as it is about to happen. It does not use the stack, it must be in force beforehand, ' +
      'and the event that it replaced sets off no triggers.',
  },
  {
    title: 'Instead',
    rule: '614.1a',
    pattern: /instead/,
    text: 'One thing takes the place of another, which then never happens and sets off no triggers. There is no moment to respond to the swap.',
  },
  {
    title: 'If',
    rule: '608.2c',
    pattern: /if/,
    text: 'Checked once, when this part of the text applies. "If" never starts a trigger in Magic: those begin with When, Whenever or At.',
  },
  {
    title: 'Delayed trigger',
    rule: '603.7',
    pattern: /at the beginning of (?:the|your|their|that player's) next/,
    text: 'Sets up a trigger for later, which fires once and uses the stack. If that step has already begun, it waits for the following one.',
  },
  {
    title: 'At',
    rule: '603.2b',
    pattern: /at the beginning of|at (?:the )?end of combat/,
    text:
      'Triggers as that step or phase begins, and goes on the stack before anyone can act in it. ' +
      'A permanent that arrives later in the step has missed it.',
  },
  {
    title: 'When, whenever',
    rule: '603.1',
    pattern: /when|whenever/,
    text:
      'Starts a triggered ability; the two words work alike. It waits until the current spell or ability has finished, then goes on the ' +
      "stack, the active player's first, so theirs resolve last. A Magic trigger cannot miss the timing.",
  },
  {
    title: 'One or more',
    rule: '603.2c',
    pattern: /one or more/,
    text: 'In a trigger: it fires once for everything that happens in the same moment, where "a" would fire once for each.',
  },
  {
    title: 'Dies',
    rule: '700.4',
    pattern: /dies|died|die(?<!(?:a|the|sided|planar|that|each) die)/,
    text:
      'Goes to a graveyard straight from the battlefield, for any reason. Exile and bounce are not dying. ' +
      'Creatures that die together all see each other die.',
  },
  {
    title: 'Enters with, as … enters',
    rule: '614.1c',
    pattern: /enters?(?: the battlefield)? (?:with|tapped|as)|as(?= (?!long|an? )[^.,]* enters\b)/,
    text: 'Part of entering, not a trigger. The permanent is never on the battlefield without it, and nobody can respond.',
  },
  {
    title: 'Enters',
    rule: '603.6a',
    pattern: /enters?(?: the battlefield)?/,
    text: 'The permanent is already there when the trigger goes on the stack. Removing it in response does not stop the trigger.',
  },
  {
    title: 'Until … leaves the battlefield',
    rule: '610.3',
    pattern: /until(?=[^.,]* leaves the battlefield)/,
    text: 'The card comes back the moment this permanent leaves, without the stack. If it has left before this resolves, nothing is exiled.',
  },
  {
    title: 'Leaves the battlefield',
    rule: '603.6c',
    pattern: /leaves? the battlefield/,
    text: 'Any move off the battlefield counts. The trigger goes by how the permanent looked just before it left.',
  },
  {
    title: 'Until end of turn',
    rule: '514.2',
    pattern: /until end of turn|this turn/,
    text: 'An effect for the turn lasts through the end step. It ends in cleanup, at the same moment as damage wears off.',
  },
  {
    title: 'Until your next turn',
    rule: '611.2a',
    pattern: /until your next turn/,
    text: "Lasts through the opponent's turn, and is over before you untap.",
  },
  {
    title: 'For as long as',
    rule: '611.2b',
    pattern: /for as long as/,
    text: 'Ends for good the first time this stops being true. If it is already false on resolution, the effect never starts.',
  },
  {
    title: 'As long as',
    rule: '611.3a',
    pattern: /as long as/,
    text: 'Switches on and off the moment the condition changes. It does not use the stack.',
  },
  {
    title: 'Then',
    rule: '608.2c',
    pattern: /then/,
    text: 'Gives the order and nothing more: the second part happens even if the first could not. Nobody can act between the two.',
  },
  {
    title: 'May',
    rule: '603.5',
    pattern: /may/,
    text: 'In an effect, this is decided on resolution. A trigger with "may" still goes on the stack, and still needs its targets.',
  },
  {
    title: 'Unless',
    rule: '118.12a',
    pattern: /unless/,
    text: 'Where a payment follows, the player decides on it during resolution, and may tap lands for it then.',
  },
  {
    title: 'Additional cost',
    rule: '118.8',
    pattern: /as an additional cost/,
    text: 'Paid while casting, before anyone can respond. It is not given back if the spell fizzles or is countered.',
  },
  {
    title: 'Alternative cost',
    rule: '118.9',
    pattern: /rather than pay|without paying (?:its|their) mana costs?/,
    text: 'Takes the place of the mana cost while casting. Additional costs are still due, and the mana value does not change.',
  },
  {
    title: 'Modes',
    rule: '700.2',
    pattern: /choose (?:one or both|one or more|up to \w+|one|two|three)(?= ?(?:-|\.|$))/,
    text: (rules) =>
      'Modes and their targets are fixed as this goes on the stack, and cannot be changed after a response. ' +
      `If the chosen modes lose all their targets, the whole thing ${fizzle(rules)}.`,
  },
  {
    title: 'Choose',
    rule: '115.10a',
    pattern: /chooses?(?! (?:up to \w+ |\w+ )?target)/,
    text: 'A choice without the word "target" is made on resolution. Hexproof and ward do not apply, and it cannot make the spell fizzle.',
  },
  {
    title: 'Divided',
    rule: '601.2d',
    pattern: /divided as you choose|distribute/,
    text: "The shares are fixed along with the targets, at least 1 each. A lost target's share is lost with it.",
  },
  {
    title: 'Sorcery timing',
    rule: '602.5d',
    pattern: /only as a sorcery|any time you could cast a sorcery/,
    text: 'Only in your own main phase with the stack empty, so never as a response.',
  },
  {
    title: 'Once each turn',
    rule: '602.5b',
    pattern: /only once each turn/,
    text: 'The limit belongs to this one object. Another copy has its own, and so does this card if it leaves and comes back.',
  },
  {
    title: "Can't be countered",
    rule: '608.2b',
    pattern: /can't be countered/,
    text: (rules) =>
      'Counterspells can still target it, but do not stop it. With all its targets lost it still ' +
      (rules.on.has('fizzle-is-countered')
        ? 'is countered by the rules: only spells and abilities are shut out.'
        : 'fizzles, as that is not countering.'),
  },
  {
    title: "Can't",
    rule: '101.2',
    pattern: /can't/,
    text: 'Beats any rule or effect that says "can" or "do". It does not undo an attack, a block or a spell already made.',
  },
  {
    title: 'Prevent',
    rule: '615.1',
    pattern: /prevent(?:s|ed)?/,
    text: 'A shield that has to be up before the damage. Prevented damage was never dealt, so lifelink and damage triggers get nothing.',
  },
  {
    title: 'Copy',
    rule: '707.10',
    pattern: /copy(?= (?:target|that|it|this))/,
    text: 'A copy of a spell goes on the stack above the original, with the same modes and X. It was not cast, so cast triggers ignore it.',
  },
  {
    title: 'Activated ability',
    rule: '602.1',
    pattern: /:/,
    text:
      'What stands before the colon is the cost, paid at once and never refunded. What follows goes on the stack, ' +
      'unless it is a mana ability.',
  },
  {
    title: 'Tap symbol',
    rule: '302.6',
    pattern: /\{[tq]\}/,
    text:
      'Tapping (or untapping) this permanent is part of the cost. A creature needs haste, or to have been yours ' +
      'since your latest turn began.',
  },
  {
    title: 'Mana ability',
    rule: '605.1a',
    pattern: /adds?(?= (?:\{|\w+ mana|an amount))/,
    text: 'An activated ability that adds mana, has no target and is not a loyalty ability skips the stack, so nobody can respond to it.',
  },
  {
    title: 'X',
    rule: '107.3',
    pattern: /x/,
    text: 'An X in a cost is picked while casting or activating. An X that the text defines is usually worked out on resolution.',
  },
  {
    title: 'Attacks',
    rule: '508.3a',
    pattern: /attacks/,
    text: 'Triggers when it is declared as an attacker, and resolves before blocks. A creature that arrives already attacking does not count.',
  },
  {
    title: 'Blocks, becomes blocked',
    rule: '509.3',
    pattern: /blocks|becomes blocked/,
    text: 'Triggers as blockers are declared, and resolves before damage. An attacker stays blocked even if its blockers are removed.',
  },
  {
    title: 'Legendary',
    rule: '704.5j',
    pattern: /legendary|legend rule/,
    text: (rules) =>
      (rules.on.has('legend-rule-keeps-none')
        ? 'When two legends share a name, all of them go to the graveyard, whoever controls them.'
        : 'A player with two legends of one name keeps one, and the rest go to the graveyard.') +
      ' Nobody can act first, but enters triggers still fire.',
  },
];
