import type { Term } from '../../core/glossary';
import type { Rules } from '../../core/profile';

const afterMoving = (rules: Rules): string =>
  rules.on.has('triggers-survive-a-move')
    ? 'It still activates if the card has moved again by then.'
    : 'It does not activate if the card has moved again by then.';

const order = (rules: Rules): string =>
  "Triggers that wait together form one chain: the turn player's mandatory ones, the opponent's, then " +
  'the optional ones in the same order. ' +
  (rules.on.has('earlier-trigger-first')
    ? 'Within a group, the earlier event takes the lower link.'
    : 'Within a group, the player picks the order.') +
  (rules.on.has('hidden-triggers-last') ? ' Optional triggers in the hand or Deck come last of all.' : '');

/** The sentence shapes and joining words that decide when things happen. Of two that match the same words, the narrower comes first. */
export const TIMING_WORDS: readonly Term[] = [
  {
    title: '"When" that answers an activation',
    pattern: /when(?=[^.:;]*(?:\bis activated|\bactivates)[^.:;]*:)/,
    text:
      'On a Quick Effect or Trap, this must be the very next Chain Link after the activation that it answers. ' +
      'Once another link is on top, it is too late.',
  },
  {
    title: '"When" on a fast effect',
    pattern: /when(?=[^.:;]*\(quick effect\))/,
    text: 'Usable at any link of the first chain after the event, provided that the event was the last thing to happen.',
  },
  {
    title: '"When" at a moment of battle',
    pattern: /when(?=[^.:;]*(?:declares an? (?:direct )?attack|attack is declared|by battle(?! or)|battle damage|for an attack)[^.:;]*:)/,
    text: 'A battle moment is followed straight away by its own check for triggers, so nothing can come between and make this miss the timing.',
  },
  {
    title: 'When… You can',
    pattern: /when(?=[^.:;]*[:,] *you can\b)|you can(?<=\bwhen [^.:;]*[:,] *you can)/,
    text:
      'An optional "When" trigger works only if its event was the last thing to happen. It misses the timing when the event is a cost, ' +
      'a Tribute or material for a Summon, part of Chain Link 2 or higher, or comes before a "then". Write "If" for one that never misses.',
  },
  {
    title: 'If… You can',
    pattern: /if(?=[^.:;]*: *you can\b)|you can(?<=\bif [^.:;]*: *you can)/,
    text: (rules) =>
      'An optional "If" never misses the timing: after an event, it waits for the current chain or Summon to finish and is ' +
      `offered then. ${afterMoving(rules)} ${order(rules)}`,
  },
  {
    title: 'When',
    pattern: /when/,
    text: (rules) =>
      'Without "You can", a trigger is mandatory and never misses the timing. ' +
      `${afterMoving(rules)} A Trap or Quick-Play Spell that says "When" does need its event to be the last thing that happened.`,
  },
  {
    title: 'If',
    pattern: /if(?=[^.:;]*:)/,
    text: (rules) =>
      'Checked at activation only. After an event and without "You can", this is a mandatory trigger, ' +
      `which never misses the timing. ${afterMoving(rules)} ${order(rules)}`,
  },
  {
    title: 'If',
    pattern: /if/,
    text: 'With no colon after it, this condition is checked when its part of the text applies. It starts no chain by itself.',
  },
  {
    title: 'Each time',
    pattern: /each time/,
    text: 'Applies to every such event and does not miss the timing. With no colon it is continuous, and applies without a chain.',
  },
  {
    title: 'And if you do',
    pattern: /and,? if (?:you|they|it) (?:do|does)(?: that)?/,
    text:
      'The second part needs the first, but the first does not need the second. They count as happening together, ' +
      'so a "When… You can" trigger can answer either.',
  },
  {
    title: 'Also, after that',
    pattern: /also,? after that/,
    text:
      'Neither part needs the other. The second happens later, so if it happens, a "When… You can" trigger for the ' +
      'first misses the timing.',
  },
  {
    title: 'Then (among costs and targets)',
    pattern: /then(?=[^.:;]*;)/,
    text: 'Before the semicolon, this only gives the order of what you do to activate. All of it is done before anyone can respond.',
  },
  {
    title: 'Then',
    pattern: /then/,
    text:
      'The second part needs the first, and happens after it. If the second happens, the first is no longer the last thing that did, ' +
      'so a "When… You can" trigger for it misses the timing.',
  },
  {
    title: 'Also',
    pattern: /also/,
    text: 'Neither part needs the other: do whichever you can. They count as happening together, so neither makes a trigger miss the timing.',
  },
  {
    title: 'And',
    pattern: /and(?= (?:add|banish|change|destroy|discard|draw|gain|inflict|negate|place|return|send|set|shuffle|special summon|take)\b)/,
    text:
      'Between two actions, a bare "and" is all or nothing: if either cannot be done, neither is. They happen together. ' +
      'Cards from before 2012 often use it more loosely.',
  },
  {
    title: 'Colon',
    pattern: /:/,
    text:
      'What stands before it says when the effect can be activated, and is checked only then. A colon means that the ' +
      'effect makes a Chain Link.',
  },
  {
    title: 'Semicolon',
    pattern: /;/,
    text:
      'Costs and targets stand before it, and are settled at activation; a cost is not refunded if the effect is negated. ' +
      'What follows happens on resolution. A semicolon means that the effect makes a Chain Link.',
  },
  {
    title: 'That target',
    pattern: /that target(?!s)|those targets/,
    text: 'On resolution, each target must still meet every requirement that it was chosen under. One that does not is left alone.',
  },
  {
    title: 'It, them',
    pattern: /(?:it|them)(?<=\btarget [^.;]*;[^.]*)/,
    text:
      'Means the target, without checking its requirements again. It must still be where it was: a card that moved is ' +
      'lost, even if it came back.',
  },
  {
    title: 'Both',
    pattern: /both(?<=\btarget [^.;]*;[^.]*)(?! players)/,
    text: 'All or nothing: if one of the targets is lost, nothing is done to the other.',
  },
  {
    title: 'Cannot be targeted',
    pattern: /cannot (?:be targeted|target)/,
    text: 'Stops the card from being chosen at activation. It does nothing against an effect that does not say "target".',
  },
  {
    title: 'Target',
    pattern: /target(?:s|ed)?/,
    text:
      'Chosen at activation, so the opponent sees it before responding. If the target is lost, the link still resolves and still ' +
      'counts as something happening; the joining words decide which parts survive.',
  },
  {
    title: 'Quick Effect',
    pattern: /quick effects?|during either player's turn/,
    text: "Spell Speed 2: usable on either player's turn, and in a chain to anything but a Counter Trap. Most are barred from the Damage Step.",
  },
  {
    title: 'Negate the activation',
    pattern: /negate (?:the|that|its) activation/,
    text:
      'The link is treated as never having resolved, so the link above it can be the last thing that happened. ' +
      'Its cost stays paid. A limit on "activating" is given back; one on "using" is not.',
  },
  {
    title: 'Negate the Summon',
    pattern: /negate (?:the|that) (?:\w+ )?summon|would be (?:\w+ )?summoned/,
    text:
      'Works just before a Summon made outside a chain succeeds. The monster never reaches the field, so its Summon triggers do not fire. ' +
      'A Summon made by a resolving effect has no such window.',
  },
  {
    title: 'Negate the attack',
    pattern: /negate (?:the|that) attack/,
    text: 'The battle stops before the Damage Step. The monster has still used its attack.',
  },
  {
    title: 'Negate an effect',
    pattern: /negate[sd]?/,
    text:
      'A link whose effect is negated still resolves, doing nothing. It counts as something happening, so earlier "When… You can" ' +
      'triggers miss the timing, and any once-per-turn limit is spent.',
  },
  {
    title: 'Limit by name, on use',
    pattern: /you can only use|once per turn(?<=you can only use [^.]*)/,
    text: 'Shared by all your cards of that name, wherever they go. A use counts even if it is negated.',
  },
  {
    title: 'Limit by name, on activation',
    pattern: /you can only activate|(?:once )?per turn(?<=you can only activate [^.]*)/,
    text: 'Shared by all your cards of that name. If the activation is negated it does not count, and you may try again.',
  },
  {
    title: 'Once per turn',
    pattern: /once per turn(?<!you can only [^.]*)/,
    text:
      'This limit belongs to one copy of the card. It starts afresh if the card leaves the field or is turned face-down. A ' +
      'negated use still counts.',
  },
  {
    title: 'Immediately after this effect resolves',
    pattern: /immediately after this effect resolves/,
    text: (rules) =>
      'The Summon is made once this link is done, before the next one resolves. ' +
      (rules.on.has('effect-summons-skip-negation') ? 'It cannot be negated.' : 'It can be negated only if this was Chain Link 1.'),
  },
  {
    title: 'Instead',
    pattern: /instead/,
    text: 'A replacement makes no Chain Link, so nobody can respond to it. The event that it replaced never happened.',
  },
  {
    title: 'Until the end of this turn',
    pattern: /until the end of (?:this|the) turn|for the rest of this turn/,
    text: 'Lasts through the whole End Phase, and ends without a chain.',
  },
  {
    title: 'You can',
    pattern: /you can/,
    text: (rules) =>
      'Makes this optional. On a monster, with no trigger and no "(Quick Effect)", an activated effect is an Ignition Effect: ' +
      'Spell Speed 1, in your own Main Phase. ' +
      (rules.on.has('ignition-priority')
        ? 'After a Summon that starts no chain, the turn player may use one before the opponent can respond.'
        : 'After a Summon, it must wait until the opponent has had the chance to respond.'),
  },
];
