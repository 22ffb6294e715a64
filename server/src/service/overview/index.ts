// A set's first page: how much of it plays, its timing risks, its mechanics, and what to do next.
import type { Card, GameId } from '../../core/card';
import { isReadLine } from '../../core/teaching';
import type { Table } from '../../scenario';
import { readingOf } from '../check/cards';
import { faultsIn } from '../check/definitions';
import { ownCorrections } from '../check/unread';
import { Declined } from '../host';
import { keywordsUsed } from '../project/keywords';
import type { Analysis, Scope } from '../project/scope';
import { blocksOf } from '../project/source';
import { type Entry, stepsFor } from './steps';
import type { Mechanic, Overview, Risk } from './types';

/** The wording rules that are about when something happens. */
// prettier-ignore
const TIMING_RULES: Readonly<Record<GameId, readonly string[]>> = {
  magic: [
    'rider-lost-on-fizzle', 'reflexive-target', 'two-trigger-exile', 'intervening-if-position', 'enters-trigger-vs-with',
    'as-vs-when-enters', 'trigger-as-replacement', 'vague-phase-trigger', 'targeted-mana',
  ],
  yugioh: [
    'when-can-never-fire', 'when-can-miss', 'negate-too-slow', 'missing-quick-effect', 'damage-step-unreachable', 'no-colon-no-chain',
    'self-removal-continuous', 'send-discard-destroy',
  ],
};

/** A file's own cards. One that has none, and only uses others, stands for those. */
function cardsOf(scopes: readonly Scope[]): { card: Card; line: number; table: Table }[] {
  const each = (cardsIn: (scope: Scope) => { card: Card; line: number }[]): ReturnType<typeof cardsOf> =>
    scopes.flatMap((scope) => {
      const { table, section } = scope;
      return table ? cardsIn(scope).map(({ card, line }) => ({ card, table, line: section.line + line })) : [];
    });
  const own = each(({ section }) => blocksOf(section, 'card').map(({ content, line }) => ({ card: content.card, line })));
  if (own.length > 0) return own;
  const used = each(({ section, set }) => {
    const line = blocksOf(section, 'use')[0]?.line ?? 0;
    return set.flatMap((shelf) => shelf.cards()).map((card) => ({ card, line }));
  });
  return [...new Map(used.map((entry) => [entry.card, entry])).values()];
}

function risksIn(entries: readonly Entry[], { game, keywords }: Table): Risk[] {
  const rules = TIMING_RULES[game.id].flatMap((code) => game.wordingRules.find((rule) => rule.code === code) ?? []);
  return rules.flatMap((rule) => {
    const cards = entries.filter(({ card, reading }) => rule.check({ card, reading, keywords }).length > 0);
    return cards.length > 0
      ? { title: rule.title, explanation: rule.explanation, cards: cards.map(({ name, line }) => ({ name, line })) }
      : [];
  });
}

function mechanicsIn(entries: readonly Entry[], scopes: readonly Scope[], table: Table): Mechanic[] {
  const written = new Map(
    scopes.flatMap(({ section }) =>
      blocksOf(section, 'keyword').map(({ content, line }) => [content.keyword, section.line + line] as const),
    ),
  );
  const definitions = table.keywords.filter((each) => !isReadLine(each) && each.defines !== 'subtype');
  const used = entries.map(({ card, line }) => ({ line, uses: new Set(keywordsUsed([card], definitions)) }));
  const mechanics = definitions.flatMap((definition): Mechanic[] => {
    const users = used.filter(({ uses }) => uses.has(definition));
    const line = written.get(definition) ?? users[0]?.line;
    if (line === undefined || definition.defines === 'reading') return [];
    const { text, unread } = faultsIn(definition, table);
    const words = unread[0] && text.slice(unread[0].words.start, unread[0].words.end);
    return [{ name: definition.name, kind: definition.defines ?? 'keyword', cards: users.length, unread: words, line }];
  });
  // Of two definitions with one name, the earlier counts.
  const firsts = new Map(mechanics.toReversed().map((mechanic) => [`${mechanic.kind} ${mechanic.name}`, mechanic]));
  return [...firsts.values()].reverse().sort((one, other) => other.cards - one.cards);
}

/** Yields after each card, so that it can be paused. */
export function* overviewOf({ scopes }: Analysis): Generator<undefined, Overview> {
  const all = cardsOf(scopes);
  const table = all[0]?.table;
  if (!table) throw new Declined('This file has no cards yet. Paste one in, or add a “use” line for your set.');
  const entries: Entry[] = [];
  for (const { card, line, table: own } of all.filter((each) => each.table.game === table.game)) {
    entries.push({ card, name: card.name, line, reading: readingOf(card, own) });
    yield undefined;
  }
  const playable = entries.filter(({ reading }) => reading.playable);
  return {
    game: table.game.id,
    cards: entries.length,
    playable: playable.length,
    corrected: playable.filter(({ reading }) => ownCorrections(reading).length > 0).length,
    risks: risksIn(entries, table),
    mechanics: mechanicsIn(entries, scopes, table),
    steps: stepsFor(entries),
  };
}
