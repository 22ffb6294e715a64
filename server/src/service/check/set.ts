// The set against itself: where one card makes another miss the timing. Too slow for a keystroke, so its results are kept.
import type { Card } from '../../core/card';
import type { Finding } from '../../core/finding';
import { isCardWords } from '../../core/place';
import { type SetFault, setFaults } from '../../explore';
import type { Table } from '../../scenario/result';
import { sameItems } from '../../core/memo';
import { insertAfter, nameOf } from '../project/places';
import type { Analysis, Scope } from '../project/scope';
import { SET_CARDS } from '../project/shelf';
import { keysOf } from '../project/card-index';
import { internalError } from './internal';
import type { Found } from './found';
import { rulesKey } from './scenarios';

interface Checked {
  readonly cards: readonly Card[];
  readonly rules: string;
  readonly keywords: Table['keywords'];
  readonly faults: readonly SetFault[];
  readonly crash?: Finding;
}

/** One file's latest results, by the place of each section in it. */
export type SetResults = Map<number, Checked>;

/** The cards of the file and of what it uses, without those that a nearer card's name hides. */
export function setCards({ set, table }: Scope): Card[] {
  const cards = set.filter((shelf) => shelf.names.length <= SET_CARDS).flatMap((shelf) => shelf.cards());
  return [...new Set(cards)].filter((card) => table?.find(keysOf(card)[0] ?? '') === card);
}

/** Brings `results` up to date in short steps, and returns whether it found or dropped anything. Left unfinished, it changes nothing. */
export function* checkSet(analysis: Analysis, results: SetResults): Generator<undefined, boolean> {
  let changed = false;
  for (const [index, scope] of analysis.scopes.entries()) {
    const { table, section } = scope;
    const [first] = section.cards();
    if (!table || !first) continue;
    const checked = { cards: section.names.length <= SET_CARDS ? setCards(scope) : [], rules: rulesKey(table), keywords: table.keywords };
    const known = results.get(index);
    if (known && known.rules === checked.rules && known.keywords === checked.keywords && sameItems(known.cards, checked.cards)) continue;
    const faults: SetFault[] = [];
    let crash: Finding | undefined;
    try {
      for (const fault of setFaults(checked.cards, table)) {
        if (fault) faults.push(fault);
        yield;
      }
    } catch (error) {
      crash = internalError(error, nameOf(first), 'checking these cards against each other');
    }
    changed ||= faults.length + (known?.faults.length ?? 0) > 0 || crash !== known?.crash;
    results.set(index, { ...checked, faults, crash });
  }
  return changed;
}

function skipped({ section, table }: Scope): Found[] {
  const [first] = section.cards();
  if (!first || table?.game.id !== 'yugioh' || section.names.length <= SET_CARDS) return [];
  const message =
    `This file has more than ${SET_CARDS} cards, so they were not checked against each other. ` +
    'To have that check, put each set in a file of its own.';
  return [{ finding: { code: 'set-not-checked', severity: 'hint', at: nameOf(first), message } }];
}

/** What was last found about this section's cards, leaving out whatever an edit since then has touched. */
export function setFindings(scope: Scope, checked: Checked | undefined): Found[] {
  const { section, table } = scope;
  if (!checked || !table || checked.rules !== rulesKey(table)) return skipped(scope);
  const cardOf = ({ at }: Finding): Card | undefined => (isCardWords(at) ? at.card : undefined);
  const stands = (card: Card | undefined): boolean => card !== undefined && table.find(keysOf(card)[0] ?? '') === card;
  const here = (finding: Finding, fault?: SetFault): Found[] => {
    const card = cardOf(finding);
    const block = card && section.blockOf(card);
    if (!block || block.content.ignored.includes(finding.code)) return [];
    const title = 'Add the scenario that shows it';
    const offers = fault && (() => [{ title, safe: false, edits: [insertAfter(section, block, [fault.scenario])] }]);
    return [{ finding, block, offers }];
  };
  const standing = checked.faults.filter((fault) => fault.findings.map(cardOf).every(stands));
  const found = standing.flatMap((fault) => fault.findings.flatMap((finding) => here(finding, fault)));
  return [...skipped(scope), ...found, ...(checked.crash ? here(checked.crash) : [])];
}
