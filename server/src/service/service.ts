import type { ProfileName } from '../core/profile';
import { nameKey } from '../core/text';
import { fixAll } from './check/fix-all';
import { withStyleFolded } from './check/house-style';
import { diagnosticsOf, reportOf, scenariosOf } from './check/report';
import { playing } from './check/scenarios';
import { checkSet, type SetResults } from './check/set';
import { completionsAt } from './completion';
import { comparisonOf, explorable, exploration, showMe } from './explore';
import { type SelfContained, selfContained } from './export/self-contained';
import { storiesOf, type Story } from './export/story';
import { GAMES } from './games';
import { Declined, type Host } from './host';
import { interruptionGrids, triedIn, triesAsFile } from './interrupt';
import { actionsAt } from './language/actions';
import { formatEdits } from './language/format';
import { hoverAt } from './language/hover';
import { definitionAt, type Project, type Reference, referencesTo, type Target, targetAt } from './language/references';
import { mustBeRenamable, newNameOf, renaming } from './language/rename';
import { headingsOf, tokensOf } from './language/structure';
import { cardAt, spotAt } from './language/symbol';
import { overviewOf } from './overview';
import { addressOf } from './project/card-text';
import { nameKeys } from './project/shelf';
import { blocksOf, type Format, type Source, splitLines } from './project/source';
import { Store } from './project/store';
import type {
  Action,
  BoardView,
  CardPreview,
  CardReading,
  Comparison,
  Completions,
  Diagnostic,
  Exploration,
  Heading,
  Hint,
  Hover,
  InterruptionGrid,
  InterruptOptions,
  Location,
  Overview,
  Position,
  Renaming,
  Report,
  ScenarioInfo,
  ScenarioTree,
  SearchProgress,
  TextEdit,
  TextRange,
  Token,
} from './types';
import { cardReadings, previewOf } from './views/abilities';
import { boardAt } from './views/board';
import { hintsOf } from './views/hints';
import { pick, scenarioTree, unplayedTrees, type Which } from './views/tree';

const SYMBOLS_FOUND = 500;
const wordingCodes = new Set(Object.values(GAMES).flatMap((game) => game.wordingRules.map((rule) => rule.code)));

export const isWordingCode = (code: string): boolean => wordingCodes.has(code);

export interface Workspace extends Pick<Project, 'realPath'> {
  /** The files, open or not, that may name a card. It is called only when they are needed. */
  files(): Promise<readonly string[]>;
}

/**
 * All that the editor and the command line can ask, as plain data. A file is a `.fizzle` or Markdown file or a card
 * database; one that has not been given text is loaded from the host. Methods throw `Declined` with a message for the user.
 */
export class Service {
  private readonly store: Store;
  private readonly sets = new Map<string, SetResults>();

  /** `eager` loads the official cards at once, for completion, and not only when a scenario needs one. */
  constructor(host: Host, { eager = false } = {}) {
    this.store = new Store(host, eager);
  }

  /** This and `close` return the open files whose results may have changed. */
  setText(file: string, text: string, format?: Format): string[] {
    return this.store.setText(file, text, format);
  }

  close(file: string): string[] {
    this.sets.delete(file);
    return this.store.close(file);
  }

  /** A file, a library or a `fizzle.json` changed on disk. */
  changed(file: string): void {
    this.store.changed(file);
  }

  /** Forgets what no open file needs, and returns the files whose changes still matter. */
  release(): string[] {
    return this.store.release();
  }

  /** The files that a file's results rest on. */
  async needsOf(file: string): Promise<readonly string[]> {
    return (await this.store.analysis(file)).needs;
  }

  /** The text behind a location in some result. */
  textOf(file: string): string | undefined {
    const address = addressOf(file);
    const held = this.store.held(file);
    return address ? this.store.cardText(address) : held?.kind === 'source' ? held.source.text : undefined;
  }

  async cardText(uri: string): Promise<string> {
    if (!addressOf(uri)) throw new Declined(`${uri} is not a library card.`);
    return (await this.store.analysis(uri)).source.text;
  }

  /** Everything, the set check included. */
  async check(file: string): Promise<Report> {
    const analysis = await this.store.analysis(file);
    Array.from(checkSet(analysis, this.setsOf(file)));
    return reportOf(analysis, this.setsOf(file));
  }

  /** Plays what has changed, in short steps. `version` is the same object for as long as the file's results stand. */
  async playing(file: string): Promise<{ readonly version: object; readonly steps: Generator<undefined, void> }> {
    const analysis = await this.store.analysis(file);
    return { version: analysis, steps: playing(analysis) };
  }

