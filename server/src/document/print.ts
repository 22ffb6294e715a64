import type { Card, Face, GameId, Keyword } from '../core/card';
import { COLOR_WORDS, classify, type BodyLine, type BodyState } from './card-line';
import { isEmpty } from './line';
import { printReadLine } from './read-line';

const linesOf = (text: string | undefined): string[] => (text ? text.split(/\r\n|[\r\n]/) : []);
const oneLine = (text: string): string => linesOf(text).join(' ');
const labelled = (label: string, text: string | undefined): string[] => linesOf(text).map((line) => `${label}: ${line}`.trim());

/** Whether a line, written bare, would be read back whole as that kind of line. */
function readsAs(kind: BodyLine['kind'], line: string, game: GameId, state: BodyState): boolean {
  const body = classify(line, 0, game, state);
  return !isEmpty(line) && body.kind === kind && line.slice(body.span.start, body.span.end) === line.trim();
}

/** A name as scenarios write it. A bracket with no partner becomes a parenthesis, since nothing could close the name. */
export function bracketed(name: string): string {
  const text = oneLine(name);
  if (!/^([^[\]]|\[[^[\]]*\])+$/.test(text)) return `[${text.replaceAll('[', '(').replaceAll(']', ')')}]`;
  return /^\[.*\]$/.test(text) ? `[[${text}]]` : `[${text}]`;
}

/** The face's numbers in their usual forms, and as labelled lines for those that the forms cannot hold. */
function numberLines(face: Face, game: GameId): { usual: string[]; odd: string[] } {
  const { power, toughness, loyalty, defense, scale } = face;
  const size = game === 'magic' ? `${power}/${toughness}` : `ATK ${power}${toughness === undefined ? '' : ` / DEF ${toughness}`}`;
  const forms: [string, object][] = [
    [size, { power, toughness }],
    [`Loyalty ${loyalty}`, { loyalty }],
    [`Defense ${defense}`, { defense }],
    [`Scale ${scale}`, { scale }],
  ];
  const lines = { usual: [] as string[], odd: [] as string[] };
  for (const [form, fields] of forms) {
    const given = Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined);
    if (given.length === 0) continue;
    const body = classify(form, 0, game, { typed: true });
    if (body.kind === 'numbers' && JSON.stringify(Object.entries(body.values)) === JSON.stringify(given)) lines.usual.push(form);
    else lines.odd.push(...given.map(([field, value]) => `${field}: ${oneLine(value)}`));
  }
  return lines;
}

function textLines(face: Face, game: GameId): string[] {
  return linesOf(face.text).map((line, index, all) =>
    readsAs('text', line, game, { typed: true, previous: all[index - 1] }) ? line.trim() : `text: ${line}`.trim(),
  );
}

function faceLines(card: Card, face: Face): string[] {
  const { game } = card;
  const typeLine = oneLine(face.typeLine);
  const { usual, odd } = numberLines(face, game);
  const colors = [...(face.colors ?? '')].flatMap((letter) => [...COLOR_WORDS].find((color) => color[1] === letter)?.[0] ?? []);
  const half = card.layout === 'pendulum' ? card.faces[1] : undefined;
  const scale = half ? numberLines(half, game) : { usual: [], odd: [] };
  const text = textLines(face, game);
  // Numbers close a Magic card, unless the last line of its text would claim them.
  const last = game === 'magic' && usual.every((line) => readsAs('numbers', line, game, { typed: true, previous: text.at(-1) }));
  return [
    readsAs('type', typeLine, game, { typed: false }) ? typeLine : `type: ${typeLine}`.trim(),
    ...(card.faces.length === 1 && card.layout !== 'single' ? [`layout: ${card.layout}`] : []),
    ...(face.colors === undefined ? [] : [`Color: ${colors.join(', ') || 'colorless'}`]),
    ...odd,
    ...scale.odd,
    ...(last ? [...text, ...usual] : [...usual, ...text]),
    ...scale.usual,
    ...labelled('Pendulum', half?.text),
    ...labelled('flavor', face.flavor),
    ...labelled('note', face.note),
  ];
}

const heading = (face: Face): string => `${bracketed(face.name)}${face.cost ? ` ${oneLine(face.cost)}` : ''}`;
const block = (header: string, body: readonly string[]): string => [header, ...body.map((line) => `  ${line}`)].join('\n');

/** A `card` block that reads back as this card. It does not end in a line break. */
export function printCard(card: Card): string {
  const [front, ...others] = card.faces;
  const divider = card.layout === 'transform' ? '//' : `// ${card.layout}`;
  const backs = card.layout === 'pendulum' ? [] : others.flatMap((face) => [divider, heading(face), ...faceLines(card, face)]);
  return block(`card ${heading(front)}`, [...faceLines(card, front), ...backs, ...(card.readLines ?? []).map(printReadLine)]);
}

export function printKeyword(keyword: Keyword): string {
  if (keyword.defines === 'reading') return printReadLine(keyword);
  return block(
    `${keyword.defines ? `define ${keyword.defines}` : 'keyword'} ${oneLine(keyword.name)}`,
    linesOf(keyword.text)
      .map((line) => line.trim())
      .filter(Boolean),
  );
}

/** Joins blocks of `.fizzle` text into a file. */
export function fileOf(blocks: readonly string[]): string {
  return `${blocks.map((each) => each.trimEnd()).join('\n\n')}\n`;
}

/** A set of cards as a complete `.fizzle` file. */
export function printLibrary(library: { readonly game: GameId; readonly keywords: readonly Keyword[]; cards(): readonly Card[] }): string {
  return fileOf([`game ${library.game}`, ...library.keywords.map(printKeyword), ...library.cards().map(printCard)]);
}
