import { XMLParser, XMLValidator } from 'fast-xml-parser';
import type { Face, Layout } from '../../core/card';
import { Collector } from '../collector';
import { causeOf, Unreadable } from '../errors';
import { isRow, lineOf, linesOf, listOf, type Row, textOf } from '../fields';
import type { Contents } from '../library';
import { checkPieces, LIMITS } from '../limits';
import { halvesOf, likelyLayout, magicCard, namedLayout, sizeFields, tokenKind } from '../magic-card';

interface Entry {
  readonly name: string;
  readonly faces: readonly Face[];
  readonly layout: string;
  readonly isBack: boolean;
  readonly token: string | undefined;
  /** The names of the entries that it is linked to, its other side among them. */
  readonly related: readonly string[];
}

/** The lines that exporters add to one side of a card to name the other. */
const OTHER_SIDE = /\n?^-{3,}\n\((?:Front|Back)\): (.*)$/m;

function parsed(xml: string): Row {
  checkPieces(xml, /</, 'tags');
  if (/<!ENTITY/.test(xml)) throw new Unreadable('it defines XML entities, which no card database needs.');
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) {
    const unfinished = xml.includes('<cockatrice_carddatabase') && !xml.includes('</cockatrice_carddatabase');
    throw new Unreadable(unfinished ? 'it is cut short.' : `line ${verdict.err.line} is not valid XML: ${verdict.err.msg.slice(0, 200)}`);
  }
  try {
    const processEntities = { maxTotalExpansions: Infinity, maxExpandedLength: Infinity };
    return new XMLParser({ parseTagValue: false, htmlEntities: true, maxNestedTags: LIMITS.nesting, processEntities }).parse(xml) as Row;
  } catch (error) {
    throw new Unreadable(`it is not valid XML: ${causeOf(error)}`);
  }
}

function entryOf(card: Row): Entry {
  // Version 3 has under <card> what version 4 has under <prop>.
  const row = { ...card, ...listOf(card.prop).find(isRow) };
  const field = (name: string): string => listOf(row[name]).map(textOf).join('\n');
  const text = linesOf(field('text')).replace(/^(NA|N\/A)$/, '');
  const typeLine = lineOf(field('type') || field('maintype'));
  const faces = halvesOf({
    name: field('name'),
    cost: field('manacost'),
    typeLine,
    text: text.replace(OTHER_SIDE, ''),
    ...sizeFields(field('pt').split('//').find((size) => size.trim())),
    [/\bBattle\b/.test(typeLine) ? 'defense' : 'loyalty']: field('defense') || field('loyalty').replace(/^0$/, /Planeswalker/.test(typeLine) ? '0' : ''),
    colors: field('colors') + field('color'),
    flavor: field('flavor'),
  });
  return {
    name: lineOf(field('name')),
    faces,
    layout: field('layout'),
    isBack: field('side') === 'back',
    token: tokenKind(typeLine, /^(1|true)$/.test(field('token')) ? 'token' : ''),
    related: [OTHER_SIDE.exec(text)?.[1], ...listOf(row.related)].map(lineOf),
  };
}

/** Exporters call every two-sided card "transform", and leave the layout off split cards. */
function layoutOf(word: string, faces: readonly Face[], twoSided: boolean): Layout {
  const named = namedLayout(word);
  if (twoSided) return named === 'modal' || named === 'flip' ? named : likelyLayout('double-faced', faces);
  return named === 'other' ? likelyLayout(/^(normal)?$/.test(word) ? 'split' : word, faces) : named;
}

/** Reads a Cockatrice card database, version 3 or 4. */
export function readCockatrice(xml: string): Contents {
  const root = parsed(xml.trimStart()).cockatrice_carddatabase;
  if (root === undefined) throw new Unreadable('it is XML, but not a Cockatrice card database.');
  const lists = listOf(isRow(root) ? root.cards : undefined).filter(isRow);
  const entries = lists.flatMap((list) => listOf(list.card)).map((card) => entryOf(isRow(card) ? card : {}));
  const backs = new Map(entries.filter((entry) => entry.isBack && entry.layout !== 'meld').map((entry) => [entry.name, entry]));
  const backOf = (entry: Entry): Entry | undefined => (entry.isBack ? undefined : entry.related.map((name) => backs.get(name)).find(Boolean));
  const joined = new Set(entries.map(backOf));
  const collector = new Collector();
  for (const entry of entries) {
    if (joined.has(entry)) continue;
    const back = backOf(entry);
    const faces = [...entry.faces, ...(back?.faces ?? [])];
    if (entry.token) collector.skip(entry.name, entry.token);
    else collector.add(magicCard(faces, layoutOf(entry.layout, faces, back !== undefined)), entry.name);
  }
  return collector.contents('Cockatrice', 'magic');
}
