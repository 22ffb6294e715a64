import { unwatchFile, watchFile } from 'node:fs';
import { isAbsolute } from 'node:path';

const POLL_MS = 400;

/**
 * Tells when a file changes, appears or goes. It polls, because that works in any editor, outside the workspace, on files
 * that do not exist yet, and across the rename with which a download or a save replaces a file.
 */
export class Watcher {
  private readonly watched = new Map<string, () => void>();

  constructor(private readonly onChange: (file: string) => void) {}

  add(file: string): void {
    if (this.watched.has(file) || !isAbsolute(file) || file.includes('\0')) return;
    const stop = (): void => unwatchFile(file);
    watchFile(file, { interval: POLL_MS, persistent: false }, (now, before) => {
      // A missing file is reported once at the start, with nothing changed.
      if (now.mtimeMs !== before.mtimeMs || now.size !== before.size || now.ino !== before.ino) this.onChange(file);
    });
    this.watched.set(file, stop);
  }

  keepOnly(files: readonly string[]): void {
    const kept = new Set(files);
    for (const [file, stop] of this.watched) {
      if (kept.has(file)) continue;
      stop();
      this.watched.delete(file);
    }
  }
}
