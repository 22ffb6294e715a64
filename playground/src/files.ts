// The visitor's files: one flat folder, kept in the browser's database.
import { createStore, del, entries, get, set, type UseStore } from 'idb-keyval';
import { Signal } from './signal';

export const ROOT = 'browser:/';
/** The folder of the official cards. No name of the visitor's has a slash. */
export const STORAGE = '.official';

export interface Kept {
  /** Text for a `.fizzle` file. */
  readonly content: string | Blob;
  /** When it was written, in milliseconds since 1970. */
  readonly at: number;
}

export const uriOf = (name: string): string => ROOT + name.split('/').map(encodeURIComponent).join('/');
export const nameOf = (uri: string): string => decodeURIComponent(uri.slice(ROOT.length));
/** The server knows files by their URIs, which mean nothing to a visitor. */
export const plainNames = (message: string): string =>
  message.replace(
    /browser:\/(?:[\w.~/-]|%[\dA-F]{2})*/g,
    (uri) => new URLSearchParams(`name=${uri.slice(ROOT.length)}`).get('name') ?? uri,
  );

export class Files {
  /** Gives the name of a file that was written or removed, and whether that was in another tab. */
  readonly changed = new Signal<{ readonly name: string; readonly elsewhere: boolean }>();
  /** `unkept` has become true or false. */
  readonly troubled = new Signal();
  private readonly store: UseStore = createStore('fizzle', 'files');
  private readonly tabs = new BroadcastChannel('fizzle');
  private held = new Map<string, Kept>();
  /** The names whose latest change is not in the database: on its way there, or refused. */
  private readonly behind = new Map<string, 'writing' | 'refused'>();

  /** Where the browser gives no database, files last as long as the page. */
  async load(): Promise<void> {
    this.held = new Map(await (async () => entries<string, Kept>(this.store))().catch(() => []));
    this.tabs.onmessage = async ({ data: name }: MessageEvent<string>) => {
      const kept = await get<Kept>(name, this.store);
      if (this.behind.has(name)) return;
      this.hold(name, kept);
      this.changed.fire({ name, elsewhere: true });
    };
    addEventListener('beforeunload', (event) => this.behind.size > 0 && event.preventDefault());
  }

  /** The browser has refused to keep some change. */
  get unkept(): boolean {
    return [...this.behind.values()].includes('refused');
  }

  get(name: string): Kept | undefined {
    return this.held.get(name);
  }

  /** The visitor's own, the latest first. */
  list(): (readonly [name: string, kept: Kept])[] {
    return [...this.held].filter(([name]) => !name.includes('/')).sort(([, first], [, second]) => second.at - first.at);
  }

  /** The name itself if no file has it, else the same with a number. */
  freeName(name: string): string {
    let free = name;
    for (let count = 2; this.held.has(free); count++) free = name.replace(/(\.[^.]*)?$/, ` ${count}$1`);
    return free;
  }

  write(name: string, content: string | Blob): Promise<void> {
    return this.change(name, { content, at: Date.now() });
  }

  remove(name: string): Promise<void> {
    return this.change(name, undefined);
  }

  private hold(name: string, kept: Kept | undefined): void {
    if (kept) this.held.set(name, kept);
    else this.held.delete(name);
  }

  private async change(name: string, kept: Kept | undefined): Promise<void> {
    const wasUnkept = this.unkept;
    this.hold(name, kept);
    if (!this.behind.has(name)) this.behind.set(name, 'writing');
    this.changed.fire({ name, elsewhere: false });
    try {
      await (kept ? set(name, kept, this.store) : del(name, this.store));
      if (this.held.get(name) === kept) this.behind.delete(name);
      this.tabs.postMessage(name);
    } catch {
      this.behind.set(name, 'refused');
    }
    if (this.unkept !== wasUnkept) this.troubled.fire();
  }
}
