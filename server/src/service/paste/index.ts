// Cards as people post them, in a chat, a forum or a card maker's boxes, written as `.fizzle` blocks.
import type { Card, GameId } from '../../core/card';
import { LIMITS, printCard } from '../../document';
import { figure } from '../../document/limits';
import { magicCard, magicFace } from '../../library/magic-card';
import { yugiohCard } from '../../library/yugioh-card';
import { Declined } from '../host';
import { splitLines } from '../project/source';
import { type Field, likelyGame, namePieces, type Piece, piecesOf } from './pieces';

export interface PastedCard {
  readonly name: string;
  readonly typeLine: string;
  /** What the text lacked and Fizzle filled in: "a name", "a type line". The block says so in a comment. */
  readonly guessed: readonly string[];
  /** Its `card` block, with no line break at the end. */
  readonly block: string;
}

export interface Pasted {
  readonly game: GameId;
  readonly cards: readonly PastedCard[];
}

const PASTE_LIMIT = 200_000;
const UNNAMED = 'My Card';

/** Whether a line that could be a name is one: a cost or a type line comes next. */
function isHeading(pieces: readonly Piece[], at: number): boolean {
  const next = pieces.slice(at + 1, at + 4).find(({ field }) => field !== 'gap');
  return next?.field === 'type' || next?.field === 'cost';
}

/** Each card's pieces. One starts at a name, once the card before has more than its heading. */
function grouped(pieces: readonly Piece[], game: GameId): Piece[][] {
  const cards: Piece[][] = [];
  pieces.forEach((piece, at) => {
    if (piece.field === 'gap') return;
    const current = cards.at(-1);
    const hasBody = current?.some(({ field }) => field === 'text' || field === 'power');
    const isName = piece.field === 'short' && (!current || (hasBody && isHeading(pieces, at)));
    if (isName) cards.push(namePieces(piece.value, game));
    else if (!current || (piece.field === 'name' && current.some(({ field }) => field === 'name'))) cards.push([piece]);
    // Between the lines of a monster's type, a lone word such as "Insect" is one of them.
    else if (piece.field === 'short' && game === 'yugioh' && !hasBody && /^[\p{L} -]+$/u.test(piece.value))
      current.push({ ...piece, field: 'type' });
    else current.push(piece.field === 'short' ? { ...piece, field: 'text' } : piece);
  });
  return cards;
}

function likelyType(game: GameId, text: string, hasNumbers: boolean): string {
  if (game === 'yugioh') {
    const isMonster =
      hasNumbers ||
      /this card (is|was) [\w -]*(Summoned|Tributed|sent|destroyed)|Summon this card|this card (attacks|battles|gains)/i.test(text);
    return isMonster ? 'Level 4 LIGHT Warrior Effect Monster' : 'Normal Spell';
  }
  if (hasNumbers || /this creature|(~|CARDNAME) (dies|attacks|blocks)/i.test(text)) return 'Creature';
  if (/^Enchant /m.test(text)) return 'Enchantment — Aura';
  if (/^Equip /m.test(text)) return 'Artifact — Equipment';
  if (/this artifact|\{T\}/i.test(text)) return 'Artifact';
  return /^(When|At the beginning)|this enchantment/im.test(text) ? 'Enchantment' : 'Instant';
}

function joinedTypes(game: GameId, parts: readonly string[]): string {
  if (game === 'magic') return parts.join(parts.some((part) => /[—–-]/.test(part)) ? ' ' : ' — ');
  const words = parts.join(' ').replace(/[[\]/|]| - /g, ' ');
  const isMonster = /\b(Level|Rank|Link)[ -]?\d/i.test(words) && !/\bMonster\b/i.test(words);
  return `${words}${isMonster ? ' Monster' : ''}`.replace(/\s+/g, ' ').trim();
}

function cardOf(game: GameId, pieces: readonly Piece[], unnamed: string): PastedCard | undefined {
  const all = (wanted: Field): string[] => pieces.flatMap(({ field, value }) => (field === wanted ? [value] : []));
  const one = (field: Field): string | undefined => all(field)[0];
  const text = all('text').join('\n');
  const given = joinedTypes(game, all('type'));
  if (text === '' && given === '') return undefined;
  const name = one('name') || unnamed;
  const typeLine = given || likelyType(game, text, one('power') !== undefined);
  const isCreature = game === 'magic' ? /\bCreature\b/i.test(typeLine) : /\bMonster\b/i.test(typeLine);
  const size = isCreature && one('power') === undefined ? (game === 'magic' ? '2' : '1000') : undefined;
  const [power, toughness, flavor] = [one('power') ?? size, one('toughness') ?? size, all('flavor').join('\n')];
  const card: Card | undefined =
    game === 'magic'
      ? magicCard([
          magicFace({
            name,
            typeLine,
            text,
            flavor,
            power,
            toughness,
            cost: one('cost'),
            loyalty: one('loyalty'),
            defense: one('defense'),
          }),
        ])
      : yugiohCard({ name, typeLine, text, flavor, atk: power, def: toughness, scale: one('scale') });
  const guessed = [
    ...(one('name') ? [] : ['a name']),
    ...(given ? [] : ['a type line']),
    ...(size ? [game === 'magic' ? 'power and toughness' : 'ATK and DEF'] : []),
  ];
  const remark = guessed.length > 0 ? `# Filled in by Fizzle, for you to correct: ${guessed.join(', ')}.\n` : '';
  return card && { name, typeLine, guessed, block: remark + printCard(card) };
}

/** Without `game`, it is told from the words. */
export function pastedCards(text: string, game: GameId = likelyGame(text) ?? 'magic'): Pasted {
  const lines = splitLines(text);
  if (text.length > PASTE_LIMIT || lines.some((line) => line.length > LIMITS.lineCharacters)) {
    const most = `${figure(PASTE_LIMIT)} characters, and ${figure(LIMITS.lineCharacters)} in a line`;
    throw new Declined(`That is too much to paste: the most is ${most}. Open a whole set from its file instead.`);
  }
  const pieces = lines.flatMap((line) => piecesOf(line.replace(/^card (?=\[)/i, ''), game));
  const cards = grouped(pieces, game).flatMap(
    (group, index) => cardOf(game, group, index === 0 ? UNNAMED : `${UNNAMED} ${index + 1}`) ?? [],
  );
  return { game, cards };
}
