import { ThemeColor, ThemeIcon } from 'vscode';
import type { BoardItem, ScenarioInfo, StackNode } from '../../../server/src/lsp/protocol';

const plain = (id: string): ThemeIcon => new ThemeIcon(id);
const good = (id: string): ThemeIcon => new ThemeIcon(id, new ThemeColor('charts.green'));
const surprise = (id: string): ThemeIcon => new ThemeIcon(id, new ThemeColor('problemsWarningIcon.foreground'));
const bad = (id: string): ThemeIcon => new ThemeIcon(id, new ThemeColor('problemsErrorIcon.foreground'));
const unknown = new ThemeIcon('question', new ThemeColor('charts.purple'));

export const VERDICT_ICONS: Readonly<Record<ScenarioInfo['verdict'], ThemeIcon>> = {
  passed: good('pass-filled'),
  failed: bad('error'),
  unknown,
};

/** Each outcome has a shape of its own, so that colour is never the only difference. */
const OUTCOME_ICONS: Readonly<Record<NonNullable<StackNode['outcome']>, ThemeIcon>> = {
  'resolved': good('pass'),
  'partly-resolved': surprise('color-mode'),
  'no-effect': surprise('circle-large-outline'),
  'fizzled': surprise('flame'),
  'fizzled-countered': bad('debug-disconnect'),
  'countered': bad('circle-slash'),
  'activation-negated': bad('stop-circle'),
  'effect-negated': bad('mute'),
  'removed': surprise('discard'),
  'waiting': plain('ellipsis'),
};

const KIND_ICONS: Readonly<Record<StackNode['kind'], ThemeIcon>> = {
  'heading': plain('milestone'),
  'stack': plain('layers'),
  'object': plain('note'),
  'triggered': plain('zap'),
  'missed': surprise('watch'),
  'declined': plain('debug-step-over'),
  'action': plain('play'),
  'cost': plain('credit-card'),
  'target': plain('target'),
  'lost-target': surprise('target'),
  'effect': plain('arrow-small-right'),
  'nothing': plain('dash'),
  'rule': plain('law'),
  'pass': plain('arrow-swap'),
  'passes': plain('arrow-swap'),
  'steps': plain('list-tree'),
  'held': good('check'),
  'failed': bad('close'),
  'refused': bad('error'),
  'unknown': unknown,
  'not-checked': plain('eye-closed'),
};

export function iconOf(node: StackNode): ThemeIcon {
  return node.outcome ? OUTCOME_ICONS[node.outcome] : KIND_ICONS[node.kind];
}

export const BOARD_ICONS: Readonly<Record<BoardItem['kind'], ThemeIcon>> = {
  step: plain('milestone'),
  priority: plain('arrow-right'),
  stack: plain('layers'),
  player: plain('person'),
  mana: plain('flame'),
  zone: plain('inbox'),
  card: plain('note'),
  fact: plain('circle-small-filled'),
};
