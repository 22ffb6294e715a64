import { nameKey } from '../../core/text';
import { labelsOf, refsOf, type Scope } from '../project/scope';
import { STOCK } from '../project/card-text';
import { nameKeys } from '../project/shelf';
import type { Scenario } from '../../document/syntax';

/** A full library has tens of thousands of names. The list is cut here, and asked for again as the name is typed. */
const NAMES_OFFERED = 100;

export interface KnownName {
  readonly name: string;
  /** Where it comes from, for people. */
  readonly origin: string;
}

/** The scenario's own labels and cards, then each shelf's in lookup order. Names that start as typed come before those that hold it. */
export function namesLike(typed: string, scope: Scope, scenario: Scenario): KnownName[] {
  const key = nameKey(typed);
  const local = [
    ...labelsOf(scenario).map(({ name }) => name),
    ...refsOf(scenario)
      .filter((ref) => scope.table?.find(ref.key))
      .map(({ name }) => name),
  ];
  const originOf = (file: string): string =>
    file === STOCK ? 'stock card' : file === scope.section.file ? 'this file' : (file.split(/[\\/]/).at(-1) ?? file);
  const lists = [{ names: local, origin: 'this scenario' }, ...scope.shelves.map(({ names, file }) => ({ names, origin: originOf(file) }))];
  const found = new Map<string, KnownName>();
  for (const fits of [(other: string) => other.startsWith(key), (other: string) => other.includes(key)]) {
    for (const { names, origin } of lists) {
      const keys = nameKeys(names);
      for (let index = 0; index < keys.length && found.size < NAMES_OFFERED; index++) {
        const other = keys[index] ?? '';
        if (fits(other) && !found.has(other)) found.set(other, { name: names[index] ?? '', origin });
      }
    }
  }
  return [...found.values()];
}
