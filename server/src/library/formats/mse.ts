import type { Face, Keyword, Layout } from '../../core/card';
import { Collector } from '../collector';
import { Unreadable } from '../errors';
import { lineOf, linesOf } from '../fields';
import type { Contents } from '../library';
import { checkCount, checkPieces, LIMITS } from '../limits';
import { braced, likelyLayout, magicCard, magicFace, tokenKind } from '../magic-card';

type Fields = ReadonlyMap<string, string>;

interface Block {
  readonly key: string;
  readonly value: string;
  readonly fields: Map<string, string>;
}

/** The top-level entries of a set, and the fields one tab in. Newer versions write "_" in keys where older ones have a space. */
function blocksOf(text: string): Block[] {
  checkPieces(text, /\n/, 'lines');
  const blocks: Block[] = [];
  let field = '';
  for (const line of text.split(/\r?\n/)) {
    const fields = blocks.at(-1)?.fields;
    if (line.startsWith('\t\t')) {
      fields?.set(field, `${fields.get(field) ?? ''}\n${line.slice(2)}`);
    } else if (line.includes(':')) {
      const colon = line.indexOf(':');
      const [key, value] = [line.slice(0, colon).trim().replaceAll('_', ' '), line.slice(colon + 1).trimStart()];
      if (line.startsWith('\t')) fields?.set((field = key), value);
      else checkCount(blocks.push({ key, value, fields: new Map() }), LIMITS.entries, 'entries');
    }
  }
  return blocks;
}

/** The markup is not XML: its tags overlap, and it writes "<" as the character 1. */
function untagged(text = ''): string {
  return text
    .replace(/<soft-line>\n<\/soft-line>(?![•●])/g, ' ')
    .replace(/<(sep-soft|soft)>[^<]*<\/\1>/g, ' ')
    .replace(/<(?!\/?sym(?:-auto)?>)[^<>]*>/g, '')
    .replace(/<sym(?:-auto)?>([^<]*)<\/sym(?:-auto)?>/g, (_, symbols: string) => symbols.replace(/[^\s,]+/g, braced))
    .replace(/<[^<>]*>/g, '')
    .replaceAll('\u0001', '<')
    .replace(/ {2,}/g, ' ');
}

