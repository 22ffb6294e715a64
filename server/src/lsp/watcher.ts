import type { Disk } from './platform';

/** Tells when a file that matters changes, appears or goes. The disk is watched here, and the editor reports on its own files. */
export class Watcher {
  private readonly watched = new Map<string, (() => void) | undefined>();

  constructor(
    private readonly disk: Disk | undefined,
    private readonly onChange: (file: string) => void,
  ) {}

  add(file: string): void {
    if (!this.watched.has(file))
      this.watched.set(file, this.disk?.holds(file) ? this.disk.watch(file, () => this.onChange(file)) : undefined);
  }

  keepOnly(files: readonly string[]): void {
    const kept = new Set(files);
    for (const [file, stop] of this.watched) {
      if (kept.has(file)) continue;
      stop?.();
      this.watched.delete(file);
    }
  }

  /** The editor says that a file changed, or a folder. */
  reported(changed: string): void {
    for (const file of [...this.watched.keys()]) if (file === changed || file.startsWith(`${changed}/`)) this.onChange(file);
  }
}
