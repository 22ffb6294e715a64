import { BLANK } from '../../core/card';
import { listed, nameKey } from '../../core/text';
import { bracketed } from '../../document';
import type { Scenario } from '../../document/syntax';
import { Declined } from '../host';
import { isCardUri, STOCK } from '../project/card-text';
import { stemOf } from '../project/keywords';
import { labelsOf, refsOf, type Scope } from '../project/scope';
import { keysOf } from '../project/card-index';
import { blocksOf, holds } from '../project/source';
import type { Renaming } from '../types';
import { type Project, referencesTo, sameCardIn, sameKeywordIn, type Target } from './references';
import type { CardSymbol } from './symbol';

export function mustBeRenamable({ definition, name }: Target): void {
  if (definition && !isCardUri(definition.file)) return;
  throw new Declined(`${name} comes from a library, so it cannot be renamed here. Import the library to edit its cards.`);
}

export const newNameOf = (typed: string): string => typed.trim().replace(/^\[+([^[\]]*)\]+$/, '$1');

const fileName = (file: string): string => file.split(/[\\/]/).at(-1) ?? file;
const hasLabel = (scenario: Scenario, key: string, but?: string): boolean =>
  labelsOf(scenario).some((label) => nameKey(label.name) === key && label.name !== but);

/** Whatever a file that sees the card already means by the new name. */
function cardClash(name: string, symbol: CardSymbol, target: Target, scope: Scope, project: Project): string | undefined {
  const key = nameKey(name);
  const card = sameCardIn(scope, symbol, target.spot.scope, project);
  if (!card || key === nameKey(target.name)) return undefined;
  const shelf = scope.shelves.find((candidate) => candidate.find(key));
  if (shelf?.file === STOCK || key === nameKey(BLANK[card.game].name)) return `One of Fizzle’s stock cards is already named ${name}.`;
  if (shelf) return `There is already a card named ${name}, in ${fileName(shelf.file)}.`;
  const labelled = blocksOf(scope.section, 'scenario').find(
    ({ content }) => hasLabel(content, key) && refsOf(content).some((ref) => keysOf(card).includes(ref.key)),
  );
  return labelled && `There is already a label ${name}, in ${fileName(scope.section.file)}.`;
}

function faultIn(name: string, target: Target, project: Project): string | undefined {
  const { named, spot } = target;
  const key = nameKey(name);
  const scopes = [spot.scope, ...project.analyses.flatMap((analysis) => analysis.scopes)];
  if (key === '') return 'Type a new name.';
  if (named.kind === 'keyword') {
    const isTakenIn = (scope: Scope): boolean => {
      const own = sameKeywordIn(scope, named.keyword, target, project);
      return own !== undefined && (scope.table?.keywords ?? []).some((other) => other !== own && nameKey(stemOf(other)) === key);
    };
    if (scopes.some(isTakenIn)) return `There is already a keyword named ${name}.`;
    return /[\n#]/.test(name) ? 'A keyword’s name cannot hold # or a line break.' : undefined;
  }
  if (bracketed(name) !== `[${name}]`) return 'A name cannot hold a line break, or a square bracket without its partner.';
  if (named.kind === 'card') return scopes.map((scope) => cardClash(name, named, target, scope, project)).find(Boolean);
  if (/[,()[\]#]/.test(name)) return 'A label cannot hold commas, brackets or #.';
  if (!holds(spot.block, 'scenario')) return undefined;
  if (hasLabel(spot.block.content, key, named.name)) return `There is already a label ${name}.`;
  const isWritten = spot.scope.set.some((shelf) => shelf.kind === 'section' && shelf.find(key));
  const isNamed = key !== nameKey(named.name) && refsOf(spot.block.content).some((ref) => ref.key === key);
  return isWritten || isNamed ? `There is already a card named ${name}.` : undefined;
}

export function renaming(target: Target, project: Project, name: string): Renaming {
  mustBeRenamable(target);
  const fault = faultIn(name, target, project);
  if (fault) throw new Declined(fault);
  const references = referencesTo(target, project);
  const edits = references.flatMap(({ file, range, unsure, renamed }) =>
    unsure ? [] : [{ file, range, newText: renamed?.(name) ?? name }],
  );
  const doubtful = [...new Set(references.flatMap(({ unsure, card }) => (unsure && card ? [card === target.name ? name : card] : [])))];
  const note = `Fizzle could not tell whether “${target.name}” means this card in the text of ${listed(doubtful)}, and left it there. Change it by hand if it does.`;
  return { edits, note: doubtful.length > 0 ? note : undefined };
}
