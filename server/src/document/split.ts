import { plain } from '../core/text';
import { isEmpty } from './line';
import type { Block } from './syntax';

export type RawBlock = Omit<Block, 'content'>;

export const isIndented = (line: string): boolean => line.startsWith(' ') || plain(line.charAt(0)) === ' ';

const HEADER = /^(game|rule|use|card|keyword|define|scenario)\b|^read\s+["`“]|^\w+ \[/i;
const LONG_TEXT = 1_000_000;
const PLAY = /^([ab]|[c-f](?= \w)|expect|resolve|go to|next turn|start|mana|players|assume|continue|coin|die)\b/i;

/**
 * Whether a line at the margin is the open block's, pasted without its indent. It is still an error, but a card must
 * not be played without one of its lines, nor a scenario pass without one of its own.
 */
function strays(line: string, opener: string, adjacent: boolean): boolean {
  if (/^scenario\b/i.test(opener)) return PLAY.test(line);
  return adjacent && /^(card|keyword|define)\b/i.test(opener) && !HEADER.test(line);
}

/** Whether a line that opens a block would do so whatever stood above it. */
export const alwaysOpens = (line: string): boolean => HEADER.test(line) && !PLAY.test(line);

/** Whether more than so many lines start at the margin and open nothing. It is quick, so that it can come before any splitting. */
export function hasStrays(text: string, most: number): boolean {
  // A keystroke in an ordinary file does not pay for this.
  if (text.length < LONG_TEXT) return false;
  const stray = /^(?!game|rule|use|card|keyword|define|scenario|read)[^\s#]/gim;
  let count = 0;
  while (count <= most && stray.test(text)) count++;
  return count > most;
}

export function splitBlocks(lines: readonly string[]): RawBlock[] {
  const blocks: RawBlock[] = [];
  let first = -1;
  let last = -1;
  const close = (): void => {
    const above = lines[first - 1] ?? '';
    if (first >= 0) blocks.push({ line: first, lines: lines.slice(first, last + 1), above: above.startsWith('#') ? above : '' });
  };
  lines.forEach((line, index) => {
    if (isEmpty(line)) {
      // An indented comment straight after a block is still inside it.
      if (first >= 0 && last === index - 1 && isIndented(line) && line.includes('#')) last = index;
      return;
    }
    if (first < 0 || !(isIndented(line) || strays(line, lines[first] ?? '', last === index - 1))) {
      close();
      first = index;
    }
    last = index;
  });
  close();
  return blocks;
}
