import type { Verdict } from '../../scenario/result';
import type { StackNode } from '../types';

/** How a reader should take a row. Each has a sign, so that colour is never the only difference. */
export type Tone = 'good' | 'surprise' | 'bad' | 'unknown' | 'plain';

export const SIGNS: Readonly<Record<Tone, string>> = { good: '✓', surprise: '!', bad: '✗', unknown: '?', plain: '' };
export const VERDICT_TONES: Readonly<Record<Verdict, Tone>> = { passed: 'good', failed: 'bad', unknown: 'unknown' };

const OUTCOME_TONES: Readonly<Record<NonNullable<StackNode['outcome']>, Tone>> = {
  'resolved': 'good',
  'partly-resolved': 'surprise',
  'no-effect': 'surprise',
  'fizzled': 'surprise',
  'fizzled-countered': 'surprise',
  'countered': 'bad',
  'activation-negated': 'bad',
  'effect-negated': 'bad',
  'removed': 'surprise',
  'waiting': 'plain',
};

const KIND_TONES: Readonly<Partial<Record<StackNode['kind'], Tone>>> = {
  'missed': 'surprise',
  'lost-target': 'surprise',
  'held': 'good',
  'failed': 'bad',
  'refused': 'bad',
  'unknown': 'unknown',
};

export function toneOf(node: StackNode): Tone {
  return node.outcome ? OUTCOME_TONES[node.outcome] : (KIND_TONES[node.kind] ?? 'plain');
}

/** The nodes worth sharing: the passes that Fizzle filled in are left out. */
export function shared(nodes: readonly StackNode[]): StackNode[] {
  return nodes.filter((node) => node.kind !== 'passes' && node.kind !== 'pass');
}

/** The reason to print under a row: only where something went otherwise than planned. */
export function reasonOf(node: StackNode): string | undefined {
  const tone = toneOf(node);
  return tone === 'good' || tone === 'plain' || node.detail === node.label ? undefined : node.detail;
}

/** One line of printable text. Control characters and lone surrogates would make an SVG file ill-formed. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ').trim();
}
