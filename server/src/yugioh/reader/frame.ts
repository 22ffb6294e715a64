import type { Range } from '../../core/place';
import type { Frame, Part } from '../../core/reading';
import { type Body, type Effect, mayBeFollowed } from '../model';
import { type Entry, isEffect, isSound } from './lower/entry';
import { type Passage, sentencesIn } from './syntax/outline';
import { type Sentence, speltIn } from './syntax/sentences';
import { canBeFollowed } from './syntax/gist';
import { type Token, rangeOf, spelt, standsAt, tokenAt } from './syntax/tokens';

const CONJUNCTIONS = ['and if you do', 'and if it does', 'also , after that', 'also', 'then', 'but'].map((words) => words.split(' '));
const BEFORE_TARGETING = new Set(['', 'can', 'then', 'by', 'to', 'and', ',', 'also', 'must', 'or']);
const YOU_CAN = ['you', 'can'];
const AFTER_COST = [',', 'then', 'and', 'to', 'by'];
const TRIGGER_WORDS = ['when', 'whenever', 'if', 'each', 'at'];

/** Adds the part that those tokens make up, if there are any. */
function addPart(parts: Part[], role: Part['role'], tokens: readonly Range[], from = 0, to = tokens.length): void {
  if (to > from) parts.push({ role, start: (tokens[from] as Range).start, end: (tokens[to - 1] as Range).end });
}

function addConjunctions(parts: Part[], tokens: readonly Token[]): void {
  for (let index = 0; index < tokens.length; index++) {
    if (index > 0 && (tokens[index - 1] as Token).text !== ',') continue;
    const length = conjunctionAt(tokens, index);
    addPart(parts, 'conjunction', tokens, index, index + length);
    index += length;
  }
}

/** How many tokens the conjunction there has, or 0. */
function conjunctionAt(tokens: readonly Token[], index: number): number {
  for (const words of CONJUNCTIONS) if (standsAt(tokens, index, words)) return words.length;
  return 0;
}

/** "Target" as a verb: not "that target", "cannot target" or "the attack target". */
function targetAt(tokens: readonly Token[]): number {
  for (let index = 0; index < tokens.length; index++) {
    const { text } = tokens[index] as Token;
    if (text.length >= 6 && text.startsWith('target') && text !== 'targeted' && BEFORE_TARGETING.has(tokens[index - 1]?.text ?? ''))
      return index;
  }
  return -1;
}

function addSetup(parts: Part[], setup: readonly Token[]): void {
  const index = targetAt(setup);
  const start = standsAt(setup, 0, YOU_CAN) ? 2 : 0;
  let end = index < 0 ? setup.length : index;
  while (end > start && AFTER_COST.includes((setup[end - 1] as Token).text)) end--;
  if (setup[start]?.text !== 'activate' || !/^activate (?:1 of|this card $|the appropriate)/.test(spelt(setup.slice(start, end))))
    addPart(parts, 'cost', setup, start, end);
  if (index >= 0) addPart(parts, 'target', setup, index);
}

function addSentence(parts: Part[], { head, setup, rest }: Sentence): void {
  if (head) addPart(parts, 'condition', head);
  if (setup) addSetup(parts, setup);
  addPart(parts, 'effect', rest);
  addConjunctions(parts, rest);
}

const isEarly = ({ start }: Part, index: number, parts: readonly Part[]): boolean => index > 0 && start < (parts[index - 1] as Part).start;

function partsOf(entry: Entry, passage: Passage, effect: Effect | undefined, riders: readonly Sentence[]): Part[] {
  const parts: Part[] = [];
  if (passage.role === 'effect') for (const sentence of sentencesIn(passage)) addSentence(parts, sentence);
  else addPart(parts, passage.role === 'rider' || entry.kind === 'other' ? 'restriction' : 'effect', passage.sentences[0].tokens);
  if (effect && passage.role === 'effect' && entry.faults.length === 0)
    for (const { joined } of effect.steps) if (joined?.by === 'and') addPart(parts, 'conjunction', [joined.at]);
  for (const { tokens } of riders) addPart(parts, 'restriction', tokens);
  // The copy has no room to spare, and a frame is kept for long.
  return parts.some(isEarly) ? parts.toSorted((a, b) => a.start - b.start) : parts.slice();
}

