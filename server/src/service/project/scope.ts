import type { Card, GameId } from '../../core/card';
import { hasChangedSince2010, OLDER_WORDINGS } from '../../core/errata';
import type { Finding } from '../../core/finding';
import { rulesFor } from '../../core/profile';
import { nameKey } from '../../core/text';
import { GAME_TITLES, refsIn } from '../../document';
import type { Block, Scenario } from '../../document/syntax';
import { withDefinitions, type Table } from '../../scenario';
import { GAMES } from '../games';
import type { Host, Settings } from '../host';
import { interned } from './keywords';
import { remembered } from '../../core/memo';
import { libraryShelf, nearestNames, SET_CARDS, type Shelf, stockShelf } from './shelf';
import { blocksOf, type Section, type Source } from './source';
import type { Fetched } from './store';

/** What one section can see. */
export interface Scope {
  readonly section: Section;
  /** In lookup order. */
  readonly shelves: readonly Shelf[];
  /** The designer's own set: the file and what it uses. */
  readonly set: readonly Shelf[];
  /** Absent while the section has no game. */
  readonly table?: Table;
  /** Why a `use` line brings in nothing. */
  readonly faults: ReadonlyMap<Block, Finding>;
  /** The Fizzle file that a `use` line names. */
  readonly used: ReadonlyMap<Block, string>;
  /** The official cards are in the user's cache. */
  readonly downloaded: boolean;
}

/** A file and all that it depends on, at one moment. */
export interface Analysis {
  readonly source: Source;
  readonly scopes: readonly Scope[];
  readonly rules: Settings['rules'];
  /** What is wrong with the settings and the libraries that they name. */
  readonly problems: readonly string[];
  /** The other files that it asked for, whether or not they are there. */
  readonly needs: readonly string[];
}

export interface Surroundings extends Pick<Host, 'resolve' | 'official'> {
  readonly settings: Settings;
  fetch(file: string): Promise<Fetched>;
  /** Load the official cards even if no scenario needs them yet, as completion does. */
  readonly eager: boolean;
}

type Stocked = { readonly game?: GameId; readonly shelf: Shelf };

function shelvesIn(file: string, fetched: Exclude<Fetched, { kind: 'error' }>): Stocked[] {
  if (fetched.kind === 'library') return [{ game: fetched.library.game, shelf: libraryShelf(file, fetched.library) }];
  return fetched.source.sections.map((section) => ({ game: section.document.game, shelf: section }));
}

const ofGame = (stocked: readonly Stocked[], game: GameId | undefined): Shelf[] =>
  stocked.filter((entry) => entry.game === game).map((entry) => entry.shelf);

async function usesOf(section: Section, around: Surroundings): Promise<Pick<Scope, 'shelves' | 'faults' | 'used'>> {
  const { game } = section.document;
  const shelves: Shelf[] = [section];
  const faults = new Map<Block, Finding>();
  const used = new Map<Block, string>();
  if (game === undefined) return { shelves, faults, used };
  for (const block of blocksOf(section, 'use')) {
    const { path, span } = block.content;
    const fault = (code: string, message: string): void => void faults.set(block, { code, message, severity: 'error', at: span });
    const file = around.resolve(section.file, path);
    if (file === section.file) continue;
    const fetched = await around.fetch(file);
    if (fetched.kind === 'error') {
      fault('bad-use', fetched.message);
      continue;
    }
    if (fetched.kind === 'source') used.set(block, file);
    const stocked = shelvesIn(file, fetched);
    const fitting = ofGame(stocked, game);
    shelves.push(...fitting);
    if (fitting.length > 0) continue;
    const other = stocked.find((entry) => entry.game !== undefined)?.game;
    if (other) {
      fault(
        'wrong-game',
        `“${path}” holds ${GAME_TITLES[other]} cards, and this file is for ${GAME_TITLES[game]}. Use one of the same game.`,
      );
    } else {
      fault('bad-use', `“${path}” is not a card database and has no game line. If it is a Fizzle file, start it with “game ${game}”.`);
    }
  }
  return { shelves, faults, used };
}

export const refsOf = remembered((scenario: Scenario) => refsIn(scenario));

export const labelsOf = remembered((scenario: Scenario) =>
  scenario.setup
    .flatMap((line) => (line.kind === 'zone' ? line.entries : []))
    .flatMap(({ card, marks }) => (marks.label ? [{ ...marks.label, card }] : [])),
);

const scenariosByTitle = remembered((section: Section): ReadonlyMap<string, readonly Scenario[]> => {
  const titled = new Map<string, Scenario[]>();
  for (const { content } of blocksOf(section, 'scenario'))
    titled.set(nameKey(content.title), [...(titled.get(nameKey(content.title)) ?? []), content]);
  return titled;
});

