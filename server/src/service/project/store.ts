import { printLibrary } from '../../document';
import type { GameId } from '../../core/card';
import { nameKey } from '../../core/text';
import { GAMES } from '../games';
import { Declined, type Host, type Loaded, type Settings } from '../host';
import { addressOf, type CardAddress, cardText, isCardUri, STOCK } from './card-text';
import { analyse, type Analysis } from './scope';
import { stockShelf } from './shelf';
import { type Format, formatOf, parseSource, type Source } from './source';

export type Fetched = Exclude<Loaded, { kind: 'text' }> | { readonly kind: 'source'; readonly source: Source };

interface OpenFile {
  readonly text: string;
  readonly format: Format;
  /** The latest parse, which may be of older text. */
  source?: Source;
}

/** Databases that no open file needs are slow to load again, and a half-typed `use` line makes one so for a moment. */
const SPARE_LIBRARIES = 2;
const NO_SETTINGS: Settings = { libraries: [], rules: {}, problems: [] };

/** The text of open files, everything loaded from the host, and which files depend on which. */
export class Store {
  private readonly open = new Map<string, OpenFile>();
  private readonly loaded = new Map<string, { readonly fetched: Promise<Fetched>; settled?: Fetched }>();
  private readonly settings = new Map<string, Promise<Settings>>();
  private readonly official = new Map<GameId, Promise<string | undefined>>();
  private readonly analyses = new Map<string, Promise<Analysis>>();
  private readonly needs = new Map<string, Set<string>>();

  constructor(
    private readonly host: Host,
    private readonly eager: boolean,
  ) {}

  get openFiles(): string[] {
    return [...this.open.keys()];
  }

  /** Returns the open files whose results may have changed, this one first. */
  setText(file: string, text: string, format: Format = formatOf(file)): string[] {
    this.open.set(file, { text, format, source: this.open.get(file)?.source });
    this.loaded.delete(file);
    return this.outdate(file);
  }

  close(file: string): string[] {
    this.open.delete(file);
    this.loaded.delete(file);
    this.settings.delete(file);
    this.needs.delete(file);
    return this.outdate(file);
  }

  /** Something that the host gave has changed: this file, or the settings that it holds. */
  changed(file: string): void {
    this.loaded.delete(file);
    this.settings.clear();
    this.official.clear();
    this.analyses.clear();
  }

  /** Forgets what no open file needs. Returns the files that are still held as the host gave them. */
  release(): string[] {
    for (const cache of [this.analyses, this.needs, this.settings])
      for (const file of cache.keys()) if (!this.open.has(file)) cache.delete(file);
    const needed = new Set([...this.needs.values()].flatMap((files) => [...files]));
    const unneeded = [...this.loaded].filter(([file]) => !needed.has(file));
    const spare = unneeded.filter(([, { settled }]) => settled?.kind === 'library').slice(-SPARE_LIBRARIES);
    for (const entry of unneeded) if (!spare.includes(entry)) this.loaded.delete(entry[0]);
    return [...this.loaded.keys()];
  }

  fetch(file: string): Promise<Fetched> {
    const open = this.open.get(file);
    if (open) {
      const { text, format, source } = open;
      open.source = source?.text === text && source.format === format ? source : parseSource(file, text, format, source);
      return Promise.resolve({ kind: 'source', source: open.source });
    }
    const known = this.loaded.get(file);
    if (known) return known.fetched;
    const entry: { fetched: Promise<Fetched>; settled?: Fetched } = {
      fetched: this.load(file).then((fetched) => (entry.settled = fetched)),
    };
    this.loaded.set(file, entry);
    return entry.fetched;
  }

  /** What `fetch` gave, if it is still held. */
  held(file: string): Fetched | undefined {
    const source = this.open.get(file)?.source;
    return source ? { kind: 'source', source } : this.loaded.get(file)?.settled;
  }

  analysis(file: string): Promise<Analysis> {
    const known = this.analyses.get(file);
    if (known) return known;
    // What it needed before stays held until the new needs are known.
    const meanwhile = new Set(this.needs.get(file));
    this.needs.set(file, meanwhile);
    const analysis = this.sourceOf(file).then(async (source) => {
      const result = await this.analyse(source, (needed) => meanwhile.add(needed));
      if (this.needs.get(file) === meanwhile) this.needs.set(file, new Set(result.needs));
      return result;
    });
    this.analyses.set(file, analysis);
    return analysis;
  }

  /** Analyses text that need not be the file's own. */
  async analyse(source: Source, note?: (needed: string) => void): Promise<Analysis> {
    const settings =
      this.settings.get(source.file) ?? (isCardUri(source.file) ? Promise.resolve(NO_SETTINGS) : this.host.settings(source.file));
    this.settings.set(source.file, settings);
    return analyse(source, {
      settings: await settings,
      eager: this.eager,
      resolve: (from, path) => this.host.resolve(from, path),
      official: (game) => {
        const file = this.official.get(game) ?? this.host.official(game);
        this.official.set(game, file);
        return file;
      },
      fetch: (file) => {
        note?.(file);
        return this.fetch(file);
      },
    });
  }

  /** The read-only text of a library card, if its library is held. */
  cardText({ game, name, origin }: CardAddress): string | undefined {
    const fetched = this.held(origin);
    const library = origin === STOCK ? stockShelf(GAMES[game]) : fetched?.kind === 'library' ? fetched.library : undefined;
    const card = library?.find(nameKey(name));
    return library && card && cardText(card, library.keywords);
  }

  /** A database counts as its cards written out as `.fizzle` text. */
  private async sourceOf(file: string): Promise<Source> {
    const fetched = await this.fetch(file);
    if (fetched.kind === 'error') throw new Declined(fetched.message);
    return fetched.kind === 'source' ? fetched.source : parseSource(file, printLibrary(fetched.library), 'fizzle');
  }

  private async load(file: string): Promise<Fetched> {
    const address = addressOf(file);
    const loaded = address ? await this.loadCard(address) : await this.host.load(file);
    return loaded.kind === 'text' ? { kind: 'source', source: parseSource(file, loaded.text, formatOf(file)) } : loaded;
  }

  private async loadCard(address: CardAddress): Promise<Loaded> {
    if (address.origin !== STOCK) await this.fetch(address.origin);
    const text = this.cardText(address);
    return text === undefined ? { kind: 'error', message: `${address.name} is no longer in ${address.origin}.` } : { kind: 'text', text };
  }

  private outdate(file: string): string[] {
    const users = [...this.needs].filter(([user, needs]) => user !== file && needs.has(file)).map(([user]) => user);
    for (const stale of [file, ...users]) this.analyses.delete(stale);
    return [file, ...users].filter((stale) => this.open.has(stale));
  }
}
