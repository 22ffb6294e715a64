import type { Face, Layout } from '../../core/card';
import { Collector } from '../collector';
import { Unreadable } from '../errors';
import type { Contents } from '../library';
import { checkCount, checkPieces, checkSize, LIMITS } from '../limits';
import { likelyLayout, magicCard, tokenKind } from '../magic-card';
import { mseFace } from './mse-face';
import { mseKeyword } from './mse-keyword';

/** The text of another file of the same set, if it is there. */
type Include = (name: string) => Promise<string | undefined>;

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

/** A set may keep each card in a file of its own. One outside the set's own folder is never read. */
async function withIncludes(text: string, include: Include): Promise<string> {
  const line = /^include[ _]file: *([^\r\n/\\]+)\r?$/gm;
  const included = new Map<string, string | undefined>([['set', undefined]]);
  let size = text.length;
  for (const [, name = ''] of text.matchAll(line)) {
    checkCount(included.size, LIMITS.entries, 'entries');
    if (included.has(name)) continue;
    const part = await include(name);
    checkSize((size += part?.length ?? 0), LIMITS.textBytes, 'with its card files, it');
    included.set(name, part);
  }
  return text.replace(line, (all, name: string) => {
    const part = included.get(name) ?? all;
    included.set(name, '');
    return part;
  });
}

/** A frame that we do not know says nothing, but a back with no cost of its own can only be turned to. */
function layoutOf(frame: string, faces: readonly Face[]): Layout {
  return likelyLayout(faces[1]?.cost ? frame : `${frame} double-faced`, faces);
}

/** Reads the text of a set, as it is inside the archive or in a set saved as a folder. */
export async function readMseSet(text: string, include: Include): Promise<Contents> {
  const blocks = blocksOf(await withIncludes(text, include));
  const setting = (key: string): string => blocks.find((block) => block.key === key)?.value.trim() ?? '';
  const [game, stylesheet] = [setting('game'), setting('stylesheet')];
  if (!/^magic/.test(game)) {
    throw new Unreadable(
      game ? `it is a set for the game "${game.slice(0, 40)}", and Fizzle reads only Magic sets.` : 'its set names no game.',
    );
  }
  const collector = new Collector();
  for (const { key, value, fields } of blocks) {
    if (key === 'card' || key === 'keyword') {
      for (const field of fields.values()) checkCount(field.length, LIMITS.cardText, `characters in one ${key}`);
    }
    if (key === 'include file') collector.skip(value, 'missing card file');
    if (key === 'keyword') {
      const keyword = mseKeyword(fields);
      if (keyword.name && keyword.text) collector.define(keyword);
      else collector.skip(keyword.name, fields.get('mode')?.trim() === 'pseudo' ? 'ability word' : 'empty keyword');
    }
    if (key !== 'card') continue;
    const frame = fields.get('stylesheet') ?? stylesheet;
    const [front, back] = [mseFace(fields, '', frame), mseFace(fields, ' 2', frame)];
    const faces = back.name ? [front, back] : [front];
    const token = tokenKind(front.typeLine, frame);
    if (token) collector.setAside(faces, token);
    else collector.add(magicCard(faces, layoutOf(`${frame} ${fields.get('shape') ?? ''}`, faces)), front.name);
  }
  return collector.contents('Magic Set Editor', 'magic');
}