function findOn(shelves: readonly Shelf[], key: string): Card | undefined {
  for (const shelf of shelves) {
    const card = shelf.find(key);
    if (card) return card;
  }
  return undefined;
}

function namesOtherCards(section: Section, shelves: readonly Shelf[]): boolean {
  return blocksOf(section, 'scenario').some(({ content }) => refsOf(content).some((ref) => !findOn(shelves, ref.key)));
}

/** The wordings of 2010 are kept beside the downloaded cards, if they came at all. */
async function olderShelves(official: string, around: Surroundings): Promise<Shelf[]> {
  const file = around.resolve(official, OLDER_WORDINGS);
  const fetched = await around.fetch(file);
  return fetched.kind === 'library' ? [libraryShelf(file, fetched.library)] : [];
}

function wordingsOn(own: readonly Shelf[], today: readonly Shelf[], older: readonly Shelf[]): Table['wordings'] {
  return (key) => {
    const card = hasChangedSince2010(key) && !findOn(own, key) ? findOn([...today, ...older], key) : undefined;
    return card && { today: card, older: findOn(older, key) };
  };
}

export async function analyse(source: Source, surroundings: Surroundings): Promise<Analysis> {
  const needs = new Set<string>();
  const fetch = (file: string): Promise<Fetched> => {
    needs.add(file);
    return surroundings.fetch(file);
  };
  const around = { ...surroundings, fetch };
  const problems = new Set(around.settings.problems);
  const stock = async (file: string): Promise<Stocked[]> => {
    const fetched = await around.fetch(file);
    if (fetched.kind !== 'error') return shelvesIn(file, fetched);
    problems.add(fetched.message);
    return [];
  };
  const configured: Stocked[] = [];
  if (source.sections.length > 0)
    for (const file of around.settings.libraries) if (file !== source.file) configured.push(...(await stock(file)));
  const parts = [];
  for (const section of source.sections) parts.push({ section, ...(await usesOf(section, around)) });

  const scopes: Scope[] = [];
  for (const [index, { section, faults, used, shelves: own }] of parts.entries()) {
    const { game, profile, overrides } = section.document;
    if (game === undefined) {
      scopes.push({ section, faults, used, shelves: own, set: own, downloaded: false });
      continue;
    }
    // In Markdown, a code block also sees the others: those above it first, nearest first.
    const others = [...parts.slice(0, index).reverse(), ...parts.slice(index + 1)].filter((part) => part.section.document.game === game);
    const set = [...own, ...others.flatMap((part) => part.shelves)];
    const shelves = [...set, ...ofGame(configured, game)];
    const designers = shelves.filter(({ kind, names }) => kind === 'section' || names.length <= SET_CARDS).map((shelf) => shelf.cards());
    const official = await around.official(game);
    let wordings: Table['wordings'];
    if (official !== undefined && (around.eager || namesOtherCards(section, shelves))) {
      const today = ofGame(await stock(official), game);
      const older = game === 'yugioh' ? await olderShelves(official, around) : [];
      if (game === 'yugioh') wordings = wordingsOn([...shelves], today, older);
      shelves.push(...(rulesFor(game, profile, overrides).on.has('cards-of-2010') ? [...older, ...today] : [...today, ...older]));
    }
    shelves.push(stockShelf(GAMES[game]));
    const table: Table = {
      game: GAMES[game],
      profile,
      overrides,
      keywords: interned(
        withDefinitions(
          GAMES[game],
          shelves.flatMap((shelf) => shelf.keywords),
          designers,
        ),
      ),
      find: (key) => findOn(shelves, key),
      wordings,
      scenarios: (key) => [section, ...others.map((part) => part.section)].flatMap((each) => scenariosByTitle(each).get(key) ?? []),
      nearest: (name) => nearestNames(shelves, name),
    };
    scopes.push({ section, faults, used, shelves, set, table, downloaded: official !== undefined });
  }
  return { source, scopes, rules: around.settings.rules, problems: source.sections.length > 0 ? [...problems] : [], needs: [...needs] };
}

/** The names of the cards that the designer has written out, as opposed to those of databases. */
export const writtenNames = (scope: Scope): string[] => scope.set.flatMap((shelf) => (shelf.kind === 'section' ? shelf.names : []));

export function scopeAt(analysis: Analysis, line: number): Scope | undefined {
  return analysis.scopes.find(({ section }) => section.line <= line && line < section.line + section.lineCount);
}
