// A line that the rules refuse may be allowed by text that could not be read.
import type { Refusal } from '../../core/finding';
import type { Move } from '../../core/move';
import { requireNoEasing, requireNoLeave } from '../engine';
import type { Topic } from '../model';
import type { Table } from './table';

function topicsOf(move: Move): readonly Topic[] {
  if (move.kind === 'attack') return ['battle'];
  if (move.kind === 'change-position') return ['position'];
  if (move.kind === 'summon' && move.method === 'flip') return ['play', 'position'];
  return 'clauses' in move && move.clauses.targeting ? ['play', 'targeting'] : ['play'];
}

export function requireSureRefusal(table: Table, move: Move, { code, also = [] }: Refusal): void {
  if (move.kind === 'summon' || [code, ...also].includes('cannot-pay')) requireNoEasing(table.duel);
  const refs = move.kind === 'attack' ? move.attackers : 'card' in move ? [move.card] : [];
  const cards = refs.flatMap((ref) => table.named(ref));
  if (refs.length > 0) requireNoLeave(table.duel, topicsOf(move), cards);
}
