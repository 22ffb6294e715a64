import type { Card, Face } from '../../core/card';
import type { Wording } from '../../core/lint';
import { hits, LONGEST_PASSAGE, LONGEST_TEXT, slice, split, trimmed, type Passage } from '../../core/lint-text';
import { rememberedLast } from '../../core/memo';
import { plain } from '../../core/text';

/**
 * One line of rules text, without its ability word, bullet or chapter number. The card's own name reads as a run of `~`,
 * and a quoted ability as a run of `_` (it is also an ability of its own).
 */
export interface Ability extends Passage {
  /** What its punctuation makes it, whatever was meant. A `part` is a mode, a chapter or a row of a table. */
  readonly shape: 'spell' | 'activated' | 'triggered' | 'static' | 'part';
  readonly host: Face;
  readonly granted: boolean;
  /** Something stands before it on its line: an ability word, or a keyword that may give it a meaning of its own. */
  readonly labelled: boolean;
  readonly cost?: Passage;
  /** What follows the cost; else the whole ability. */
  readonly effect: Passage;
}

export interface Sentence extends Passage {
  readonly ability: Ability;
}

interface Prepared {
  readonly abilities: readonly Ability[];
  readonly sentences: readonly Sentence[];
}

/** The ways in which a card speaks of itself, for use in a pattern. */
export const SELF = '(?:~+|this (?:creature|permanent|artifact|enchantment|land|card|token|vehicle|aura|equipment|planeswalker))';

const PART = /^(?:[•*-] +|•|[IVX]+(?:, [IVX]+)* ?-+ |\d+(?:-\d+|\+)? \| |(?:\+ )?(?:\{\w\})+ - (?=[A-Z])(?<=^\+.*|\{P\} - ))/;
const LABEL = /^(?!(?:when|whenever|at|if|choose|pay|tap)\b)[a-z~][\w~' ,!?.&-]{0,40}? -+ (?=\S)/i;

function isSpell(face: Face): boolean {
  return /\b(?:instant|sorcery)\b/i.test(face.typeLine);
}

function masked(face: Face): string {
  const blank = (filler: string) => (words: string) => filler.repeat(words.length);
  let text = plain(face.text)
    .replace(/\([^()\n]*\)/g, blank(' '))
    .replace(/CARDNAME/g, blank('~'));
  const name = plain(face.name);
  const shortName = /legendary/i.test(face.typeLine) ? name.split(/,| the | of /, 1)[0] : undefined;
  for (const own of [name, shortName]) {
    // A card named after a game word ("Exile") still uses that word as a verb.
    if (own) text = text.replaceAll(own, (words, at: number) => (isName(text, at, at + words.length) ? blank('~')(words) : words));
  }
  // A line that was only wrapped goes on in lower case.
  return text.replace(/(?<=[a-z,])\n(?=[a-z]+ [a-z])/g, ' ');
}

function isName(text: string, start: number, end: number): boolean {
  return !/\w/.test(text.charAt(start - 1)) && !/^(?:\w| (?:target|all|each|an?|up to) )/.test(text.slice(end, end + 8));
}

function abilityOf(line: Passage, host: Face, granted: boolean): Ability {
  const part = PART.exec(line.text)?.[0].length ?? 0;
  const label = LABEL.exec(line.text.slice(part))?.[0].length ?? 0;
  const words = trimmed(slice(line, part + label));
  const common = { ...words, host, granted, labelled: label > 0 };
  if (/^(?:when|whenever|at)\b/i.test(words.text) && part === 0) return { ...common, shape: 'triggered', effect: words };
  const colon = words.text.search(/[:.]/);
  if (words.text[colon] === ':') {
    return { ...common, shape: 'activated', cost: trimmed(slice(words, 0, colon)), effect: trimmed(slice(words, colon + 1)) };
  }
  return { ...common, shape: part > 0 ? 'part' : isSpell(host) && !granted ? 'spell' : 'static', effect: words };
}

function abilitiesOn(line: Passage, host: Face): Ability[] {
  const quoted = hits([line], /"([^"]*)"/).map((hit) => abilityOf(trimmed(hit.group(1)), host, true));
  const text = line.text.replace(/"([^"]*)"/g, (_, inner: string) => `"${inner.replace(/[^.]|\.(?!$)/g, '_')}"`);
  return [abilityOf({ ...line, text }, host, false), ...quoted.filter((ability) => ability.text.includes(' '))];
}

function linesOn(card: Card, host: Face, face: number): Passage[] {
  if (host.text.length > LONGEST_TEXT) return [];
  const whole = { card, face, start: 0, end: host.text.length, text: masked(host) };
  return split(whole, /\n/g).filter((line) => line.text.length <= LONGEST_PASSAGE);
}

const prepared = rememberedLast((card: Card): Prepared => {
  const abilities = card.faces.flatMap((host, face) => linesOn(card, host, face).flatMap((line) => abilitiesOn(line, host)));
  const sentences = abilities.flatMap((ability) => split(ability.effect, /(?<=\."?) /g).map((words) => ({ ...words, ability })));
  return { abilities, sentences };
});

export function abilitiesOf(wording: Wording, ...shapes: Ability['shape'][]): readonly Ability[] {
  const { abilities } = prepared(wording.card);
  return shapes.length === 0 ? abilities : abilities.filter((ability) => shapes.includes(ability.shape));
}

/** The sentences of every ability, costs left out. */
export function sentencesOf(wording: Wording): readonly Sentence[] {
  return prepared(wording.card).sentences;
}

/** All the rules text of a face, as one string. */
export function faceText(wording: Wording, face: number): string {
  return abilitiesOf(wording)
    .filter((ability) => ability.face === face)
    .map((ability) => ability.text)
    .join('\n');
}

/** Static lines with nothing before them, where a misworded trigger or activated ability ends up. */
export function bareStatics(wording: Wording): readonly Ability[] {
  return abilitiesOf(wording, 'static').filter((ability) => !ability.labelled);
}
