import type { Card, Keyword } from '../../core/card';
import type { Finding } from '../../core/finding';
import type { Game } from '../../core/game';
import { wordsAt } from '../../core/place';
import type { Reading, Unread } from '../../core/reading';
import type { Table } from '../../scenario/result';
import { meanTheSame } from '../project/keywords';
import { nameOf } from '../project/places';
import { internalError } from './internal';

interface Read {
  keywords: readonly Keyword[];
  readonly reading: Reading;
  /** Under today's wording and under dated wording, once asked for. */
  findings?: Readonly<Record<'today' | 'dated', readonly Finding[]>>;
}

const reads = new WeakMap<Card, Read>();
const QUOTED_LENGTH = 80;

function readSafely(card: Card, { game, keywords }: Table): Reading {
  try {
    return game.read(card, keywords);
  } catch (error) {
    return { playable: false, abilities: [], unread: [], problems: [internalError(error, nameOf(card), 'reading this card')] };
  }
}

function readOf(card: Card, table: Table): Read {
  const known = reads.get(card);
  const stands = known && meanTheSame([card], known.keywords, table.keywords);
  const read = stands ? known : { keywords: table.keywords, reading: readSafely(card, table) };
  read.keywords = table.keywords;
  if (read !== known) reads.set(card, read);
  return read;
}

export function readingOf(card: Card, table: Table): Reading {
  return readOf(card, table).reading;
}

function unreadFinding(card: Card, { face, words, suggestion }: Unread): Finding {
  const at = { card, face, start: words.start, end: words.end };
  const text = wordsAt(at).replace(/\s+/g, ' ');
  const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  const advice = suggestion === undefined ? '' : ` If you meant “${suggestion}”, Fizzle knows that wording.`;
  return {
    code: 'unread-text',
    severity: 'warning',
    at,
    card: card.name,
    message:
      `Fizzle does not understand “${quoted}” here. The card may well be right; ` +
      `a scenario in which this ability matters is marked unknown.${advice}`,
    fixes: suggestion === undefined ? [] : [{ title: `Write “${suggestion}”`, safe: false, edits: [{ at, text: suggestion }] }],
  };
}

function findingsOf(card: Card, game: Game, { reading, keywords }: Read): NonNullable<Read['findings']> {
  const today = [
    ...reading.problems.map((problem) => ({ card: card.name, ...problem })),
    ...reading.unread.map((unread) => unreadFinding(card, unread)),
  ];
  const dated = [...today];
  for (const rule of game.wordingRules) {
    let found: Finding[];
    try {
      found = rule
        .check({ card, reading, keywords })
        .map((remark) => ({ ...remark, code: rule.code, severity: remark.severity ?? rule.severity, card: card.name }));
    } catch (error) {
      found = [{ ...internalError(error, nameOf(card), `checking this card for ${rule.code}`), card: card.name }];
    }
    today.push(...found);
    if (!rule.dated) dated.push(...found);
  }
  return { today, dated };
}

/** What Fizzle could not read in a card, and what the wording rules say of it. */
export function cardFindings(card: Card, table: Table, datedWording: boolean): readonly Finding[] {
  const read = readOf(card, table);
  read.findings ??= findingsOf(card, table.game, read);
  return read.findings[datedWording ? 'dated' : 'today'];
}
