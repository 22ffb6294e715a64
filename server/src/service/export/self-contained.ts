// A file that needs no other: the author's own text, and a copy of each card and definition that it takes from elsewhere.
import type { Card, Keyword } from '../../core/card';
import { listed } from '../../core/text';
import { fileOf, printCard, printKeyword } from '../../document';
import type { Table } from '../../scenario/result';
import { cardFindings } from '../check/cards';
import { profileOf } from '../check/scenarios';
import { Declined } from '../host';
import { STOCK } from '../project/card-text';
import { keywordsUsed } from '../project/keywords';
import { indentOf, shelfOf } from '../project/places';
import { analyse, type Analysis, type Scope, type Surroundings } from '../project/scope';
import { blocksOf, holds, linesOf, parseSource, type Source } from '../project/source';
import type { StackNode } from '../types';
import { pick, scenarioTree } from '../views/tree';
import { cardsAsked } from './cards-asked';
import type { SharedFile } from './link';

export interface SelfContained extends SharedFile {
  /** For people: what is missing from the copy, or plays otherwise in it. */
  readonly notes: readonly string[];
}

type Playable = Scope & { readonly table: Table };

const NAMED = 3;
const NO_LIBRARY: Surroundings = {
  settings: { libraries: [], rules: {}, problems: [] },
  eager: false,
  resolve: (_from, path) => path,
  official: () => Promise.resolve(undefined),
  fetch: (file) => Promise.resolve({ kind: 'error', message: `There is no ${file}.` }),
};

const gameLine = ({ game, profile }: Table): string => `game ${game.id}${profile === 'today' ? '' : ` ${profile}`}`;

/** The file as typed. Its `use` lines go, since they would name the author's folders and find nothing. */
function ownText(source: Source, { section }: Scope): string {
  const uses = new Set(blocksOf(section, 'use').map(({ line }) => line));
  const lines = linesOf(source).filter((_, line) => !uses.has(line));
  return lines.join('\n').replace(/^\ufeff/, '');
}

/** The code blocks of a Markdown file as one. Each may have rules of its own, so its scenarios state them. */
function joinedBlocks(scopes: readonly Playable[], first: Table): string[] {
  const blocks = scopes.flatMap(({ section, table }) =>
    section.document.blocks.flatMap((block) => {
      if (holds(block, 'game') || holds(block, 'rule') || holds(block, 'use')) return [];
      const [header = '', ...body] = block.lines;
      const stated = holds(block, 'scenario') && [
        ...(block.content.game || table.profile === first.profile ? [] : [`game ${table.game.id} ${table.profile}`]),
        ...Object.entries(table.overrides)
          .filter(([name]) => !block.content.rules.some((rule) => rule.name === name))
          .map(([name, on]) => `rule ${name}: ${on ? 'on' : 'off'}`),
      ];
      return [[block.above, header, ...(stated || []).map((line) => indentOf(block) + line), ...body].filter(Boolean).join('\n')];
    }),
  );
  return [gameLine(first), ...blocks];
}

/** Without the designer's notes, which the file never showed. Its wording is for its own file to answer for. */
function borrowed(card: Card, table: Table): string {
  const codes = new Set(cardFindings(card, table, profileOf(table).datedWording).map(({ code }) => code));
  const [front, ...others] = card.faces;
  const faces: Card['faces'] = [{ ...front, note: undefined }, ...others.map((face) => ({ ...face, note: undefined }))];
  return `${codes.size > 0 ? `# fizzle-ignore: ${[...codes].join(', ')}\n` : ''}${printCard({ ...card, faces })}`;
}

function copiesFor(scopes: readonly Playable[]): string[] {
  const ownCards = new Set(scopes.flatMap(({ section }) => section.cards()));
  const ownKeywords = new Set(scopes.flatMap(({ section }) => section.keywords));
  const copies = scopes.flatMap((scope) => {
    const { section, table } = scope;
    const asked = new Set(blocksOf(section, 'scenario').flatMap((block) => cardsAsked({ scope, table, block })));
    const cards = [...asked].filter((card) => !ownCards.has(card) && shelfOf(scope, card)?.file !== STOCK);
    const carried = [...section.cards(), ...cards];
    const given = new Set(carried.flatMap((card) => table.game.definitionsIn?.(card) ?? []).map(({ name }) => name));
    const isNeeded = ({ found, name, only }: Keyword): boolean =>
      !(found && given.has(name)) && (only === undefined || carried.some((card) => only.includes(card.name)));
    const keywords = keywordsUsed(carried, table.keywords).filter((keyword) => !ownKeywords.has(keyword) && isNeeded(keyword));
    return [...keywords.map(printKeyword), ...cards.map((card) => borrowed(card, table))];
  });
  return [...new Set(copies)];
}

const told = (nodes: readonly StackNode[]): unknown[] =>
  nodes.map(({ kind, label, outcome, children }) => [kind, label, outcome, told(children)]);

/** Each scenario's title, with all that its Stack view shows. */
function playings(analysis: Analysis): (readonly [title: string, playing: string])[] {
  return pick(analysis, {})
    .map((picked) => scenarioTree(picked))
    .map(({ title, verdict, children }) => [title, JSON.stringify([title, verdict, told(children)])]);
}

function nameOf(file: string): string {
  const stem = /([^/\\:]*?)(?:\.[\w-]+)?$/.exec(file)?.[1] ?? '';
  return `${(file.includes(':/') ? decodeURIComponent(stem) : stem) || 'Shared'}.fizzle`;
}

/** The copy is played as by someone who has no library, and any difference is noted. */
export async function selfContained(analysis: Analysis): Promise<SelfContained> {
  const { source } = analysis;
  const playable = analysis.scopes.filter((scope): scope is Playable => scope.table !== undefined);
  const [first] = playable;
  if (!first) throw new Declined('Say which game this file is for: start it with “game magic” or “game yugioh”.');
  const scopes = playable.filter(({ table }) => table.game === first.table.game);
  const own = source.format === 'markdown' ? joinedBlocks(scopes, first.table) : [ownText(source, first)];
  const copies = copiesFor(scopes);
  const text = fileOf([...own, ...(copies.length > 0 ? ['# Copied in, so that this file needs no other.', ...copies] : [])]);
  const name = nameOf(source.file);

  const kept = new Set(playings(await analyse(parseSource(name, text, 'fizzle'), NO_LIBRARY)).map(([, playing]) => playing));
  const changed = playings({ ...analysis, scopes }).flatMap(([title, playing]) => (kept.has(playing) ? [] : [`“${title}”`]));
  const titles = changed.length > NAMED ? [...changed.slice(0, NAMED), `${changed.length - NAMED} more`] : changed;
  const notes = [
    ...analysis.problems,
    ...scopes.flatMap(({ faults }) => [...faults.values()].map(({ message }) => `Some cards may be missing from the copy. ${message}`)),
    ...(scopes.length < playable.length ? ['A shared file is for one game, so the code blocks of the other game are left out.'] : []),
    ...(titles.length > 0
      ? [`In the copy, ${listed(titles)} would not play as here. Write what it needs into this file, and share again.`]
      : []),
  ];
  return { name, text, notes };
}
