import type { GameId } from '../../core/card';
import type { CardPreview, PreviewFace, TextMark } from '../types';
import { escapeMarkup } from './markup';
import { STYLE, STYLE_HASH } from './preview-style';

const POLICY = `default-src 'none'; style-src '${STYLE_HASH}'; base-uri 'none'; form-action 'none'`;

/** The marks that have a colour, and what the key under the card calls them. */
const LEGEND: Readonly<Partial<Record<TextMark['role'], string>>> = {
  timing: 'timing word',
  condition: 'condition',
  cost: 'cost',
  target: 'target',
  conjunction: 'conjunction',
  restriction: 'restriction',
  materials: 'materials',
  unread: 'not understood',
};

const MAGIC_FRAMES = { W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green' };
/** The first of these that a type line names gives the frame, so a Ritual Spell is a Spell and a Fusion Effect Monster a Fusion. */
const YUGIOH_FRAMES = ['spell', 'trap', 'link', 'xyz', 'synchro', 'fusion', 'ritual', 'effect', 'normal'];

function frameOf(game: GameId, face: PreviewFace): string {
  const words = face.typeLine.toLowerCase().split(/[^a-z]+/);
  if (game === 'yugioh') return YUGIOH_FRAMES.find((frame) => words.includes(frame)) ?? (face.scale === undefined ? '' : 'spell');
  const letters = (face.colors ?? face.cost ?? '').toUpperCase();
  const colours = Object.entries(MAGIC_FRAMES).filter(([letter]) => letters.includes(letter));
  if (colours.length > 1) return 'gold';
  return colours[0]?.[1] ?? (words.includes('land') ? 'land' : '');
}

/** Text with each `{G}` drawn as a plain lettered disc. */
function withSymbols(text: string): string {
  return escapeMarkup(text).replace(/\{([A-Za-z\d/]{1,7})\}/g, (_, symbol: string) => {
    const colour = /^[wubrg]$/i.test(symbol) ? ` symbol-${symbol.toLowerCase()}` : '';
    return `<span class="symbol${colour}">${symbol.toUpperCase()}</span>`;
  });
}

/** The part of a face's text between two offsets. A mark that runs over a line break is drawn on both lines. */
function marked({ text, marks }: PreviewFace, start: number, end: number): string {
  let html = '';
  let done = start;
  for (const mark of marks) {
    const [from, to] = [Math.max(mark.start, done), Math.min(mark.end, end)];
    if (from >= to) continue;
    const title = LEGEND[mark.role] ? ` title="${LEGEND[mark.role]}"` : '';
    html += `${withSymbols(text.slice(done, from))}<mark class="is-${mark.role}"${title}>${withSymbols(text.slice(from, to))}</mark>`;
    done = to;
  }
  return html + withSymbols(text.slice(done, end));
}

function statsOf(game: GameId, face: PreviewFace): string {
  if (face.loyalty !== undefined) return `Loyalty ${face.loyalty}`;
  if (face.defense !== undefined) return `Defense ${face.defense}`;
  if (face.scale !== undefined && face.power === undefined) return `Scale ${face.scale}`;
  if (face.power === undefined) return '';
  if (game === 'magic') return `${face.power}/${face.toughness ?? ''}`;
  return face.toughness === undefined ? `ATK ${face.power}` : `ATK ${face.power} / DEF ${face.toughness}`;
}

function cardOf(game: GameId, face: PreviewFace): string {
  const lines = [...face.text.matchAll(/[^\n]+/g)].map((line) => `<p>${marked(face, line.index, line.index + line[0].length)}</p>`);
  const flavor = face.flavor ? `<p class="flavor">${escapeMarkup(face.flavor)}</p>` : '';
  const typeLine = face.typeLine || (face.scale === undefined ? '' : 'Pendulum Effect');
  const stats = statsOf(game, face);
  return [
    `<article class="card ${frameOf(game, face)}">`,
    `<header class="bar"><h1>${escapeMarkup(face.name)}</h1><span class="cost">${withSymbols(face.cost ?? '')}</span></header>`,
    `<div class="art" aria-hidden="true">${escapeMarkup([...face.name][0] ?? '')}</div>`,
    `<div class="bar type">${escapeMarkup(typeLine)}</div>`,
    `<div class="text">${lines.join('')}${flavor}</div>`,
    stats && `<div class="stats">${escapeMarkup(stats)}</div>`,
    '</article>',
  ].join('');
}

function notesOf({ marks, abilities, note }: PreviewFace): string {
  const keys = Object.entries(LEGEND).filter(([role]) => marks.some((mark) => mark.role === role));
  const entries = [...abilities, ...(note ? [{ title: 'Note', notes: [note] }] : [])].map(
    ({ title, notes }) => `<dt>${escapeMarkup(title)}</dt>${notes.map((text) => `<dd>${escapeMarkup(text)}</dd>`).join('')}`,
  );
  return `<p class="legend">${keys.map(([role, name]) => `<span class="is-${role}">${name}</span>`).join('')}</p><dl>${entries.join('')}</dl>`;
}

/** A whole page that shows a card, with the parts of its abilities marked. It has no script and loads nothing. */
export function previewHtml(card: CardPreview): string {
  const faces = card.faces.map((face) => `<section>${cardOf(card.game, face)}${notesOf(face)}</section>`);
  const footer = card.playable ? 'Fizzle can play every word of this card.' : 'Fizzle cannot play all of this card.';
  return [
    '<!DOCTYPE html>',
    '<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeMarkup(card.name)}</title><style>${STYLE}</style></head>`,
    `<body><main>${faces.join('')}</main><footer>${footer}</footer></body></html>`,
  ].join('\n');
}
