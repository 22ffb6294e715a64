// What is wrong in a section, before it is laid out for an editor.
import type { Finding } from '../../core/finding';
import { nameKey } from '../../core/text';
import type { Block } from '../../document/syntax';
import type { Table } from '../../scenario/result';
import { nameOf, quickFixOf } from '../project/places';
import type { Scope } from '../project/scope';
import { blocksOf, holds } from '../project/source';
import type { QuickFix } from '../types';
import { cardFindings } from './cards';
import { readLineFixes } from './read-lines';
import { profileOf, resultOf } from './scenarios';
import { withUnknownCardHelp } from './unknown-card';

/** A finding, the block that its spans count in, and fixes that only the service can work out. */
export interface Found {
  readonly finding: Finding;
  readonly block?: Block;
  readonly offers?: () => readonly QuickFix[];
}

export function fixesOf(scope: Scope, { finding, block, offers }: Found): QuickFix[] {
  return [
    ...(finding.fixes ?? []).flatMap((fix) => quickFixOf(scope, block, fix) ?? []),
    ...(finding.code === 'unread-text' ? readLineFixes(scope, finding) : (offers?.() ?? [])),
  ];
}

function duplicateCards({ section }: Scope): Found[] {
  const blocks = blocksOf(section, 'card');
  return section.index.repeats.flatMap(([place, firstPlace]): Found[] => {
    const [block, first] = [blocks[place], blocks[firstPlace]];
    if (!block || !first) return [];
    const { card } = block.content;
    const message = `This file already has a card named ${card.name}, and scenarios use that one. Rename or remove one of the two.`;
    const related = [{ at: nameOf(first.content.card), message: 'The first one' }];
    return [{ block, finding: { code: 'duplicate-card', severity: 'error', at: nameOf(card), card: card.name, message, related } }];
  });
}

function duplicateKeywords(scope: Scope): Found[] {
  const seen = new Set<string>();
  return blocksOf(scope.section, 'keyword').flatMap((block): Found[] => {
    const { keyword, name } = block.content;
    const key = `${keyword.defines} ${nameKey(keyword.name)}`;
    const repeated = seen.has(key);
    seen.add(key);
    const message =
      keyword.defines === 'reading'
        ? 'This file already says how to read these words. Remove one of the two lines.'
        : `This file already defines the ${keyword.defines ?? 'keyword'} ${keyword.name}. Rename or remove one of the two.`;
    return repeated ? [{ block, finding: { code: 'duplicate-keyword', severity: 'error', at: name, message } }] : [];
  });
}

function foundByPlaying(scope: Scope, table: Table): Found[] {
  const found: Found[] = [];
  for (const block of blocksOf(scope.section, 'scenario'))
    for (const finding of resultOf(block, table).findings)
      found.push(finding.code === 'unknown-card' ? withUnknownCardHelp(scope, block, finding) : { finding, block });
  return found;
}

/** What rests on more than one block, or on other files. */
export function foundAcrossBlocks(scope: Scope): Found[] {
  const { section, table, faults } = scope;
  return [
    ...section.document.findings.map((finding) => ({ finding })),
    ...duplicateKeywords(scope),
    ...[...faults].map(([block, finding]) => ({ finding, block })),
    ...(table ? duplicateCards(scope).concat(foundByPlaying(scope, table)) : []),
  ];
}

/** What rests on one block, and on the table's definitions and profile. */
export function foundInBlock(block: Block, table: Table | undefined): Found[] {
  const findings = [...block.content.findings];
  if (table && holds(block, 'card')) {
    const { card, ignored, faces } = block.content;
    // A card with no type line yet has been told so; what follows from that would only be noise.
    const all = faces[0]?.typeLine ? cardFindings(card, table, profileOf(table).datedWording) : [];
    findings.push(...all.filter(({ code }) => !ignored.includes(code)));
  }
  return findings.map((finding) => ({ finding, block }));
}
