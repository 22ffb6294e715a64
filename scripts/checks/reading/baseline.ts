// Baselines: what held at the last accepted commit, so that nothing slips back unseen. They hold hashes, and no card's name or text.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

export const updating = process.argv.includes('--update');

export const hashOf = (text: string, length: number): string => createHash('sha256').update(text).digest('base64url').slice(0, length);

const pathOf = (name: string): string => `scripts/checks/baselines/${name}.txt`;

export function readBaseline(name: string): string[] {
  return existsSync(pathOf(name)) ? readFileSync(pathOf(name), 'utf8').split(/\s+/).filter(Boolean) : [];
}

/** Entries that start alike share a line, so that a change touches few lines. */
export function writeBaseline(name: string, entries: readonly string[]): void {
  const lines = new Map<string, string[]>();
  for (const entry of [...new Set(entries)].sort()) {
    const key = `${entry.charAt(0)}${entry.charCodeAt(1) >> 4}`;
    lines.set(key, [...(lines.get(key) ?? []), entry]);
  }
  writeFileSync(pathOf(name), [...lines.values()].map((line) => `${line.join(' ')}\n`).join(''));
}
