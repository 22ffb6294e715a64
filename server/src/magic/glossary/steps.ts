import type { Term } from '../../core/glossary';
import type { MagicStep } from '../../core/move';

export const STEP_TERMS: Readonly<Record<MagicStep, Term>> = {
  'untap': {
    title: 'Untap step',
    rule: '502',
    pattern: /untap steps?/,
    text: 'The active player untaps. Nobody gets priority, so anything that triggers here waits for the upkeep.',
  },
  'upkeep': {
    title: 'Upkeep',
    rule: '503',
    pattern: /upkeeps?(?: step)?/,
    text:
      "Upkeep triggers go on the stack, and then comes the turn's first chance to cast instants and activate abilities. " +
      'The draw is still to come.',
  },
  'draw step': {
    title: 'Draw step',
    rule: '504',
    pattern: /draw steps?/,
    text: 'The active player draws before anyone can act; triggers and priority follow. In a two-player game the first turn has no draw step.',
  },
  'main phase 1': {
    title: 'First main phase',
    rule: '505',
    pattern: /(?:first|precombat) main phases?|main phases?/,
    text:
      'With the stack empty, the active player may play a land and cast any kind of spell. The opponent is limited to ' +
      'instants, flash and abilities.',
  },
  'beginning of combat': {
    title: 'Beginning of combat',
    rule: '507',
    pattern: /(?:at the )?beginning of (?:each )?combat/,
    text: 'Triggers for the start of combat go on the stack. This is the last chance to tap or remove a creature so that it never attacks.',
  },
  'declare attackers': {
    title: 'Declare attackers step',
    rule: '508',
    pattern: /declare attackers(?: step)?/,
    text:
      'All attackers are declared at once, before anyone can act. Attack triggers and priority follow. With no attackers, ' +
      'blocks and damage are skipped.',
  },
  'declare blockers': {
    title: 'Declare blockers step',
    rule: '509',
    pattern: /declare blockers(?: step)?/,
    text: (rules) =>
      'All blocks are declared at once' +
      (rules.on.has('damage-assignment-order') ? ', and the attacking player puts the blockers of each attacker in order' : '') +
      '. Then comes the last chance to act before damage. A blocked attacker stays blocked even if its blockers leave.',
  },
  'first-strike damage': {
    title: 'First-strike damage step',
    rule: '510.4',
    pattern: /first[- ]strike damage(?: step)?/,
    text:
      'Exists only if a creature in combat has first strike or double strike. Those deal their damage, and players can ' +
      'act before the others do.',
  },
  'combat damage': {
    title: 'Combat damage step',
    rule: '510',
    pattern: /combat damage(?: step)?/,
    text: (rules) =>
      'Damage is shared out and dealt in one go, without the stack. ' +
      (rules.on.has('damage-assignment-order')
        ? 'Each blocker in the order must be given lethal damage before the next gets any.'
        : 'An attacker splits its damage among its blockers freely.') +
      ' Creatures die before anyone gets priority; then damage triggers go on the stack.',
  },
  'end of combat': {
    title: 'End of combat step',
    rule: '511',
    pattern: /end of combat(?: step)?/,
    text: 'Damage is done, but creatures count as attacking and blocking until this step is over. Players can still act.',
  },
  'main phase 2': {
    title: 'Second main phase',
    rule: '505',
    pattern: /(?:second|postcombat) main phases?/,
    text: 'Works like the first, after combat. Damage from combat is still marked on the creatures that took it.',
  },
  'end step': {
    title: 'End step',
    rule: '513',
    pattern: /end steps?/,
    text:
      'End step triggers go on the stack, and players get their usual last chance to act. Effects that last until ' +
      'end of turn are still on.',
  },
  'cleanup': {
    title: 'Cleanup step',
    rule: '514',
    pattern: /cleanup(?: step)?/,
    text:
      'The active player discards to hand size; then damage and "until end of turn" effects end together. ' +
      'Players get priority only if something triggers or a state-based action applies, and then another cleanup follows.',
  },
};

/** The phases that are made of several steps. */
export const PHASE_TERMS: readonly Term[] = [
  {
    title: 'Beginning phase',
    rule: '501',
    pattern: /beginning phases?/,
    text: 'Untap, upkeep and draw. The first chance to act is in the upkeep.',
  },
  {
    title: 'Combat phase',
    rule: '506',
    pattern: /combat phases?|combat/,
    text: 'Beginning of combat, attackers, blockers, damage and end of combat. Players can use instants and abilities in each step.',
  },
  {
    title: 'Ending phase',
    rule: '512',
    pattern: /ending phases?/,
    text: 'The end step, in which players can act, and then cleanup, in which they normally cannot.',
  },
];
