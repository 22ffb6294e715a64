import type { GameId } from '../../core/card';
import type { CardPreview, PreviewFace, TextMark } from '../types';
import { statsOf } from './face';
import { escapeMarkup, type Panel } from './markup';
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

function cardOf(game: GameId, face: PreviewFace): string {
  const lines = [...face.text.matchAll(/[^\n]+/g)].map((line) => `<p>${marked(face, line.index, line.index + line[0].length)}</p>`);
  const flavor = face.flavor ? `<p class="flavor">${escapeMarkup(face.flavor)}</p>` : '';
  const typeLine = face.typeLine || (face.scale === undefined ? '' : 'Pendulum Effect');
  const stats = statsOf(game, face);
  return [
    `<article class="card ${frameOf(game, face)}">`,
    `<div class="bar"><h2>${escapeMarkup(face.name)}</h2><span class="cost">${withSymbols(face.cost ?? '')}</span></div>`,
    `<div class="art" aria-hidden="true">${escapeMarkup([...face.name][0] ?? '')}</div>`,
    `<div class="bar type">${escapeMarkup(typeLine)}</div>`,
    `<div class="text">${lines.join('')}${flavor}</div>`,
    stats && `<div class="stats">${escapeMarkup(stats)}</div>`,
    '</article>',
  ].join('');
}

function notesOf({ marks, abilities, note }: PreviewFace): string {
  const keys = Object.entries(LEGEND).filter(([role]) => marks.some((mark) => mark.role === role));
  const entries = abilities.map(({ title, notes }) => {
    const remarks = notes.map(({ headline, reason }) => `<p><b>${escapeMarkup(headline)}.</b> ${escapeMarkup(reason)}</p>`);
    return `<li><h3>${escapeMarkup(title)}</h3>${remarks.join('')}</li>`;
  });
  if (note) entries.push(`<li><h3>Note</h3><p>${escapeMarkup(note)}</p></li>`);
  const legend = keys.map(([role, name]) => `<span class="is-${role}">${name}</span>`).join('');
  return `<div class="notes"><p class="legend">${legend}</p>${entries.length > 0 ? `<ul>${entries.join('')}</ul>` : ''}</div>`;
}

/** A card, with the parts of its abilities marked. */
export function previewPanel(card: CardPreview): Panel {
  const faces = card.faces.map((face) => `<div class="face">${cardOf(card.game, face)}${notesOf(face)}</div>`);
  const verdict = card.playable ? 'Fizzle can play every word of this card.' : 'Fizzle cannot play all of this card.';
  return { body: `${faces.join('')}<p class="playable">${verdict}</p>`, style: STYLE };
}

/** The same as a whole page. It has no script and loads nothing. */
export function previewHtml(card: CardPreview): string {
  const { body, style } = previewPanel(card);
  return [
    '<!DOCTYPE html>',
    '<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeMarkup(card.name)}</title><style>${style}</style></head>`,
    `<body><main>${body}</main></body></html>`,
  ].join('\n');
}
