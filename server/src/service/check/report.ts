import { type Finding, isDoubt } from '../../core/finding';
import { isCardWords } from '../../core/place';
import type { Block } from '../../document/syntax';
import type { ScenarioResult } from '../../scenario/result';
import { isCardUri } from '../project/card-text';
import { remapping, remembered } from '../../core/memo';
import type { Analysis, Scope } from '../project/scope';
import { blockRange, type BlockOf, blocksOf, rangeOf } from '../project/source';
import type { Diagnostic, QuickFix, Report, ScenarioInfo } from '../types';
import { withDefinitionFaults } from './definitions';
import { fixesOf, type Found, foundAcrossBlocks, foundInBlock } from './found';
import { withStyleFolded } from './house-style';
import { firstLineOf, placingOf } from './placing';
import { resultOf, type ScenarioContent } from './scenarios';
import { setFindings, type SetResults } from './set';

/** Fixes are laid out only for whoever asks: a keystroke publishes every diagnostic, and none of the fixes. */
export type Fixable = Diagnostic & { readonly source: { readonly found: Found; readonly sectionLine: number } };

export function fixesFor(analysis: Analysis, { source: { found, sectionLine } }: Fixable): QuickFix[] {
  const scope = analysis.scopes.find(({ section }) => section.line === sectionLine);
  return scope ? fixesOf(scope, found) : [];
}

function diagnosticOf(scope: Scope, found: Found, severity = found.finding.severity): Fixable {
  const { finding, block } = found;
  const { code, message, card } = finding;
  const { range, related } = placingOf(scope, finding, block);
  return { range, severity, code, message, card, related, source: { found, sectionLine: scope.section.line } };
}

function diagnosticsFor(scope: Scope, found: readonly Found[], rules: Analysis['rules']): Fixable[] {
  const diagnostics: Fixable[] = [];
  for (const each of found) {
    const severity = Object.hasOwn(rules, each.finding.code) ? rules[each.finding.code] : undefined;
    if (severity !== 'off') diagnostics.push(diagnosticOf(scope, each, severity));
  }
  return diagnostics;
}

/** `stopped`: what a faulty definition has caused, which is told once for all its cards. */
const byBlock = remapping<Block, { readonly diagnostics: readonly Fixable[]; readonly stopped: readonly Found[] } | undefined>();
const isStopped = ({ finding }: Found): boolean => finding.definition !== undefined;

function diagnosticsIn(scope: Scope, rules: Analysis['rules'], ofSet: readonly Found[]): Fixable[] {
  const { section, table } = scope;
  // This plays the scenarios, and goes first because a card that has been played need not be read again.
  const across = foundAcrossBlocks(scope);
  const basis = [table?.keywords, table?.profile, rules, section.line, ...section.margins];
  const blocks = byBlock(section.document.blocks, basis, (block) => {
    const found = foundInBlock(block, table);
    const own = found.filter((each) => !isStopped(each));
    return found.length > 0 ? { diagnostics: diagnosticsFor(scope, own, rules), stopped: found.filter(isStopped) } : undefined;
  });
  const [diagnostics, stopped]: [Fixable[], Found[]] = [[], []];
  for (const block of blocks) {
    if (!block) continue;
    for (const diagnostic of block.diagnostics) diagnostics.push(diagnostic);
    for (const found of block.stopped) stopped.push(found);
  }
  return diagnostics.concat(diagnosticsFor(scope, withDefinitionFaults(scope, stopped.concat(across)).concat(ofSet), rules));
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
  const diagnostics = settingsFaults(analysis).concat(
    ...analysis.scopes.map((scope, index) => diagnosticsIn(scope, analysis.rules, setFindings(scope, sets.get(index)))),
  );
  return diagnostics.sort(
    ({ range: { start: first } }, { range: { start: second } }) => first.line - second.line || first.character - second.character,
  );
}

export function reportOf(analysis: Analysis, sets: SetResults): Report {
  const diagnostics = withStyleFolded(diagnosticsOf(analysis, sets), 'dropped').map(({ source, ...diagnostic }) => diagnostic);
  return { text: analysis.source.text, diagnostics, scenarios: scenariosOf(analysis) };
}
