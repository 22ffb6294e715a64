import type { Card, Keyword } from '../../core/card';
import type { Finding } from '../../core/finding';
import type { Game } from '../../core/game';
import { isCardWords } from '../../core/place';
import type { Reading } from '../../core/reading';
import type { Table } from '../../scenario/result';
import { meanTheSame } from '../project/keywords';
import { nameOf } from '../project/places';
import { internalError } from './internal';
import { ownCorrections, readAsFinding, unreadFinding } from './unread';

interface Read {
  keywords: readonly Keyword[];
  readonly reading: Reading;
  /** Under today's wording and under dated wording, once asked for. */
  findings?: Readonly<Record<'today' | 'dated', readonly Finding[]>>;
}

const reads = new WeakMap<Card, Read>();

function readSafely(card: Card, { game, keywords }: Table): Reading {
  try {
    return game.read(card, keywords);
  } catch (error) {
    return { playable: false, abilities: [], unread: [], problems: [internalError(error, nameOf(card), 'reading this card')] };
  }
}

function readOf(card: Card, table: Table): Read {
  const known = reads.get(card);
  const stands = known && (known.keywords === table.keywords || meanTheSame([card], known.keywords, table.keywords));
  const read = stands ? known : { keywords: table.keywords, reading: readSafely(card, table) };
  read.keywords = table.keywords;
  if (read !== known) reads.set(card, read);
  return read;
}

export function readingOf(card: Card, table: Table): Reading {
  return readOf(card, table).reading;
}

/** Advice on replaced words would be about words that are not read, and its fix could undo a `read` line. */
function isMoot({ at, severity, fixes = [] }: Finding, { corrections = [] }: Reading): boolean {
  const places = [at, ...fixes.flatMap(({ edits }) => edits.map((edit) => edit.at))].filter(isCardWords);
  return corrections.some(
    ({ face, start, end, reason }) =>
      (reason === undefined || severity === 'information') &&
      places.some((words) => !words.field && words.face === face && words.start < end && start < words.end),
  );
}

function findingsOf(card: Card, game: Game, { reading, keywords }: Read): NonNullable<Read['findings']> {
  const today = [
    ...reading.problems.map((problem) => ({ card: card.name, ...problem })),
    ...reading.unread.map((unread) => unreadFinding(card, unread)),
    ...ownCorrections(reading).map((correction) => readAsFinding(card, correction)),
  ];
  const dated = [...today];
  const wording = { card, reading, keywords };
  for (const rule of game.wordingRules) {
    let found: Finding[];
    try {
      const remarks = rule.check(wording);
      if (remarks.length === 0) continue;
      found = remarks
        .map((remark) => ({ ...remark, code: rule.code, severity: remark.severity ?? rule.severity, card: card.name }))
        .filter((finding) => !isMoot(finding, reading));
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
