// Where a finding and its notes stand in the files. Most stand where they did before the last keystroke.
import type { Card } from '../../core/card';
import type { Finding } from '../../core/finding';
import { isCardWords, type Span } from '../../core/place';
import { writtenCard } from '../../core/rewording';
import type { Block } from '../../document/syntax';
import { locate } from '../project/places';
import type { Scope } from '../project/scope';
import { rangeOf } from '../project/source';
import type { Diagnostic } from '../types';

type Placing = Pick<Diagnostic, 'range' | 'related'>;

/** It holds while these blocks are the same objects, since a block that moves or changes is a new one. */
interface Kept extends Placing {
  readonly line: number;
  readonly block: Block;
  /** The other blocks. */
  readonly cards: readonly { readonly card: Card; readonly block: Block | undefined }[];
}

const placings = new WeakMap<Finding, Kept>();

export const firstLineOf = (block: Block | undefined): Span => ({ line: 0, start: 0, end: block?.lines[0]?.length ?? 0 });

function placed(scope: Scope, { at, related: notes = [] }: Finding, block: Block | undefined): Placing {
  const { section } = scope;
  const location = locate(scope, block, at);
  const here = location?.file === section.file;
  const elsewhere = location && !here ? [{ at, message: 'These words' }] : [];
  const related = [...elsewhere, ...notes].flatMap((note) => {
    const place = locate(scope, block, note.at);
    return place ? [{ ...place, message: note.message }] : [];
  });
  return { range: here ? location.range : rangeOf(section, block?.line ?? 0, firstLineOf(block)), related };
}

export function placingOf(scope: Scope, finding: Finding, block: Block | undefined): Placing {
  const { section } = scope;
  const { line, margins } = section;
  const known = placings.get(finding);
  if (known?.line === line && known.block === block && known.cards.every((each) => section.blockOf(each.card) === each.block)) return known;
  const { range, related } = placed(scope, finding, block);
  const cards = [finding, ...(finding.related ?? [])]
    .flatMap(({ at }) => (isCardWords(at) ? [writtenCard(at.card)] : []))
    .map((card) => ({ card, block: section.blockOf(card) }))
    .filter((each) => each.block !== block);
  if (block && margins.length === 0 && cards.every((each) => each.block)) placings.set(finding, { range, related, line, block, cards });
  return { range, related };
}
