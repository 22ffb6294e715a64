import { PROFILES, type ProfileName } from '../../core/profile';
import { listed, nameKey } from '../../core/text';
import { GAME_TITLES } from '../../document';
import { treeOf } from '../../scenario';
import type { Table, TreeNode } from '../../scenario/result';
import { scenarioInfo, unplayedIn } from '../check/report';
import { profileOf, resultOf, type ScenarioContent, summarise } from '../check/scenarios';
import { Declined } from '../host';
import { locate } from '../project/places';
import { type Analysis, type Scope, scopeAt } from '../project/scope';
import { type BlockOf, blocksOf, cursorIn, holds } from '../project/source';
import type { ScenarioTree, StackNode } from '../types';

/** Picks scenarios: the one that holds a file line, those with a title, or with neither all. */
export interface Which {
  readonly line?: number;
  readonly title?: string;
}

export interface Picked {
  readonly scope: Scope;
  readonly table: Table;
  readonly block: BlockOf<ScenarioContent>;
}

export function pick(analysis: Analysis, { line, title }: Which): Picked[] {
  if (line !== undefined) {
    const scope = scopeAt(analysis, line);
    const block = scope && cursorIn(scope.section, { line, character: 0 })?.block;
    return scope?.table && block && holds(block, 'scenario') ? [{ scope, table: scope.table, block }] : [];
  }
  const all = analysis.scopes.flatMap((scope) =>
    blocksOf(scope.section, 'scenario').flatMap((block) => (scope.table ? [{ scope, table: scope.table, block }] : [])),
  );
  if (title === undefined) return all;
  const titled = all.filter(({ block }) => nameKey(block.content.title) === nameKey(title));
  if (titled.length > 0) return titled;
  const near = all
    .map(({ block }) => block.content.title)
    .filter((other) => nameKey(other).includes(nameKey(title)))
    .slice(0, 3);
  const advice =
    near.length > 0
      ? ` Did you mean ${listed(
          near.map((other) => `“${other}”`),
          'or',
        )}?`
      : '';
  throw new Declined(`This file has no scenario called “${title}”.${advice}`);
}

export function unplayedTrees({ scopes }: Analysis, { line }: Which): ScenarioTree[] {
  return scopes
    .flatMap((scope) => (scope.table ? [] : unplayedIn(scope)))
    .filter(({ range }) => line === undefined || (range.start.line <= line && line <= range.end.line))
    .map((info) => ({
      ...info,
      profileTitle: 'no game named',
      children: info.reasons.map(({ range, message }) => ({ kind: 'failed', label: message, line: range.start.line, children: [] })),
    }));
}

export function under(table: Table, profile: ProfileName): Table {
  const names = PROFILES[table.game.id].map(({ name }) => name);
  if (names.includes(profile)) return { ...table, profile };
  throw new Declined(`${GAME_TITLES[table.game.id]} has no profile “${profile}”. Choose ${listed(names, 'or')}.`);
}

/** `profile` replaces the file's, but not the scenario's own. */
export function scenarioTree({ scope, table: own, block }: Picked, profile?: ProfileName): ScenarioTree {
  const table = profile === undefined ? own : under(own, profile);
  const result = table === own ? resultOf(block, table) : summarise(block, table);
  const placed = (nodes: readonly TreeNode[]): StackNode[] =>
    nodes.map(({ line, words, children, ...node }) => ({
      ...node,
      line: scope.section.line + block.line + line,
      words: words && locate(scope, block, words),
      children: placed(children),
    }));
  const { name, title } = profileOf(table, block.content);
  return {
    ...scenarioInfo(scope, block, result),
    game: table.game.id,
    profile: name,
    profileTitle: title,
    children: placed(treeOf(result, block.lines)),
  };
}
