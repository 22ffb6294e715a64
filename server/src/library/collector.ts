import type { Card, Face, GameId, Keyword } from '../core/card';
import { Unreadable } from './errors';
import { lineOf } from './fields';
import type { Contents, Skipped } from './library';
import { checkCount, checkSize, LIMITS } from './limits';

const NAME_SHOWN = 80;

export const MIXED_GAMES = 'it mixes Magic and Yu-Gi-Oh! cards. Keep each game in a file of its own.';

/** What two printings of one card share. */
function rulesOf(card: Card): string {
  return JSON.stringify(card.faces.map(({ flavor, note, ...rules }) => rules));
}

function sizeOf(card: Card): number {
  let size = 0;
  for (const face of card.faces) for (const field in face) size += face[field as keyof Face]?.length ?? 0;
  return size;
}

/** What a database says of an entry beside the card itself. */
interface Listing {
  readonly passcodes?: readonly number[];
  readonly isPlaytest?: boolean;
}

/** Takes a database's entries one by one, so that every importer counts, limits and sets aside reprints alike. */
export class Collector {
  private readonly cards: Card[] = [];
  private readonly playtest = new Set<Card>();
  private readonly passcodes = new Map<number, string>();
  private readonly keywords: Keyword[] = [];
  private readonly skipped: Skipped[] = [];
  private readonly firstNamed = new Map<string, Card>();
  /** Only of cards whose name came more than once. */
  private readonly rules = new Set<string>();
  private size = 0;

  /** Says whether it was kept. `name` is for reporting an entry that did not make a card. */
  add(card: Card | undefined, name?: unknown, { passcodes = [], isPlaytest = false }: Listing = {}): boolean {
    if (!card) return this.skip(name, 'incomplete card');
    if (card.faces.every((face) => face.typeLine === '' && face.text === '')) return this.skip(card.name, 'name-only card');
    const size = sizeOf(card);
    checkCount(size, LIMITS.cardText, `characters in the card "${card.name.slice(0, NAME_SHOWN)}"`);
    for (const passcode of passcodes) if (passcode > 0) this.passcodes.set(passcode, card.name);
    if (this.isReprint(card)) return this.skip(card.name, 'reprint');
    checkSize((this.size += size), LIMITS.allText, 'the text of its cards');
    this.countEntry();
    this.cards.push(card);
    if (isPlaytest) this.playtest.add(card);
    return true;
  }

  define(keyword: Keyword): void {
    this.keywords.push(keyword);
  }

  /** Takes an entry of a designer's Magic set that goes in no deck. */
  setAside(faces: readonly Face[], kind: string): void {
    this.skip(faces[0]?.name, kind);
  }

  skip(name: unknown, kind: string): false {
    const number = this.countEntry();
    // A plain slice would keep the whole of an outsize name alive.
    this.skipped.push({ name: [...lineOf(name).slice(0, NAME_SHOWN)].join('') || `entry ${number}`, kind });
    return false;
  }

  contents(format: string, game: GameId): Contents {
    if (this.cards.some((card) => card.game !== game)) throw new Unreadable(MIXED_GAMES);
    const { playtest, passcodes, keywords, skipped } = this;
    return { format, game, cards: this.cards.filter((card) => !playtest.has(card)), playtest: [...playtest], passcodes, keywords, skipped };
  }

  private countEntry(): number {
    const count = this.cards.length + this.skipped.length + 1;
    checkCount(count, LIMITS.entries, 'entries');
    return count;
  }

  private isReprint(card: Card): boolean {
    const first = this.firstNamed.get(card.name);
    if (!first) {
      this.firstNamed.set(card.name, card);
      return false;
    }
    const rules = rulesOf(card);
    if (this.rules.add(rulesOf(first)).has(rules)) return true;
    this.rules.add(rules);
    return false;
  }
}