  /** Quick enough for every keystroke. Of the set check it has what `idleWork` last found, where that still holds. */
  async diagnostics(file: string): Promise<readonly Diagnostic[]> {
    return withStyleFolded(diagnosticsOf(await this.store.analysis(file), this.setsOf(file)), 'hints');
  }

  /** The slow work on a file, in short steps that may be abandoned. It returns whether the diagnostics have changed. */
  async idleWork(file: string): Promise<Generator<undefined, boolean>> {
    const analysis = await this.store.analysis(file);
    // Ready for the first completion.
    for (const { shelves } of analysis.scopes) for (const { names } of shelves) nameKeys(names);
    return checkSet(analysis, this.setsOf(file));
  }

  async scenarios(file: string): Promise<readonly ScenarioInfo[]> {
    return scenariosOf(await this.store.analysis(file));
  }

  /** Applies the fixes that cannot change how a card plays, and goes on with that text. A database is left as it is. */
  async fixAll(file: string): Promise<{ text: string; fixed: number }> {
    const analysis = await this.store.analysis(file);
    if (this.store.held(file)?.kind === 'library') return { text: analysis.source.text, fixed: 0 };
    const result = await fixAll(analysis, (source) => this.store.analyse(source));
    if (result.fixed > 0) this.setText(file, result.text, analysis.source.format);
    return result;
  }

  /** The same fixes, for an editor to make. */
  async fixAllEdits(file: string): Promise<TextEdit[]> {
    const analysis = await this.store.analysis(file);
    const { text, fixed } = await fixAll(analysis, (source) => this.store.analyse(source));
    const lines = splitLines(analysis.source.text);
    const range = { start: { line: 0, character: 0 }, end: { line: lines.length - 1, character: lines.at(-1)?.length ?? 0 } };
    return fixed > 0 ? [{ file, range, newText: text }] : [];
  }

  /** `profile` replaces the file's, but not a scenario's own. */
  async trees(file: string, which: Which & { readonly profile?: ProfileName } = {}): Promise<ScenarioTree[]> {
    const analysis = await this.store.analysis(file);
    return [...unplayedTrees(analysis, which), ...pick(analysis, which).map((picked) => scenarioTree(picked, which.profile))];
  }

  /** The same scenarios, with their cards' text and the board before and after, for passing on. */
  async stories(file: string, which: Which & { readonly profile?: ProfileName } = {}): Promise<Story[]> {
    return storiesOf(pick(await this.store.analysis(file), which), which.profile);
  }

  async selfContained(file: string): Promise<SelfContained> {
    return selfContained(await this.store.analysis(file));
  }

  async board(file: string, line: number): Promise<BoardView | undefined> {
    const [picked] = pick(await this.store.analysis(file), { line });
    return picked && boardAt(picked, line);
  }

  async compare(file: string, which: Which = {}): Promise<Comparison[]> {
    return pick(await this.store.analysis(file), which).map(comparisonOf);
  }

  /** Cards are read a few at a time, as they are asked for. */
  async read(file: string): Promise<Iterable<CardReading>> {
    const { scopes } = await this.store.analysis(file);
    return (function* readings(): Generator<CardReading> {
      for (const { section, table } of scopes) {
        if (table) yield* cardReadings(blocksOf(section, 'card'), table);
      }
    })();
  }

  /** The first page of the set in a file, in short steps that may be abandoned. */
  async overview(file: string): Promise<Generator<undefined, Overview>> {
    return overviewOf(await this.store.analysis(file));
  }

  /** Tries answers in every window of some scenarios, in short steps that may be abandoned. */
  async interrupt(file: string, which: Which = {}, options: InterruptOptions = {}): Promise<Generator<SearchProgress, InterruptionGrid[]>> {
    const analysis = await this.store.analysis(file);
    return interruptionGrids(analysis, pick(analysis, which), options);
  }

  /** One try of the scenario at a line: as a scenario that passes, its tree, and the edit that keeps it. */
  async tried(file: string, line: number, draft: string): Promise<{ text: string; tree: ScenarioTree; edits: TextEdit[] }> {
    const [picked] = pick(await this.store.analysis(file), { line });
    if (!picked) throw new Declined('That scenario is no longer there. Search again.');
    return triedIn(picked, draft);
  }

  /** Every try that `interrupt` found for the same scenarios, as one `.fizzle` file. */
  async triesAsFile(file: string, which: Which, grids: readonly InterruptionGrid[]): Promise<string> {
    return triesAsFile(pick(await this.store.analysis(file), which), grids);
  }

