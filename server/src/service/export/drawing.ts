// What every picture is drawn with: wrapped text, badges and a frame.
import { escapeMarkup } from './markup';
import { SIGNS, type Tone, oneLine } from './rows';

export const MARGIN = 20;
export const INDENT = 22;
export const LINE = 20;
export const PAD = 6;
/** No font can be measured here, so lines are wrapped for a generous average letter. */
const LETTER = 7.4;
const BOLDER = 1.1;

export const INK: Readonly<Record<Tone, string>> = {
  good: '#1a7f37',
  surprise: '#8a5c00',
  bad: '#cf222e',
  unknown: '#6639ba',
  plain: '#59636e',
};
export const PAPER: Readonly<Record<Tone, string>> = {
  good: '#effaf1',
  surprise: '#fff8e1',
  bad: '#fff0ef',
  unknown: '#f5f0ff',
  plain: '#f6f8fa',
};
export const TEXT = '#1f2328';
export const RULE = '#d1d9e0';

/** Some shapes, and the height at which the next one starts. */
export interface Drawing {
  readonly shapes: readonly string[];
  readonly bottom: number;
}

/** Breaks text into lines that fit, at spaces where there are any. Chinese, Japanese and Korean letters count double. */
function wrapped(text: string, width: number): string[] {
  const room = Math.max(12, Math.floor(width / LETTER));
  const lines: string[] = [];
  let line = '';
  const size = (part: string): number => [...part].reduce((total, letter) => total + (letter >= '\u2e80' ? 2 : 1), 0);
  for (const letter of oneLine(text)) {
    if (size(line + letter) > room) {
      const space = letter === ' ' ? line.length : line.lastIndexOf(' ');
      lines.push(space > 0 ? line.slice(0, space) : line);
      line = space > 0 ? line.slice(space + 1) : '';
    }
    line = (line + letter).trimStart();
  }
  return line ? [...lines, line] : lines;
}

export function paragraph(text: string, x: number, top: number, right: number, style: string): Drawing {
  const lines = wrapped(text, (right - x) / (style.includes('font-weight') ? BOLDER : 1));
  const shapes = lines.map((line, index) => `<text x="${x}" y="${top + index * LINE + 14}" ${style}>${escapeMarkup(line)}</text>`);
  return { shapes, bottom: top + lines.length * LINE };
}

export function badge(tone: Tone, x: number, top: number): string {
  const centre = `cx="${x + 8}" cy="${top + 10}"`;
  if (tone === 'plain') return `<circle ${centre} r="2.5" fill="${INK.plain}"/>`;
  const sign = `<text x="${x + 8}" y="${top + 14}" text-anchor="middle" font-size="11" font-weight="700" fill="#fff">${SIGNS[tone]}</text>`;
  return `<circle ${centre} r="8" fill="${INK[tone]}"/>${sign}`;
}

export function stacked<T>(items: readonly T[], top: number, draw: (item: T, top: number) => Drawing): Drawing {
  let bottom = top;
  const shapes = items.flatMap((item) => {
    const drawing = draw(item, bottom);
    bottom = drawing.bottom;
    return drawing.shapes;
  });
  return { shapes, bottom };
}

/** Some drawings in a box of a tone's colours. `bottom` is where they end. */
export function boxed(tone: Tone, left: number, top: number, right: number, { shapes, bottom }: Drawing): Drawing {
  const height = bottom + PAD - top;
  const stroke = tone === 'plain' ? RULE : INK[tone];
  const box = `<rect x="${left}" y="${top}" width="${right - left}" height="${height}" rx="6" fill="${PAPER[tone]}" stroke="${stroke}"/>`;
  return { shapes: [box, ...shapes], bottom: top + height + PAD };
}

/** A whole file, on its own white ground so that it reads on a dark page too. Ends with a line break. */
export function picture(title: string, width: number, { shapes, bottom }: Drawing): string {
  const size = `width="${width}" height="${bottom}"`;
  const font = 'font-family="Segoe UI, Helvetica, Arial, sans-serif" font-size="13"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${bottom}" role="img" ${font}>`,
    `<title>${escapeMarkup(oneLine(title))}</title>`,
    `<rect ${size} rx="8" fill="#fff"/>`,
    ...shapes,
    '</svg>',
    '',
  ].join('\n');
}
