// The colon ends an effect's conditions, and the semicolon its costs and targets. Designers often swap them, or use commas.
import type { Edit, Slip } from '../../../core/correcting';
import type { Action } from '../../model';
import { speaksOfBattle } from '../syntax/nodes/conditions';
import { isSelf } from '../syntax/nodes/filters';
import { parsed } from '../syntax/parse';
import { hideNames } from './phrasings';
import { wordSet } from '../reach/words';
import { type Token, spelt, standsAt, tokensOf } from '../syntax/tokens';

const OPENS_HEAD = /^(?:if|when|whenever|once|twice|during|while|at the|each time|after|before|\( quick effect \)|flip) /;
/** Where a sentence's marks could be out of place. Few official sentences fit, which keeps reading them quick. */
const SUSPECT =
  /^[^:]*;|:.*:|;.*;|, you can [^:;]*\w:|^\W*(?:you can|tribute|discard|pay|banish|send|detach|target)[^:]*:|\btarget (?:\d|up to)[^;]*(?:,| and) [^;]*$|^[^:;]*, you (?:can|may) |^\W*(?:if|when) (?:this|the equipped) [^:;]*$|^[^;]*\byou can [^;]* to [^;]*$/i;

const STARTS_NO_CHAIN =
  / (?:would|instead|treat|used|also) |^(?:if|while|when) (?:you (?:control|have)|your opponent (?:controls|has)|there|all) .* summon this card /;

/** In "discard this card to draw 1 card", the "to" stands for a semicolon. */
const VERBS = wordSet(
  'add draw special send destroy banish return shuffle inflict gain negate set target equip attach place change make take',
);

const isWord = (token: Token | undefined): boolean => token?.text === 'to' || token?.text === 'and';
const isTyped = (token: Token | undefined): boolean => token?.text === ':' || token?.text === ';';

/** The indexes of the commas, colons and semicolons outside brackets, and of each "to" or "and" that leads to a verb. */
function marksIn(tokens: readonly Token[]): number[] {
  let depth = 0;
  return tokens.flatMap(({ text }, index) => {
    depth += text === '(' ? 1 : text === ')' ? -1 : 0;
    const leadsToVerb = (text === 'to' || (text === 'and' && tokens[index - 1]?.text !== ',')) && VERBS.has(tokens[index + 1]?.text ?? '');
    return depth === 0 && (leadsToVerb || [',', ':', ';'].includes(text)) ? [index] : [];
  });
}

/** Where a sentence is cut. -1: it has no such part. */
interface Cut {
  readonly colon: number;
  readonly semicolon: number;
}

/** What needs no chain tidies up or changes a card. These bring a player something, and always take one. */
const GAINS: readonly Action['do'][] = [
  'draw',
  'to-hand',
  'special-summon',
  'token',
  'set',
  'fusion-summon',
  'gain-lp',
  'send',
  'add-counters',
];

/** With no mark at all: an effect that is offered, one for a battle won, or one by which a card's own move or Summon brings something. */
function startsChain(head: string, rest: string): boolean {
  const [first] = parsed('Steps', rest) ?? [];
  if (!first || first.optional) return true;
  const items = parsed('Head', head) ?? [];
  if (items.some(({ word, happening }) => word !== 'each-time' && happening?.on === 'destroys')) return true;
  const isOwnEvent = items.some(
    ({ word, happening }) => word !== 'each-time' && happening && 'card' in happening && isSelf(happening.card),
  );
  const { action } = first;
  return isOwnEvent && (GAINS.includes(action.do) || ('cards' in action && 'min' in action.cards));
}

/** A loose "If this card was Summoned" is meant as a trigger as often as a condition. */
function mayMeanEvent(head: string): boolean {
  const [only, more] = parsed('Head', head) ?? [];
  return !more && !only?.happening && only?.condition?.if === 'matches' && only.condition.filter.some(({ is }) => is === 'summoned');
}

/** Whether each part reads as what the cut makes it, and each mark that the designer typed either cuts or joins two costs. */
function fits(tokens: readonly Token[], marks: readonly number[], { colon, semicolon }: Cut): boolean {
  const typed = marks.filter((mark) => isTyped(tokens[mark]));
  if (isWord(tokens[colon])) return false;
  const inSetup = (mark: number): boolean => mark > colon && mark < semicolon;
  if (typed.some((mark) => mark !== colon && mark !== semicolon && !inSetup(mark))) return false;
  const words = (from: number, to?: number): string =>
    spelt(tokens.slice(from, to))
      .replace(/ [:;] (?:then )?/g, ' , then ')
      .replace(/ then you can /, ' then ');
  if (colon >= 0 && !(OPENS_HEAD.test(words(0, colon)) && parsed('Head', words(0, colon)))) return false;
  if (tokens[colon]?.text === ',' && mayMeanEvent(words(0, colon))) return false;
  const rest = words(Math.max(colon, semicolon) + 1).replace(/^(?:then|and) /, '');
  if (!parsed('Steps', rest) && !/^(?:you can )?activate 1 of/.test(rest)) return false;
  if (semicolon < 0) return typed.length > 0 || (!STARTS_NO_CHAIN.test(words(0)) && startsChain(words(0, colon), rest));
  const setup = words(colon + 1, semicolon);
  // A comma or an "and" after a cost leaves it open whether that is a cost. One after a target does not.
  return (
    parsed('Setup', setup) !== undefined &&
    (![',', 'and'].includes(tokens[semicolon]?.text ?? '') || /(?:^|can |then |and |to )target [^,]*(?:, except [^,]*)?$/.test(setup))
  );
}

