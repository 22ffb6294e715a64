import type { Card } from '../core/card';
import { isCardWords } from '../core/place';
import { counted, listed, nameKey } from '../core/text';
import { fileOf, parseDocument, printCard, printKeyword } from '../document';
import { blocksFor, canExplore, compareRules, exploreCard } from '../explore';
import type { Table } from '../scenario/result';
import { cardFindings, readingOf } from './check/cards';
import { profileOf } from './check/scenarios';
import { setCards } from './check/set';
import { Declined } from './host';
import { cardAt, spotAt } from './language/symbol';
import { isCardUri, STOCK } from './project/card-text';
import { keywordsUsed } from './project/keywords';
import { insertAfter, shelfOf } from './project/places';
import { type Analysis, refsOf, type Scope, scopeAt } from './project/scope';
import { blocksOf, holds } from './project/source';
import type { Comparison, Exploration, Position, TextEdit } from './types';
import type { Picked } from './views/tree';

export const isWorthExploring = (card: Card, table: Table): boolean =>
  readingOf(card, table).abilities.some((frame) => canExplore(card, frame));

export function explorable(analysis: Analysis, line: number): string[] {
  const scope = scopeAt(analysis, line);
  const table = scope?.table;
  return scope && table ? setCards(scope).flatMap((card) => (isWorthExploring(card, table) ? [card.name] : [])) : [];
}

/** Writes the scenarios that are found, leaving out those that the file has already. A card of this file gets them under it. */
export function showMe(analysis: Analysis, position: Position, name?: string): { edits: TextEdit[]; message: string } {
  const scope = scopeAt(analysis, position.line);
  const table = scope?.table;
  const spot = spotAt(analysis, position);
  const card = name === undefined ? spot && cardAt(spot) : table?.find(nameKey(name));
  const own = card && scope?.section.blockOf(card);
  const block = own ?? (spot && holds(spot.block, 'scenario') ? spot.block : scope?.section.document.blocks.at(-1));
  if (!scope || !table || !card || !block) throw new Declined("Put the cursor in a card first, or on a card's name in a scenario.");
  if (isCardUri(analysis.source.file)) throw new Declined('This card is read-only. Copy it into a file of your own first.');
  const { scenarios, note } = exploreCard(card, table, setCards(scope));
  const written = new Set(blocksOf(scope.section, 'scenario').map(({ content }) => content.title));
  const fresh = scenarios.filter(({ title }) => !written.has(title));
  const done =
    fresh.length > 0
      ? `Added ${counted(fresh.length, 'scenario')} ${own ? 'under' : 'for'} ${card.name}.`
      : scenarios.length > 0 && `This file already has the scenarios that Fizzle found for ${card.name}.`;
  const edits = fresh.length > 0 ? [insertAfter(scope.section, block, blocksFor(fresh))] : [];
  return { edits, message: [done, note].filter(Boolean).join(' ') };
}

/** A card for a file that has to pass as it stands. Its wording faults are for the designer's own file to report. */
function copied(card: Card, table: Table): string {
  const errors = cardFindings(card, table, profileOf(table).datedWording).filter(({ severity }) => severity === 'error');
  const codes = [...new Set(errors.map(({ code }) => code))];
  return `${codes.length > 0 ? `# fizzle-ignore: ${codes.join(', ')}\n` : ''}${printCard(card)}`;
}

/** A file that needs no other: the rules, every card that the scenarios name but the stock, and the scenarios. */
export function standalone(scope: Scope, table: Table, scenarios: readonly string[]): string {
  const document = parseDocument(scenarios.join('\n'), undefined, table.game.id);
  const named = blocksOf({ document }, 'scenario').flatMap(({ content }) => refsOf(content).flatMap((ref) => table.find(ref.key) ?? []));
  const cards = [...new Set(named)].filter((card) => shelfOf(scope, card)?.file !== STOCK);
  const rules = Object.entries(table.overrides).map(([name, on]) => `rule ${name}: ${on ? 'on' : 'off'}`);
  const head = [`game ${table.game.id}${table.profile === 'today' ? '' : ` ${table.profile}`}`, ...rules].join('\n');
  return fileOf([
    head,
    ...keywordsUsed(cards, table.keywords).map(printKeyword),
    ...cards.map((card) => copied(card, table)),
    ...scenarios,
  ]);
}

function cardsToExplore(scope: Scope, table: Table, name: string | undefined): Card[] {
  if (name === undefined) {
    // In Markdown, the cards of every code block of this game count.
    const own = scope.set.flatMap((shelf) => (shelf.file === scope.section.file ? shelf.cards() : []));
    return own.filter((card) => table.find(nameKey(card.name)) === card && isWorthExploring(card, table));
  }
  const card = table.find(nameKey(name.replace(/^\[+([^[\]]*)\]+$/, '$1')));
  if (card) return [card];
  const near = table.nearest(name);
  throw new Declined(`There is no card called “${name}”.${near.length > 0 ? ` Did you mean ${listed(near, 'or')}?` : ''}`);
}

export function exploration(analysis: Analysis, name?: string): Exploration {
  const scope =
    analysis.scopes.find(({ table }) => name !== undefined && table?.find(nameKey(name))) ?? analysis.scopes.find(({ table }) => table);
  const table = scope?.table;
  if (!scope || !table) throw new Declined('Say which game this file is for: start it with “game magic” or “game yugioh”.');
  const set = setCards(scope);
  const results = cardsToExplore(scope, table, name).map((card) => exploreCard(card, table, set));
  const scenarios = results.flatMap((result) => result.scenarios);
  const lacking = table.game.id === 'magic' ? 'a target' : 'a “When… You can” trigger';
  const none = `No card of this file has ${lacking}, so there was nothing to search for.`;
  const notes = results.length > 0 ? results.flatMap(({ note }) => note ?? []) : [none];
  return { text: standalone(scope, table, blocksFor(scenarios)), found: scenarios.length, notes };
}

export function comparisonOf({ scope, table, block }: Picked): Comparison {
  const fault = block.content.findings.find(({ severity }) => severity === 'error');
  if (fault && !isCardWords(fault.at))
    throw new Declined(`Line ${scope.section.line + block.line + fault.at.line + 1} has to be put right first. ${fault.message}`);
  const { line, ...compared } = compareRules(block.content, table);
  return { title: block.content.title, ...compared, line: line === undefined ? undefined : scope.section.line + block.line + line };
}
