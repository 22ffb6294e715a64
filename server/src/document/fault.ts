import type { Finding, Fix } from '../core/finding';
import type { Span } from '../core/place';

export function syntaxError(at: Span, message: string, fixes: readonly Fix[] = []): Finding {
  return { code: 'syntax', severity: 'error', message, at, fixes };
}

export function rewrite(at: Span, text: string): Fix {
  return { title: `Write “${text}”`, safe: false, edits: [{ at, text }] };
}

/** Thrown by a grammar action for a line that has the right shape but cannot be accepted. */
export class LineFault extends Error {
  readonly finding: Finding;

  constructor(at: Span, message: string, fixes: readonly Fix[] = []) {
    super(message);
    this.finding = syntaxError(at, message, fixes);
  }
}
