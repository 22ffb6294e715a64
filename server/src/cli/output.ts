import { isAbsolute, relative, sep } from 'node:path';
import { createColors } from 'picocolors';
import type { Severity } from '../core/finding';
import { LibraryError } from '../library/errors';
import type { Verdict } from '../scenario/result';
import { Declined } from '../service/host';

export const EXIT = { clean: 0, errors: 1, couldNotRun: 2 } as const;
export type Status = (typeof EXIT)[keyof typeof EXIT];

export type Paint = (text: string) => string;

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
export const colors = createColors(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb'));

export const SEVERITY_PAINT: Readonly<Record<Severity, Paint>> = {
  error: colors.red,
  warning: colors.yellow,
  information: colors.blue,
  hint: colors.cyan,
};

export const VERDICT_PAINT: Readonly<Record<Verdict, Paint>> = { passed: colors.green, failed: colors.red, unknown: colors.yellow };

/** Text from a user's file, with nothing left in it that a terminal would obey. It keeps its length. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** Writes results, and waits for a slow reader so that they do not pile up in memory. */
export function write(text: string): Promise<void> {
  return new Promise((resolve) => void process.stdout.write(text, () => resolve()));
}

export function writeLines(lines: readonly string[]): Promise<void> {
  return write(lines.map((line) => `${line}\n`).join(''));
}

export function writeJson(value: unknown): Promise<void> {
  return write(`${JSON.stringify(value, undefined, 2)}\n`);
}

export function complain(message: string): void {
  process.stderr.write(`${inert(message)}\n`);
}

export function explainFailure(error: unknown): void {
  if (error instanceof Declined || error instanceof LibraryError) return complain(error.message);
  complain('Fizzle met an internal error. Please report it with the file that caused it.');
  complain(String(error instanceof Error ? error.stack : error));
}

/** A path from the working folder, where the file is inside it. */
export function shortPath(file: string): string {
  const path = isAbsolute(file) ? relative('', file) : file;
  return path.startsWith(`..${sep}`) ? file : path;
}
