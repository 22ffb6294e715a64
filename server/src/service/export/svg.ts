import type { ScenarioTree, StackNode } from '../types';
import { escapeMarkup } from './markup';
import { SIGNS, type Tone, VERDICT_TONES, oneLine, reasonOf, shared, toneOf } from './rows';

const WIDTH = 760;
const MARGIN = 20;
const INDENT = 22;
const LINE = 20;
const PAD = 6;
/** No font can be measured here, so lines are wrapped for a generous average letter. */
const LETTER = 7.4;

const INK: Readonly<Record<Tone, string>> = { good: '#1a7f37', surprise: '#9a6700', bad: '#cf222e', unknown: '#6639ba', plain: '#59636e' };
const PAPER: Readonly<Record<Tone, string>> = {
  good: '#effaf1',
  surprise: '#fff8e1',
  bad: '#fff0ef',
  unknown: '#f5f0ff',
  plain: '#f6f8fa',
};
const TEXT = '#1f2328';

/** Some shapes, and the height at which the next one starts. */
interface Drawing {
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

function paragraph(text: string, x: number, top: number, right: number, style: string): Drawing {
  const lines = wrapped(text, right - x);
  const shapes = lines.map((line, index) => `<text x="${x}" y="${top + index * LINE + 14}" ${style}>${escapeMarkup(line)}</text>`);
  return { shapes, bottom: top + lines.length * LINE };
}

function badge(tone: Tone, x: number, top: number): string {
  const centre = `cx="${x + 8}" cy="${top + 10}"`;
  if (tone === 'plain') return `<circle ${centre} r="2.5" fill="${INK.plain}"/>`;
  const sign = `<text x="${x + 8}" y="${top + 14}" text-anchor="middle" font-size="11" font-weight="700" fill="#fff">${SIGNS[tone]}</text>`;
  return `<circle ${centre} r="8" fill="${INK[tone]}"/>${sign}`;
}

/** A spell, ability or link is a box around its steps; anything else is a row with a rule down the side of its children. */
function drawNode(node: StackNode, left: number, top: number, right: number): Drawing {
  const tone = toneOf(node);
  const boxed = node.kind === 'object';
  const pad = boxed ? PAD : 0;
  const [x, y, edge] = [left + pad, top + pad, right - pad];
  const bold = boxed || node.kind === 'stack' || node.kind === 'heading';
  const words = node.description ? `${node.label} — ${node.description}` : node.label;
  const label = paragraph(words, x + INDENT, y, edge, `fill="${TEXT}"${bold ? ' font-weight="600"' : ''}`);
  const reason = paragraph(reasonOf(node) ?? '', x + INDENT, label.bottom, edge, `fill="${INK[tone]}" font-style="italic"`);
  const children = drawNodes(node.children, x + INDENT, reason.bottom + 2, edge);
  const content = [badge(tone, x, y), ...label.shapes, ...reason.shapes, ...children.shapes];
  if (!boxed) {
    const rule = children.shapes.length > 0 ? [`<path d="M${x + 8} ${y + LINE}V${children.bottom - 4}" stroke="#d1d9e0"/>`] : [];
    return { shapes: [...rule, ...content], bottom: children.bottom };
  }
  const height = children.bottom + PAD - top - 2;
  const box = `<rect x="${left}" y="${top}" width="${right - left}" height="${height}" rx="6" fill="${PAPER[tone]}" stroke="${INK[tone]}"/>`;
  return { shapes: [box, ...content], bottom: top + height + PAD };
}

function stacked<T>(items: readonly T[], top: number, draw: (item: T, top: number) => Drawing): Drawing {
  let bottom = top;
  const shapes = items.flatMap((item) => {
    const drawing = draw(item, bottom);
    bottom = drawing.bottom;
    return drawing.shapes;
  });
  return { shapes, bottom };
}

function drawNodes(nodes: readonly StackNode[], left: number, top: number, right: number): Drawing {
  return stacked(shared(nodes), top, (node, y) => drawNode(node, left, y, right));
}

function drawScenario({ title, verdict, profileTitle, children }: ScenarioTree, top: number): Drawing {
  const tone = VERDICT_TONES[verdict];
  const [x, right] = [MARGIN + INDENT, WIDTH - MARGIN];
  // The title's larger letters are allowed for by wrapping it early.
  const heading = paragraph(title || 'Scenario', x, top, right - 160, `fill="${TEXT}" font-size="16" font-weight="700"`);
  const note = paragraph(`${verdict} · ${profileTitle}`, x, heading.bottom, right, `fill="${INK[tone]}"`);
  const nodes = drawNodes(children, x, note.bottom + PAD, right);
  return { shapes: [badge(tone, MARGIN, top), ...heading.shapes, ...note.shapes, ...nodes.shapes], bottom: nodes.bottom + MARGIN };
}

/** One picture of all the scenarios, on its own white ground so that it reads on a dark page too. Ends with a line break. */
export function svgOf(scenarios: readonly ScenarioTree[]): string {
  const { shapes, bottom } = stacked(scenarios, MARGIN, drawScenario);
  const size = `width="${WIDTH}" height="${bottom}"`;
  const font = 'font-family="Segoe UI, Helvetica, Arial, sans-serif" font-size="13"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${bottom}" role="img" ${font}>`,
    `<title>${escapeMarkup(oneLine(scenarios.map(({ title }) => title).join('; ')))}</title>`,
    `<rect ${size} rx="8" fill="#fff"/>`,
    ...shapes,
    '</svg>',
    '',
  ].join('\n');
}
