import { isAbsolute } from 'node:path';
import type { Severity } from '../core/finding';
import type { Diagnostic, Location, TextRange } from '../service/types';
import { excerpt } from './excerpt';
import { colors, inert, SEVERITY_PAINT, shortPath } from './output';

/** Where the diagnostics being printed come from. */
export interface Origin {
  /** As the user spelt it. */
  readonly name: string;
  readonly path: string;
  /** The lines of this file, or of any that a diagnostic points into. */
  linesOf(path: string): readonly string[];
}

/** A range counted from 1. */
function placeOf({ start, end }: TextRange): { line: number; column: number; endLine: number; endColumn: number } {
  return { line: start.line + 1, column: start.character + 1, endLine: end.line + 1, endColumn: end.character + 1 };
}

export function diagnosticText(diagnostic: Diagnostic, origin: Origin): string[] {
  const { range, severity, code, message, related } = diagnostic;
  const paint = SEVERITY_PAINT[severity];
  const gutter = 1 + Math.max(...[diagnostic, ...related].map((place) => String(place.range.start.line + 1).length));
  const at = (name: string, { start }: TextRange): string => inert(`${name}:${start.line + 1}:${start.character + 1}`);
  const where = ({ file, range }: Location): string =>
    isAbsolute(file) ? ` (${at(file === origin.path ? origin.name : shortPath(file), range)})` : '';
  return [
    `${colors.bold(at(origin.name, range))}: ${paint(`${severity}[${code}]`)}: ${inert(message)}`,
    ...excerpt(origin.linesOf(origin.path), range, gutter, '^', paint),
    ...related.flatMap((place) => [
      `${' '.repeat(gutter)} ${colors.dim('=')} ${inert(place.message)}${colors.dim(where(place))}`,
      ...excerpt(origin.linesOf(place.file), place.range, gutter, '-', colors.blue, isAbsolute(place.file)),
    ]),
    '',
  ];
}

export function diagnosticJson({ range, severity, code, message, card }: Diagnostic, file: string): object {
  return { file, ...placeOf(range), severity, code, message, card };
}

const GITHUB_LEVELS: Readonly<Record<Severity, string>> = { error: 'error', warning: 'warning', information: 'notice', hint: 'notice' };

/** A workflow command. The escapes keep a card's text from ending it or starting another. */
export function diagnosticGithub({ range, severity, code, message }: Diagnostic, file: string): string {
  const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);
  const { line, column, endLine, endColumn } = placeOf(range);
  const properties = { file: file.replaceAll('\\', '/'), line, col: column, endLine, endColumn, title: code };
  const list = Object.entries(properties).map(([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return inert(`::${GITHUB_LEVELS[severity]} ${list.join(',')}::${escaped(message, /[%\r\n]/g)}`);
}