  async explore(file: string, { card }: { readonly card?: string } = {}): Promise<Exploration> {
    return exploration(await this.store.analysis(file), card);
  }

  async explorable(file: string, line: number): Promise<string[]> {
    return explorable(await this.store.analysis(file), line);
  }

  /** Adds scenarios for the card of a name, or without one for the card at a position. */
  async showMe(file: string, position: Position, name?: string): Promise<{ edits: TextEdit[]; message: string }> {
    return showMe(await this.store.analysis(file), position, name);
  }

  async preview(file: string, position: Position): Promise<CardPreview | undefined> {
    const spot = spotAt(await this.store.analysis(file), position);
    const card = spot && cardAt(spot);
    return card && previewOf(card, spot.table);
  }

  async hover(file: string, position: Position): Promise<Hover | undefined> {
    return hoverAt(await this.store.analysis(file), position);
  }

  /** `unasked`: a space or bracket was typed. That is a cue in a scenario, but would only get in the way of card text. */
  async complete(file: string, position: Position, { unasked = false } = {}): Promise<Completions> {
    return completionsAt(await this.store.analysis(file), position, unasked);
  }

  async actions(file: string, range: TextRange): Promise<Action[]> {
    return actionsAt(await this.store.analysis(file), this.setsOf(file), range);
  }

  async tokens(file: string, firstLine: number, lastLine: number): Promise<Token[]> {
    return tokensOf(await this.store.analysis(file), firstLine, lastLine);
  }

  async hints(file: string, firstLine: number, lastLine: number): Promise<Hint[]> {
    return hintsOf(await this.store.analysis(file), firstLine, lastLine);
  }

  async headings(file: string): Promise<Heading[]> {
    return (await this.sources([file])).flatMap(headingsOf);
  }

  async format(file: string, indent: string): Promise<TextEdit[]> {
    return (await this.sources([file])).flatMap((source) => formatEdits(source, indent));
  }

  /** The cards, keywords and scenarios whose names hold every word of the query, in the open files and the given ones. */
  async search(query: string, files: readonly string[]): Promise<Heading[]> {
    const words = nameKey(query).split(' ');
    const headings = (await this.sources([...this.store.openFiles, ...files])).flatMap(headingsOf);
    return headings.filter(({ name }) => words.every((word) => nameKey(name).includes(word))).slice(0, SYMBOLS_FOUND);
  }

  async definition(file: string, position: Position): Promise<Location | undefined> {
    return definitionAt(await this.store.analysis(file), position);
  }

  async references(file: string, position: Position, workspace: Workspace): Promise<Reference[]> {
    const target = targetAt(await this.store.analysis(file), position);
    return target ? referencesTo(target, await this.mentioning(target, workspace)).filter(({ unsure }) => !unsure) : [];
  }

  async renamable(file: string, position: Position): Promise<{ name: string; range: TextRange } | undefined> {
    const target = targetAt(await this.store.analysis(file), position);
    if (target) mustBeRenamable(target);
    return target && { name: target.name, range: target.range };
  }

  async rename(file: string, position: Position, typed: string, workspace: Workspace): Promise<Renaming> {
    const target = targetAt(await this.store.analysis(file), position);
    const name = newNameOf(typed);
    return target ? renaming(target, await this.mentioning(target, workspace, name), name) : { edits: [] };
  }

  private setsOf(file: string): SetResults {
    const sets: SetResults = this.sets.get(file) ?? new Map();
    this.sets.set(file, sets);
    return sets;
  }

  private async sources(files: readonly string[]): Promise<Source[]> {
    const sources: Source[] = [];
    for (const file of new Set(files)) {
      const fetched = await this.store.fetch(file);
      if (fetched.kind === 'source') sources.push(fetched.source);
    }
    return sources;
  }

  /** The files in whose text a name appears at all, the open ones first. Only those are worth loading libraries for. */
  private async mentioning({ name, named, spot, definition }: Target, workspace: Workspace, newName = name): Promise<Project> {
    const realPath = (file: string): string => workspace.realPath(file);
    if (named.kind === 'label') return { analyses: [], realPath };
    const own = [spot.scope.section.file, ...this.store.openFiles, ...(definition ? [definition.file] : []), ...spot.scope.used.values()];
    const sources = await this.sources([...own, ...(await workspace.files())]);
    const keys = [nameKey(name), nameKey(newName)];
    const naming = sources.filter(({ text, sections }) => sections.length > 0 && keys.some((key) => nameKey(text).includes(key)));
    return { analyses: await Promise.all(naming.map(({ file }) => this.store.analysis(file))), realPath };
  }
}
