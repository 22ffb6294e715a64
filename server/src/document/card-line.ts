// Tells what one line of a card's body holds.
import type { Face, GameId, Layout } from '../core/card';
import type { Span } from '../core/place';
import { plain } from '../core/text';
import { commentStart, trimmedSpan } from './line';
import { isReadLine } from './read-line';

type Numbers = { -readonly [Field in 'power' | 'toughness' | 'loyalty' | 'defense' | 'scale']?: Face[Field] };

export type BodyLine = { readonly span: Span } & (
  | { readonly kind: 'type' | 'text' | 'pendulum' | 'flavor' | 'note' | 'color' | 'read' }
  | { readonly kind: 'numbers'; readonly values: Numbers }
  | { readonly kind: 'divider' | 'layout'; readonly layout: Layout }
);

export interface BodyState {
  /** The face has its type line. */
  readonly typed: boolean;
  /** The face's latest line of rules text. */
  readonly previous?: string;
}

export const COLOR_WORDS = new Map([
  ['white', 'W'],
  ['blue', 'U'],
  ['black', 'B'],
  ['red', 'R'],
  ['green', 'G'],
  ['colorless', ''],
]);

const SIZE = String.raw`[\d*X?+\-.½∞²]+`;
const POINTS = String.raw`[\d,]+|[?X]+0*`;
const pattern = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'i');

const NUMBERS: Readonly<Record<GameId, readonly RegExp[]>> = {
  magic: [
    pattern(`(?:P/T:? ?)?(?<power>${SIZE}) ?/ ?(?<toughness>${SIZE})`),
    pattern(String.raw`(?:starting )?loyalty:? ?(?<loyalty>[\dd*X+]+)`),
    pattern(String.raw`defen[sc]e:? ?(?<defense>[\d*X]+)`),
  ],
  yugioh: [
    pattern(`(?:ATK/DEF:? ?)?(?<power>${POINTS}) ?/ ?(?<toughness>${POINTS})`),
    pattern(`ATK ?[:/]? ?(?<power>${POINTS})(?: ?[/,|]? ?(?:DEF ?[:/]? ?(?<toughness>${POINTS})|LINK ?[-:/]? ?\\d+))?`),
    pattern(`(?<power>${POINTS}) ?ATK(?: ?[/,|]? ?(?<toughness>${POINTS}) ?DEF)?`),
    pattern(`DEF ?[:/]? ?(?<toughness>${POINTS})`),
    pattern(String.raw`(?:pendulum )?scale:? ?(?<scale>\d+(?:/\d+)?|\?)`),
  ],
};

const LAYOUTS: readonly Layout[] = ['transform', 'modal', 'split', 'adventure', 'prepare', 'flip', 'other'];
const layoutOf = (word: string): Layout | undefined => LAYOUTS.find((layout) => layout === word.toLowerCase());

/** A power and toughness under a heading such as "LEVEL 2-4" is part of the rules text. */
const BAND = /^(level|station) \d/i;

function numbersIn(text: string, game: GameId): Numbers | undefined {
  const groups = NUMBERS[game].map((form) => form.exec(text)?.groups).find(Boolean);
  if (!groups) return undefined;
  const given = Object.entries<string | undefined>(groups).flatMap(([field, value]) => (value ? [[field, value.replaceAll(',', '')]] : []));
  return Object.fromEntries(given) as Numbers;
}

/** A line that names its own field. Fields that could also open a wrapped line of rules text count only before the text. */
function labelled(raw: string, line: number, game: GameId, { typed, previous }: BodyState): BodyLine | undefined {
  const found = /^ *([a-z ]+?) ?:/i.exec(plain(raw));
  if (!found) return undefined;
  const label = found[1]?.toLowerCase() ?? '';
  const span = trimmedSpan(raw, line, raw.length, found[0].length);
  const value = raw.slice(span.start, span.end);
  if (/^flavou?r( text)?$/.test(label)) return { kind: 'flavor', span };
  if (label === 'note' || label === 'text') return { kind: label, span };
  if (game === 'yugioh' && /^pendulum( effect)?$/.test(label)) return { kind: 'pendulum', span };
  if (game === 'magic' && /^colou?r( indicator)?$/.test(label)) return { kind: 'color', span };
  if (label === 'type' && !typed) return { kind: 'type', span };
  if (previous !== undefined) return undefined;
  if (/^(power|toughness|loyalty|defense|scale)$/.test(label)) return { kind: 'numbers', values: { [label]: value }, span };
  const layout = label === 'layout' ? layoutOf(value) : undefined;
  return layout && { kind: 'layout', layout, span };
}

export function classify(raw: string, line: number, game: GameId, state: BodyState): BodyLine {
  const span = trimmedSpan(raw, line, commentStart(raw));
  if (isReadLine(raw)) return { kind: 'read', span };
  const text = plain(raw).slice(span.start, span.end).replace(/ +/g, ' ');
  const layout = game === 'magic' && text.startsWith('//') ? layoutOf(text.slice(2).trim() || 'transform') : undefined;
  if (layout) return { kind: 'divider', layout, span };
  const values = game === 'magic' && BAND.test(state.previous ?? '') ? undefined : numbersIn(text, game);
  if (values) return { kind: 'numbers', values, span };
  return labelled(raw, line, game, state) ?? (state.typed ? { kind: 'text', span: trimmedSpan(raw, line) } : { kind: 'type', span });
}