/** The tokens of the head: before the colon, or in older wording, the opening clauses. */
function headTokens(sentence: Sentence, head: string): readonly Token[] {
  if (sentence.head ?? head === '') return sentence.head ?? [];
  const start = Math.max(0, sentence.text.indexOf(head));
  return sentence.tokens.slice(tokenAt(sentence.tokens, start), tokenAt(sentence.tokens, start + head.length));
}

function triggerWordIn(head: readonly Token[], when: number): Range | undefined {
  if (head.length === 0) return undefined;
  const opens = ({ text }: Token, index: number): boolean =>
    TRIGGER_WORDS.includes(text) &&
    (text !== 'each' || head[index + 1]?.text === 'time') &&
    (text !== 'at' || head[index + 1]?.text === 'the');
  const index = when >= 0 && !head.some(({ text }, at) => at < when && text === '(') ? when : head.findIndex(opens);
  return index < 0 ? undefined : rangeOf(head.slice(index, index + (head[index]?.text === 'each' ? 2 : 1)));
}

const OLD_TARGET =
  /\bselect(?:ing)? (?:and \w+ (?:summon )?)?(?:\d|up to|a )(?![^.]*(?:hand|deck)\b[^.]*$)|\b(?:destroy|return|take control of|banish|special summon|add|equip|change|remove|flip) (?:up to )?\d [^,]*(?:on the field|controls?|gy)\b/;

function targetsByWords(passage: Passage, dated: boolean): boolean {
  const sentences = passage.sentences.concat(...passage.bullets);
  if (sentences.some(({ setup, rest }) => targetAt(setup ?? rest) >= 0)) return true;
  return sentences.some(({ text, head, setup }) =>
    dated ? OLD_TARGET.test(text) : !head && !setup && /\bselect (?:\d|up to)/.test(text) && OLD_TARGET.test(text),
  );
}

const isWhen = ({ text }: Token): boolean => text === 'when';
const hasTargets = ({ targets }: Body): boolean => targets.length > 0;

/** The frame of an entry that has words of its own. */
export function frameOf(entry: Entry, passage: Passage, text: string, face: number, dated: boolean, byProcedure: boolean): Frame {
  const { kind, words, number } = entry;
  const effect = entry.abilities.find(isEffect);
  const riders = entry.riders.map((rider) => rider.passage?.sentences[0]).filter((rider) => rider !== undefined);
  const range = { start: passage.sentences[0].start, end: (riders.at(-1) ?? sentencesIn(passage).at(-1))?.end ?? 0 };
  const head = headTokens(passage.sentences[0], words?.headText ?? '');
  const when = head.findIndex(isWhen);
  const awaited = entry.abilities.map((each) => ('trigger' in each ? each.trigger?.happening : undefined)).find(Boolean);
  const modelTargets = effect !== undefined && (hasTargets(effect) || (effect.modes?.options.some(hasTargets) ?? false));
  return {
    start: range.start,
    end: range.end,
    face,
    kind,
    text: text.slice(range.start, range.end),
    playable: isSound(entry),
    number,
    targets: passage.role === 'effect' && (entry.faults.length === 0 ? modelTargets : modelTargets || targetsByWords(passage, dated)),
    canMissTiming:
      kind === 'trigger-optional' &&
      when >= 0 &&
      canBeFollowed(speltIn(passage.sentences[0], head)) &&
      (!awaited || mayBeFollowed(awaited, byProcedure)),
    optional: effect?.optional ?? false,
    triggerWord: triggerWordIn(head, when),
    spellSpeed: effect?.speed,
    parts: partsOf(entry, passage, effect, riders),
  };
}

/** An Equip Spell's activation has no words of its own, but it targets. */
export function equipFrame(entry: Entry): Frame {
  return {
    start: 0,
    end: 0,
    face: 0,
    kind: 'activation',
    text: '',
    playable: isSound(entry),
    targets: true,
    canMissTiming: false,
    optional: true,
    spellSpeed: 1,
    parts: [],
  };
}
