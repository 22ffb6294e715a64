// Between the protocol's URIs and the service's files: a path where the server's own disk has one, else a URI.
import type { Entry } from '../library/portable';
import { canonical } from './client-files';
import type { Disk, Volume } from './platform';
import { CARD_SCHEME, type FolderEntry } from './protocol';

/** A workspace may be a home folder, so the search is bounded. */
const FOLDERS_SEARCHED = 2_000;

/** Every file that the server can reach, each through the volume that holds it. */
export class WorkspaceFiles implements Volume {
  constructor(
    private readonly disk: Disk | undefined,
    private readonly client: Volume,
  ) {}

  get storage(): string | undefined {
    return (this.disk ?? this.client).storage;
  }

  fileOf(uri: string): string {
    if (uri.startsWith(`${CARD_SCHEME}:`)) return uri;
    return this.disk && uri.startsWith('file:') ? this.disk.pathOf(uri) : canonical(uri);
  }

  uriOf(file: string): string {
    return this.disk?.holds(file) ? this.disk.uriOf(file) : file;
  }

  realPath(file: string): string {
    return this.disk?.holds(file) ? this.disk.realPath(file) : file;
  }

  folderOf(file: string): string | undefined {
    return this.volumeOf(file).folderOf(file);
  }

  join(folder: string, path: string): string {
    return this.volumeOf(folder).join(folder, path);
  }

  stat(file: string): Promise<Entry | undefined> {
    return this.volumeOf(file).stat(file);
  }

  list(folder: string): Promise<readonly FolderEntry[]> {
    return this.volumeOf(folder).list(folder);
  }

  read(file: string): AsyncIterable<Uint8Array> {
    return this.volumeOf(file).read(file);
  }

  write(file: string, text: string): Promise<void> {
    return this.volumeOf(file).write(file, text);
  }

  /** The `.fizzle` and Markdown files in some folders, nearest the top first. */
  async sourcesIn(roots: readonly string[]): Promise<string[]> {
    const files: string[] = [];
    const seen = new Set(roots.map((root) => this.realPath(root)));
    for (let folders = roots; folders.length > 0;) {
      const listed = await Promise.all(folders.map(async (folder) => ({ folder, entries: await this.list(folder) })));
      const below: string[] = [];
      for (const { folder, entries } of listed) {
        for (const { name, kind } of entries) {
          if (kind === 'file' && /\.(fizzle|md|markdown)$/i.test(name)) files.push(this.join(folder, name));
          if (kind !== 'folder' || /^\.|^node_modules$/.test(name) || seen.size >= FOLDERS_SEARCHED) continue;
          const path = this.join(folder, name);
          const real = this.realPath(path);
          if (!seen.has(real)) below.push(path);
          seen.add(real);
        }
      }
      folders = below;
    }
    return files;
  }

  /** The folder of a file that stands in none is "", which on a disk is the server's own. */
  private volumeOf(file: string): Volume {
    return this.disk && (file === '' || this.disk.holds(file)) ? this.disk : this.client;
  }
}
