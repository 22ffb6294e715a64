import { distance } from 'fastest-levenshtein';
import type { GameId } from '../core/card';
import { REFUSAL_CODES, type Finding } from '../core/finding';
import type { Outcome } from '../core/matcher';
import { STEPS } from '../core/move';
import type { Span } from '../core/place';
import { ruleNames } from '../core/profile';
import { listed } from '../core/text';
import { rewrite, syntaxError } from './fault';
import { ZONE_WORDS } from './vocabulary';

const SLOTS = {
  card: "a card's name in square brackets",
  player: 'a player (A or B)',
  number: 'a number',
  zone: 'a zone, such as “hand” or “graveyard”',
  step: 'a step or phase, such as “main phase 2”',
  code: 'the reason for the refusal, such as “wrong-timing”',
  game: 'the game, “magic” or “yugioh”',
  rule: "a rule's name",
  path: "a file's path in quotation marks",
  cost: 'a mana cost',
  title: 'a name',
  label: 'a label of your own',
  counter: 'a kind of counter, such as “charge counters”',
  keyword: 'a keyword',
  type: 'a type, such as “Zombie”',
  answer: 'a one-word or quoted answer',
} as const;

export type Slot = keyof typeof SLOTS;

/** What could stand at some point of a line. */
export interface Expected {
  /** The language's own words and phrases. */
  readonly words: readonly string[];
  readonly slots: readonly Slot[];
  /** The line could end there. */
  readonly end: boolean;
}

export function expectedOf({ expected: expectations, offset, end }: Outcome): Expected {
  const words = expectations.flatMap((each) => (each.type === 'literal' && /^[a-z]/i.test(each.text) ? [each.text] : []));
  const slots = expectations.flatMap((each) => (each.type === 'other' && each.description in SLOTS ? [each.description as Slot] : []));
  return { words: [...new Set(words)], slots: [...new Set(slots)], end: end === offset };
}

/** The words that fill a slot, where they are a closed list. */
export function slotWords(slot: Slot, game: GameId | undefined): readonly string[] {
  if (slot === 'game') return ['magic', 'yugioh'];
  if (slot === 'player') return ['A', 'B'];
  if (slot === 'code') return REFUSAL_CODES;
  if (!game) return [];
  if (slot === 'step') return STEPS[game];
  if (slot === 'rule') return ruleNames(game);
  return slot === 'zone' ? Object.values(ZONE_WORDS[game]) : [];
}

const SHOWN_WORDS = 4;

function describe({ words, slots, end }: Expected): string {
  const quoted = words.slice(0, SHOWN_WORDS).map((word) => `“${word}”`);
  const some = words.length > SHOWN_WORDS ? [`words such as ${listed(quoted, 'or')}`] : quoted;
  const choices = [...slots.map((slot) => SLOTS[slot]), ...some, ...(end ? ['the end of the line'] : [])];
  return choices.length > 2 ? `${choices.slice(0, -1).join('; ')}; or ${choices.at(-1)}` : choices.join(', or ');
}

/** The phrase that the text at the fault is a slip for, with how many characters of it stand in the way. */
function nearMiss(rest: string, phrases: readonly string[]): { phrase: string; length: number } | undefined {
  const scored = phrases.map((phrase) => {
    const typed = rest
      .split(' ')
      .slice(0, phrase.split(' ').length)
      .join(' ')
      .replace(/[:,)].*/, '');
    return { phrase, length: typed.length, off: distance(typed.toLowerCase(), phrase.toLowerCase()) };
  });
  const close = scored.filter(({ phrase, off }) => off > 0 && off <= Math.min(3, Math.ceil(phrase.length / 3)) && phrase.length > 2);
  return close.sort((a, b) => a.off - b.off)[0];
}

export interface Failure {
  /** The line as the grammar saw it, and how far the grammar got. */
  readonly text: string;
  readonly offset: number;
  readonly expected: Expected;
  readonly game: GameId | undefined;
  spanOf(range: { start: number; end: number }): Span;
}

const AFTER_A_NAME =
  / (?:targeting|paying|tributing|discarding|sacrificing|banishing|using|choosing|with|for|to|resolves|fizzles|is|in|on|has)\b|,| \(|$/;

/** Says in plain words what would have fitted where a line stopped making sense. */
export function explainFailure({ text, offset, expected, game, spanOf }: Failure): Finding {
  const before = text.slice(0, offset).trim();
  const rest = text.slice(offset).trimStart();
  const start = text.length - rest.length;
  const over = (length: number): Span => spanOf({ start, end: start + length });
  const fits = describe(expected) || 'a space';
  if (rest === '') return syntaxError(spanOf({ start: 0, end: text.length }), `This line stops too soon. Go on with ${fits}.`);

  const wantsCard = expected.slots.includes('card');
  if (wantsCard && rest.startsWith('[')) {
    return syntaxError(
      over(rest.length),
      "A card's name goes between a pair of square brackets, as in [Pale Jester]. Check the brackets here.",
    );
  }
  const slip = nearMiss(rest, [...expected.words, ...expected.slots.flatMap((slot) => slotWords(slot, game))]);
  if (slip) {
    const message = `Fizzle does not know “${rest.slice(0, slip.length)}” here. Did you mean “${slip.phrase}”?`;
    return syntaxError(over(slip.length), message, [rewrite(over(slip.length), slip.phrase)]);
  }
  const bare = rest.slice(0, rest.search(AFTER_A_NAME));
  if (wantsCard && expected.words.length <= 1 && /^[\p{L}\d][^[\]]*$/u.test(bare)) {
    const message = `A card's name goes in square brackets: write [${bare}].`;
    return syntaxError(over(bare.length), message, [rewrite(over(bare.length), `[${bare}]`)]);
  }
  const stray = rest.split(' ')[0] ?? rest;
  const lead = before === '' ? 'A line here starts with' : `After “${before.length > 60 ? `…${before.slice(-60)}` : before}” comes`;
  return syntaxError(over(stray.length), `“${stray.slice(0, 40)}” does not fit here. ${lead} ${fits}.`);
}
