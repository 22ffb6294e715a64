import type { Card } from '../../core/card';
import { type Finding, isDoubt } from '../../core/finding';
import { isCardWords } from '../../core/place';
import { nameKey } from '../../core/text';
import type { Block } from '../../document/syntax';
import type { ScenarioResult } from '../../scenario/result';
import { isCardUri } from '../project/card-text';
import { remembered } from '../../core/memo';
import { nameOf, quickFixOf } from '../project/places';
import type { Analysis, Scope } from '../project/scope';
import { blockRange, type BlockOf, blocksOf, holds, rangeOf } from '../project/source';
import type { Diagnostic, QuickFix, Report, ScenarioInfo } from '../types';
import { cardFindings } from './cards';
import { withDefinitionFaults } from './definitions';
import { withStyleFolded } from './house-style';
import { firstLineOf, placingOf } from './placing';
import { readLineFixes } from './read-lines';
import { profileOf, resultOf, type ScenarioContent } from './scenarios';
import { setFindings, type SetResults } from './set';
import { withUnknownCardHelp } from './unknown-card';

/** A finding, the block that its spans count in, and fixes that only the service can work out. */
export interface Found {
  readonly finding: Finding;
  readonly block?: Block;
  readonly offers?: () => readonly QuickFix[];
}

export type Fixable = Diagnostic & { readonly fixes: () => readonly QuickFix[] };

function diagnosticOf(scope: Scope, { finding, block, offers }: Found): Fixable {
  const { code, severity, message, card } = finding;
  const { range, related } = placingOf(scope, finding, block);
  // Fixes are laid out only for whoever asks: a keystroke publishes every diagnostic, and none of the fixes.
  const fixes = (): QuickFix[] => [...(finding.fixes ?? []).flatMap((fix) => quickFixOf(scope, block, fix) ?? []), ...(offers?.() ?? [])];
  return { range, severity, code, message, card, related, fixes };
}

function duplicateCard(scope: Scope, card: Card): Finding[] {
  const first = scope.section.repeats.get(card);
  if (!first) return [];
  const message = `This file already has a card named ${card.name}, and scenarios use that one. Rename or remove one of the two.`;
  const related = [{ at: nameOf(first), message: 'The first one' }];
  return [{ code: 'duplicate-card', severity: 'error', at: nameOf(card), card: card.name, message, related }];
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

function foundIn(scope: Scope): Found[] {
  const { section, table } = scope;
  const found: Found[] = [...section.document.findings.map((finding) => ({ finding })), ...duplicateKeywords(scope)];
  const dated = table !== undefined && profileOf(table).datedWording;
  // Scenarios go first, because a card that has been played need not be read again.
  if (table) for (const block of blocksOf(section, 'scenario')) resultOf(block, table);
  for (const block of section.document.blocks) {
    for (const finding of block.content.findings) found.push({ finding, block });
    const fault = scope.faults.get(block);
    if (fault) found.push({ finding: fault, block });
    if (table && holds(block, 'card')) {
      const { card, ignored, faces } = block.content;
      // A card with no type line yet has been told so; what follows from that would only be noise.
      const findings = faces[0]?.typeLine ? cardFindings(card, table, dated) : [];
      for (const finding of duplicateCard(scope, card)) found.push({ finding, block });
      for (const finding of findings) if (!ignored.includes(finding.code)) found.push({ finding, block });
    } else if (table && holds(block, 'scenario')) {
      for (const finding of resultOf(block, table).findings) {
        found.push(finding.code === 'unknown-card' ? withUnknownCardHelp(scope, block, finding) : { finding, block });
      }
    }
  }
  const teachable = (each: Found): Found =>
    each.finding.code === 'unread-text'
      ? { finding: each.finding, block: each.block, offers: () => readLineFixes(scope, each.finding) }
      : each;
  return withDefinitionFaults(scope, found).map(teachable);
}

export function scenarioInfo({ section }: Scope, block: BlockOf<ScenarioContent>, result: ScenarioResult): ScenarioInfo {
  const { content } = block;
  const { verdict } = result;
  const counts = (finding: Finding): boolean => finding.severity === 'error' || (verdict === 'unknown' && isDoubt(finding));
  const reasons = (verdict === 'passed' ? [] : [...content.findings, ...result.findings].filter(counts)).map(({ at, message }) => ({
    range: rangeOf(section, block.line, isCardWords(at) ? content.titleSpan : at),
    message,
  }));
  return { title: content.title, range: blockRange(section, block), verdict, assumed: result.assumed, reasons };
}

/** The scenarios of a file that names no game. They fail for that reason, so that no view drops them. */
export function unplayedIn({ section }: Scope): ScenarioInfo[] {
  const { blocks, findings } = section.document;
  const reasons = findings.flatMap(({ at, message }) => (isCardWords(at) ? [] : [{ range: rangeOf(section, 0, at), message }]));
  return blocks.flatMap((block) => {
    const title = block.content.unplayed;
    return title === undefined ? [] : [{ title, range: blockRange(section, block), verdict: 'failed', assumed: [], reasons }];
  });
}

export const scenariosOf = remembered((analysis: Analysis): readonly ScenarioInfo[] =>
  analysis.scopes.flatMap((scope) => {
    const { table } = scope;
    return table
      ? blocksOf(scope.section, 'scenario').map((block) => scenarioInfo(scope, block, resultOf(block, table)))
      : unplayedIn(scope);
  }),
);

function settingsFaults({ problems, scopes: [scope] }: Analysis): Fixable[] {
  if (!scope) return [];
  const block = scope.section.document.blocks[0];
  const at = firstLineOf(block);
  return problems.map((message) => diagnosticOf(scope, { block, finding: { code: 'bad-settings', severity: 'error', at, message } }));
}

export function diagnosticsOf(analysis: Analysis, sets: SetResults): Fixable[] {
  if (isCardUri(analysis.source.file)) return [];
  const rules = new Map(Object.entries(analysis.rules));
  const diagnostics = settingsFaults(analysis);
  for (const [index, scope] of analysis.scopes.entries()) {
    for (const found of [...foundIn(scope), ...setFindings(scope, sets.get(index))]) {
      const severity = rules.get(found.finding.code);
      if (severity !== 'off')
        diagnostics.push(diagnosticOf(scope, severity ? { ...found, finding: { ...found.finding, severity } } : found));
    }
  }
  return diagnostics.sort(
    ({ range: { start: first } }, { range: { start: second } }) => first.line - second.line || first.character - second.character,
  );
}

export function reportOf(analysis: Analysis, sets: SetResults): Report {
  const diagnostics = withStyleFolded(diagnosticsOf(analysis, sets), 'dropped').map(({ fixes, ...diagnostic }) => diagnostic);
  return { text: analysis.source.text, diagnostics, scenarios: scenariosOf(analysis) };
}