function editsFor(tokens: readonly Token[], marks: readonly number[], { colon, semicolon }: Cut, from: number): Edit[] {
  return marks.flatMap((mark): Edit[] => {
    const { text, start, end } = tokens[mark] as Token;
    if (isWord(tokens[mark]))
      return mark === semicolon ? [{ start: from + (tokens[mark - 1]?.end ?? start), end: from + end, read: ';' }] : [];
    const read = mark === colon ? ':' : mark === semicolon ? ';' : text === ',' ? ',' : ', then';
    const [next, after] = [tokens[mark + 1], tokens[mark + 2]];
    const joiner = read !== ',' && (next?.text === 'then' || next?.text === 'and') ? next : undefined;
    const offer = read === ', then' && next?.text === 'you' && after?.text === 'can' ? after : undefined;
    return read === text && !joiner ? [] : [{ start: from + start, end: from + ((offer ?? joiner)?.end ?? end), read }];
  });
}

const MOST_MARKS = 10;

export const punctuation: Slip = {
  reason: 'Conditions end with a colon, and costs and targets with a semicolon. The sentence reads in only this way.',
  mendings(card, within) {
    const text = within.text.replace(/\.\s*$/, '');
    // A card with no colon or semicolon at all may be worded as cards were before 2011, which say "select" for "target".
    if (!SUSPECT.test(text) || !/[:;]|\btarget \d/i.test(card.faces[within.face]?.text ?? '')) return [];
    const all = tokensOf(text, [card.name]);
    const tokens = all[0]?.text === '●' ? all.slice(1) : all;
    const marks = marksIn(tokens);
    if (marks.length > MOST_MARKS) return [];
    const places = [-1, ...marks];
    const mendings = places
      .flatMap((colon) =>
        places.filter((semicolon) => semicolon > colon || (semicolon < 0 && colon >= 0)).map((semicolon) => ({ colon, semicolon })),
      )
      .filter((cut) => fits(tokens, marks, cut))
      .map((cut) => editsFor(tokens, marks, cut, within.start));
    // If it reads as it is typed, its marks are not what stands in the way.
    return mendings.some((edits) => edits.length === 0) ? [] : mendings;
  },
};

export const quickMark: Slip = {
  reason: '“(Quick Effect)” stands before the colon.',
  mendings(card, within) {
    const text = within.text;
    const late = / ?\(Quick Effect\)(?= ?;)/i.exec(text);
    if (!late) return [];
    const colon = text.slice(0, late.index).indexOf(':');
    const at = within.start + (colon < 0 ? (/^(?:● *)?/.exec(text)?.[0].length ?? 0) : colon);
    const start = within.start + late.index;
    const moved = { start: at, end: at, read: colon < 0 ? '(Quick Effect): ' : ' (Quick Effect)' };
    return colon >= 0 || /^\W*you can/i.test(text) ? [[moved, { start, end: start + late[0].length, read: '' }]] : [];
  },
};

export const standingColon: Slip = {
  reason: 'A colon marks an effect that is activated. These words start no chain, so they take a comma.',
  mendings(card, within) {
    if (!/^[^:;]*[:;][^:;]*$/.test(hideNames(within.text, card))) return [];
    const tokens = tokensOf(within.text.replace(/\.\s*$/, ''), [card.name]).filter(({ text }) => text !== '●');
    const marks = tokens.filter(isTyped);
    const [mark] = marks;
    if (!mark || marks.length > 1) return [];
    const head = parsed('Head', spelt(tokens.slice(0, tokens.indexOf(mark))));
    const isState = head?.every(
      ({ condition, happening, periods, limit }) => condition && !happening && !periods && !limit && !speaksOfBattle(condition),
    );
    if (!isState && tokens.at(-1)?.text !== 'instead' && !standsAt(tokens, 0, ['if', 'you', 'activate', 'this'])) return [];
    const withComma = spelt(tokens.map((token) => (token === mark ? { ...token, text: ',' } : token)));
    const passives = isState || withComma.endsWith(' instead ') ? parsed('Passive', withComma) : undefined;
    const holds =
      passives?.every(({ form }) => form === 'continuous' || form === 'self-destruct') ??
      (withComma.startsWith('if you activate this ') && parsed('Riders', withComma));
    return holds ? [[{ start: within.start + mark.start, end: within.start + mark.end, read: ',' }]] : [];
  },
};
