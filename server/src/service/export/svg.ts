import type { StackNode } from '../types';
import { verdictWords } from '../views/verdict';
import { badge, boxed, type Drawing, INDENT, INK, LINE, MARGIN, PAD, paragraph, picture, RULE, stacked, TEXT } from './drawing';
import { VERDICT_TONES, reasonOf, shared, toneOf } from './rows';
import type { Quote, Side, Story } from './story';

const WIDTH = 760;
const GAP = 10;
const [LEFT, RIGHT] = [MARGIN + INDENT, WIDTH - MARGIN];

/** A spell, ability or link is a box around its steps; anything else is a row with a rule down the side of its children. */
function drawNode(node: StackNode, left: number, top: number, right: number): Drawing {
  const tone = toneOf(node);
  const isBox = node.kind === 'object';
  const pad = isBox ? PAD : 0;
  const [x, y, edge] = [left + pad, top + pad, right - pad];
  const bold = isBox || node.kind === 'stack' || node.kind === 'heading';
  const words = node.description ? `${node.label} — ${node.description}` : node.label;
  const label = paragraph(words, x + INDENT, y, edge, `fill="${TEXT}"${bold ? ' font-weight="600"' : ''}`);
  const reason = paragraph(reasonOf(node) ?? '', x + INDENT, label.bottom, edge, `fill="${INK[tone]}" font-style="italic"`);
  const children = drawNodes(node.children, x + INDENT, reason.bottom + 2, edge);
  const content = [badge(tone, x, y), ...label.shapes, ...reason.shapes, ...children.shapes];
  if (isBox) return boxed(tone, left, top, right, { shapes: content, bottom: children.bottom - 2 });
  const rule = children.shapes.length > 0 ? [`<path d="M${x + 8} ${y + LINE}V${children.bottom - 4}" stroke="${RULE}"/>`] : [];
  return { shapes: [...rule, ...content], bottom: children.bottom };
}

function drawNodes(nodes: readonly StackNode[], left: number, top: number, right: number): Drawing {
  return stacked(shared(nodes), top, (node, y) => drawNode(node, left, y, right));
}

/** A card's text or a player's side of the board: a name, a grey line under it if any, and some more lines. */
type Tile = Pick<Quote, 'name' | 'about' | 'lines'>;

const sideTile = ({ player, life, zones }: Side): Tile => ({ name: `${player} · ${life}`, about: '', lines: zones });

function drawTile({ name, about, lines }: Tile, left: number, top: number, right: number): Drawing {
  const parts = [
    { text: name, style: `fill="${TEXT}" font-weight="600"` },
    { text: about, style: `fill="${INK.plain}"` },
    ...lines.map((text) => ({ text, style: `fill="${TEXT}"` })),
  ];
  return stacked(parts, top + PAD, ({ text, style }, y) => paragraph(text, left + GAP, y, right - PAD, style));
}

/** Two abreast, and each pair of one height. */
function drawTiles(tiles: readonly Tile[], top: number): Drawing {
  const width = (RIGHT - LEFT - GAP) / 2;
  const pairs = tiles.flatMap((_, index) => (index % 2 === 0 ? [tiles.slice(index, index + 2)] : []));
  return stacked(pairs, top, (pair, y) => {
    const leftOf = (column: number): number => LEFT + column * (width + GAP);
    const contents = pair.map((tile, column) => drawTile(tile, leftOf(column), y, leftOf(column) + width));
    const bottom = Math.max(...contents.map((content) => content.bottom));
    const boxes = contents.map(({ shapes }, column) => boxed('plain', leftOf(column), y, leftOf(column) + width, { shapes, bottom }));
    return { shapes: boxes.flatMap(({ shapes }) => shapes), bottom: bottom + PAD + GAP };
  });
}

/** A caption over a drawing, or nothing if the drawing is empty. */
function drawPart(caption: string, top: number, draw: (top: number) => Drawing): Drawing {
  const heading = paragraph(caption, LEFT, top + PAD, RIGHT, `fill="${INK.plain}" font-size="11" font-weight="700" letter-spacing="1"`);
  const { shapes, bottom } = draw(heading.bottom + 2);
  return shapes.length > 0 ? { shapes: [...heading.shapes, ...shapes], bottom } : { shapes, bottom: top };
}

function drawStory(story: Story, top: number): Drawing {
  const tone = VERDICT_TONES[story.verdict];
  // The title's larger letters are allowed for by wrapping it early.
  const heading = paragraph(story.title || 'Scenario', LEFT, top, RIGHT - 130, `fill="${TEXT}" font-size="16" font-weight="700"`);
  const note = paragraph(`${verdictWords(story)} · ${story.profileTitle}`, LEFT, heading.bottom, RIGHT, `fill="${INK[tone]}"`);
  const parts: [string, (top: number) => Drawing][] = [
    ['CARDS', (y) => drawTiles(story.quotes, y)],
    ['BEFORE', (y) => drawTiles(story.before.map(sideTile), y)],
    ['WHAT HAPPENS', (y) => drawNodes(story.children, LEFT, y, RIGHT)],
    ['AFTER', (y) => drawTiles(story.after.map(sideTile), y)],
  ];
  const body = stacked(parts, note.bottom, ([caption, draw], y) => drawPart(caption, y, draw));
  return { shapes: [badge(tone, MARGIN, top), ...heading.shapes, ...note.shapes, ...body.shapes], bottom: body.bottom + MARGIN };
}

/** One picture of all the scenarios. */
export function svgOf(stories: readonly Story[]): string {
  return picture(stories.map(({ title }) => title).join('; '), WIDTH, stacked(stories, MARGIN, drawStory));
}
