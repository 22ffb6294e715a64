// How results look. Each has a shape of its own, so that colour is never the only difference.
import type { ScenarioInfo, StackNode } from '../../../server/src/lsp/protocol';
import type { IconName } from '../icons';

export interface Look {
  readonly icon: IconName;
  readonly tone: 'good' | 'surprise' | 'bad' | 'unknown' | 'plain';
}

const look = (icon: IconName, tone: Look['tone'] = 'plain'): Look => ({ icon, tone });

export const VERDICTS: Readonly<Record<ScenarioInfo['verdict'], Look>> = {
  passed: look('passed', 'good'),
  failed: look('error', 'bad'),
  unknown: look('unknown', 'unknown'),
};

const OUTCOMES: Readonly<Record<NonNullable<StackNode['outcome']>, Look>> = {
  'resolved': look('passed', 'good'),
  'partly-resolved': look('half', 'surprise'),
  'no-effect': look('ring', 'surprise'),
  'fizzled': look('flame', 'surprise'),
  'fizzled-countered': look('flame', 'bad'),
  'countered': look('slash', 'bad'),
  'activation-negated': look('stop', 'bad'),
  'effect-negated': look('slash', 'bad'),
  'removed': look('back', 'surprise'),
  'waiting': look('ring'),
};

const KINDS: Readonly<Partial<Record<StackNode['kind'], Look>>> = {
  'heading': look('flag'),
  'stack': look('stack'),
  'object': look('card'),
  'triggered': look('bolt'),
  'missed': look('clock', 'surprise'),
  'action': look('play'),
  'target': look('target'),
  'lost-target': look('target', 'surprise'),
  'nothing': look('dash'),
  'steps': look('list'),
  'held': look('check', 'good'),
  'failed': look('close', 'bad'),
  'refused': look('error', 'bad'),
  'unknown': look('unknown', 'unknown'),
};

export const lookOf = ({ outcome, kind }: StackNode): Look => (outcome ? OUTCOMES[outcome] : (KINDS[kind] ?? look('dot')));

/** By the protocol's number, less one. */
export const SEVERITIES = [
  { ...look('error', 'bad'), name: 'error', mark: 'error' },
  { ...look('warning', 'surprise'), name: 'warning', mark: 'warning' },
  { ...look('info', 'unknown'), name: 'note', mark: 'info' },
  { ...look('info'), name: 'hint', mark: 'hint' },
] as const;
