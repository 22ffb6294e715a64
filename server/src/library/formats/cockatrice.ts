import type { Face, Layout } from '../../core/card';
import type { Bytes } from '../bytes';
import { Collector } from '../collector';
import { Unreadable } from '../errors';
import { lineOf, linesOf } from '../fields';
import type { Contents } from '../library';
import { checkSize, LIMITS } from '../limits';
import { halvesOf, likelyLayout, magicCard, namedLayout, tokenKind } from '../magic-card';
import { readXmlEntries, type XmlEntry } from './xml-entries';

const ROOT = 'cockatrice_carddatabase';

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

function entryOf(card: XmlEntry): Entry {
  // Version 3 has under <card> what version 4 has under <prop>.
  const field = (name: string): string => card.get(name)?.join('\n').trim() ?? '';
  const text = linesOf(field('text')).replace(/^(NA|N\/A)$/, '');
  const typeLine = lineOf(field('type') || field('maintype'));
  // Version 3 gives every card a loyalty of 0.
  const loyalty = /Planeswalker/.test(typeLine) ? field('loyalty') : field('loyalty').replace(/^0$/, '');
  const faces = halvesOf(
    {
      name: field('name'),
      cost: field('manacost'),
      typeLine,
      text: text.replace(OTHER_SIDE, ''),
      loyalty,
      defense: field('defense'),
      colors: field('colors') + field('color'),
      flavor: field('flavor'),
    },
    field('pt'),
  );
  return {
    name: lineOf(field('name')),
    faces,
    layout: field('layout'),
    isBack: field('side') === 'back',
    token: tokenKind(typeLine, /^(1|true)$/.test(field('token')) ? 'token' : ''),
    related: [OTHER_SIDE.exec(text)?.[1], ...(card.get('related') ?? [])].map(lineOf),
  };
}

/** Exporters call every two-sided card "transform", and leave the layout off split cards. */
function layoutOf(word: string, faces: readonly Face[], twoSided: boolean): Layout {
  const named = namedLayout(word);
  if (twoSided) return named === 'modal' || named === 'flip' ? named : likelyLayout('double-faced', faces);
  return named === 'other' ? likelyLayout(/^(normal)?$/.test(word) ? '' : word, faces) : named;
}

/** Reads a Cockatrice card database, version 3 or 4. */
export async function readCockatrice(bytes: Bytes): Promise<Contents> {
  const entries: Entry[] = [];
  let size = 0;
  const root = await readXmlEntries(bytes, [ROOT, 'cards', 'card'], 'prop', (card) => {
    const entry = entryOf(card);
    checkSize((size += JSON.stringify(entry).length), LIMITS.allText, 'the text of its cards');
    entries.push(entry);
  });
  if (root !== ROOT) throw new Unreadable('it is XML, but not a Cockatrice card database.');
  const backs = new Map(entries.filter((entry) => entry.isBack && entry.layout !== 'meld').map((entry) => [entry.name, entry]));
  const backOf = (entry: Entry): Entry | undefined =>
    entry.isBack ? undefined : entry.related.map((name) => backs.get(name)).find(Boolean);
  const joined = new Set(entries.map(backOf));
  const collector = new Collector();
  for (const entry of entries) {
    if (joined.has(entry)) continue;
    const back = backOf(entry);
    const faces = [...entry.faces, ...(back?.faces ?? [])];
    if (entry.token) collector.setAside(faces, entry.token);
    else collector.add(magicCard(faces, layoutOf(entry.layout, faces, back !== undefined)), entry.name);
  }
  return collector.contents('Cockatrice', 'magic');
}
