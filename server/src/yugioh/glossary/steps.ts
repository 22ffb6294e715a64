import type { Term } from '../../core/glossary';
import type { YugiohStep } from '../../core/move';
import type { Rules } from '../../core/profile';

const sevenParts = (rules: Rules): boolean => rules.on.has('seven-part-damage-step');
const OWN_CHAINS = 'Effects that name this phase each start a chain of their own.';

export const STEP_TERMS: Readonly<Record<YugiohStep, Term>> = {
  'draw phase': {
    title: 'Draw Phase',
    pattern: /draw phases?/,
    text: (rules) =>
      'The turn player draws before anyone can act; triggers and fast effects follow. ' +
      `The player who goes first ${rules.on.has('first-turn-draw') ? 'draws on turn 1 too' : 'does not draw on turn 1'}.`,
  },
  'standby phase': {
    title: 'Standby Phase',
    pattern: /standby phases?/,
    text: `Only fast effects and this phase's own effects can be used. ${OWN_CHAINS}`,
  },
  'main phase 1': {
    title: 'Main Phase',
    pattern: /main phases?(?: 1)?/,
    text:
      'With no chain open, the turn player may Summon, Set, change positions and use Spell Speed 1 effects. ' +
      'The opponent may use a fast effect after each action, and before the phase ends.',
  },
  'battle phase': {
    title: 'Battle Phase',
    pattern: /battle phases?|start step/,
    text: 'Opens with the Start Step, in which fast effects can be used before any attack. The player who goes first has none on turn 1.',
  },
  'battle step': {
    title: 'Battle Step',
    pattern: /battle step/,
    text: 'One attack is declared at a time. Any fast effect can be used here, which makes it the last chance for most of them before damage.',
  },
  'start of damage step': {
    title: 'Start of the Damage Step',
    pattern: /start of (?:the )?damage step/,
    text: 'A face-down defender is still face-down. Triggers for this moment activate, and fast effects that change ATK or DEF are allowed.',
  },
  'flip': {
    title: 'Flip (Damage Step)',
    pattern: /flip step/,
    text: (rules) =>
      sevenParts(rules)
        ? 'Part 2 of 7. A face-down defender is turned face-up and its continuous effects apply. Its Flip effect waits for part 6.'
        : 'Only the seven-part Damage Step has this part. Under these rules the defender is turned face-up before damage calculation.',
  },
  'before damage calculation': {
    title: 'Before damage calculation',
    pattern: /before damage calculation/,
    text: (rules) =>
      sevenParts(rules)
        ? 'Part 3 of 7. Triggers for this moment activate. It is the last chance for Spells and Traps that change ATK or DEF.'
        : 'Part 2 of 5. A face-down defender is turned face-up, but its Flip effect waits. ' +
          'It is the last chance for most effects that change ATK or DEF.',
  },
  'damage calculation': {
    title: 'Damage calculation',
    pattern: /(?:during )?damage calculation/,
    text: (rules) =>
      (sevenParts(rules)
        ? 'Part 4 of 7. One chain may be started, with effects that name this moment or monster effects that change ATK or DEF.'
        : 'Part 3 of 5. An effect that changes ATK or DEF must name this moment to be used here.') +
      ' Then damage is dealt. A monster that loses stays on the field for now.' +
      (rules.on.has('zero-attack-destroys') ? ' Two Attack Position monsters with 0 ATK destroy each other.' : ''),
  },
  'after damage calculation': {
    title: 'After damage calculation',
    pattern: /after damage calculation/,
    text: (rules) =>
      (sevenParts(rules)
        ? 'Part 5 of 7. Battle damage triggers activate. Flip effects, and triggers that act on the monster battled, wait for part 6.'
        : 'Part 4 of 5. Battle damage triggers, Flip effects and triggers for this moment share a chain.') +
      ' The loser is still on the field.',
  },
  'resolve effects': {
    title: 'Resolve effects (Damage Step)',
    pattern: /resolve effects step/,
    text: (rules) =>
      sevenParts(rules)
        ? 'Part 6 of 7. Flip effects activate, with triggers that act on the monster battled.'
        : 'Only the seven-part Damage Step has this part. Under these rules Flip effects activate after damage calculation.',
  },
  'end of damage step': {
    title: 'End of the Damage Step',
    pattern: /end of (?:the )?damage step/,
    text: 'Monsters destroyed by battle go to the GY, and the triggers for that activate. It is too late to change ATK or DEF.',
  },
  'end of battle phase': {
    title: 'End of the Battle Phase',
    pattern: /end of (?:the |your )?battle phase|end step/,
    text: 'No more attacks can be declared. Effects for this moment activate, and any fast effect can be used.',
  },
  'main phase 2': {
    title: 'Main Phase 2',
    pattern: /main phase 2/,
    text: 'Works like Main Phase 1, and exists only after a Battle Phase. A monster that attacked cannot change its position.',
  },
  'end phase': {
    title: 'End Phase',
    pattern: /end phases?/,
    text: `Fast effects can still be used. ${OWN_CHAINS} Last of all, the turn player discards down to 6 cards.`,
  },
};

export const DAMAGE_STEP: Term = {
  title: 'Damage Step',
  pattern: /damage step/,
  text: (rules) =>
    `It has ${sevenParts(rules) ? 'seven' : 'five'} parts, and bars most effects. Allowed are Counter Traps, mandatory effects, ` +
    `${sevenParts(rules) ? 'monster' : 'fast'} effects that negate an activation, triggers about the card's own move or flip, ` +
    'effects that name one of its moments, and, in the early parts, fast effects that change ATK or DEF.',
};