/** A line wholly in italics, and not in brackets, is flavour that was typed into the rules box. */
function isFlavor(line: string): boolean {
  const upright = line.replace(/<(i|i-flavor)>.*?(<\/\1>|$)/g, '');
  return untagged(upright).trim() === '' && /^[^(]/.test(untagged(line).trim());
}

/** Planeswalker and Saga frames keep their abilities in several boxes, and loyalty costs in fields of their own. */
function rulesLines(fields: Fields, suffix: string): string[] {
  const has = (text: string | undefined): text is string => untagged(text).trim() !== '';
  const special = fields.get(`special text${suffix}`);
  if (has(special)) return special.split('\n');
  const rules = (fields.get(`rule text${suffix}`) ?? '').trim().replace(/<soft-line>\n<\/soft-line>(?![•●])/g, ' ');
  const numbers = suffix === '' ? [1, 2, 3, 4, 5, 6, 7, 8] : [];
  const boxes = numbers.map((number) => fields.get(`level ${number} text`) ?? '');
  const costs = numbers.map((number) => lineOf(untagged(fields.get(`loyalty cost ${number}`))));
  const lines = boxes.some(has) ? boxes : rules.split('\n');
  const lacksCost = (line: string): boolean => has(line) && !/^\[?[+\-−]?\w+\]?:/.test(untagged(line));
  const all = lines.map((line, index) => (costs[index] && lacksCost(line) ? `${costs[index]}: ${line.trim()}` : line)).join('\n');
  const words = untagged(all);
  const extra = boxes.some(has) ? rules.split('\n').filter((line) => !words.includes(untagged(line).trim())) : [];
  return [...extra, ...all.split('\n')];
}

const COLOR_NAMES = { W: /white/, U: /blue/, B: /black/, R: /red/, G: /green/ };

function faceOf(fields: Fields, suffix: string): Face {
  const field = (name: string): string => untagged(fields.get(name + suffix));
  const lines = rulesLines(fields, suffix);
  const types = [lineOf(field('super type')), lineOf(field('sub type'))].filter(Boolean).join(' — ') || field('type');
  // A land's frame takes the colour of its mana, but the land has none.
  const frame = field('indicator') || (/land|artifact/.test(field('card color')) || /\bLand\b/.test(types) ? '' : field('card color'));
  return magicFace({
    name: field('name'),
    cost: field('casting cost'),
    typeLine: types,
    text: untagged(lines.filter((line) => !isFlavor(line)).join('\n')),
    power: field('power'),
    toughness: field('toughness'),
    [/\bBattle\b/.test(types) ? 'defense' : 'loyalty']: field('loyalty') || field('defense'),
    colors: field('casting cost').trim()
      ? ''
      : Object.entries(COLOR_NAMES)
          .flatMap(([letter, name]) => (name.test(frame) ? letter : []))
          .join(''),
    flavor: `${untagged(lines.filter(isFlavor).join('\n'))}\n${field('flavor text')}`,
    note: field('notes'),
  });
}

/** "Kindle <atom-param>number</atom-param>" with "{param1}" in its reminder becomes "Kindle N" with "N". */
function keywordOf(fields: Fields): Keyword {
  const parameters: string[] = [];
  const match = (fields.get('match') || (fields.get('keyword') ?? '')).replace(/<atom-param>([^<]*)<\/atom-param>/g, (_, kind: string) => {
    parameters.push(/number/.test(kind) ? 'N' : /mana|cost/.test(kind) ? 'COST' : kind.toUpperCase());
    return ` ${parameters.at(-1)}`;
  });
  const body = linesOf(untagged(fields.get('reminder'))) || linesOf(untagged(fields.get('rules')));
  const text = body.replace(/\{(?:\w+\()?param(\d)(?:\.value)?\)?\}/g, (all, number: string) => parameters[Number(number) - 1] ?? all);
  return { name: lineOf(untagged(match)), text };
}

/** A frame that we do not know says nothing, but a back with no cost of its own can only be turned to. */
function layoutOf(frame: string, faces: readonly Face[]): Layout {
  return likelyLayout(faces[1]?.cost ? frame : `${frame} double-faced`, faces);
}

/** Reads the text of a set, as it is inside the archive or in a set saved as a folder. */
export function readMseSet(text: string): Contents {
  const blocks = blocksOf(text);
  const setting = (key: string): string => blocks.find((block) => block.key === key)?.value.trim() ?? '';
  const [game, stylesheet] = [setting('game'), setting('stylesheet')];
  if (!/^magic/.test(game)) {
    throw new Unreadable(
      game ? `it is a set for the game "${game.slice(0, 40)}", and Fizzle reads only Magic sets.` : 'its set names no game.',
    );
  }
  const collector = new Collector();
  const keywords: Keyword[] = [];
  for (const { key, value, fields } of blocks) {
    if (key === 'card' || key === 'keyword') {
      for (const field of fields.values()) checkCount(field.length, LIMITS.cardText, `characters in one ${key}`);
    }
    if (key === 'include file') collector.skip(value, 'missing card file');
    if (key === 'keyword') {
      const keyword = keywordOf(fields);
      if (keyword.name && keyword.text) keywords.push(keyword);
      else collector.skip(keyword.name, 'empty keyword');
    }
    if (key !== 'card') continue;
    const frame = fields.get('stylesheet') ?? stylesheet;
    const [front, back] = [faceOf(fields, ''), faceOf(fields, ' 2')];
    const faces = back.name ? [front, back] : [front];
    const token = tokenKind(front.typeLine, frame);
    if (token) collector.skip(front.name, token);
    else collector.add(magicCard(faces, layoutOf(`${frame} ${fields.get('shape') ?? ''}`, faces)), front.name);
  }
  return collector.contents('Magic Set Editor', 'magic', keywords);
}
