import type { Range } from '../../core/place';
import type { Frame, Part } from '../../core/reading';
import { rangeOfDraft } from './assemble/effect';
import { type Entry, isEffect, isSound } from './assemble/entry';
import type { Draft } from './text/outline';
import type { Sentence } from './text/sentences';
import { canBeFollowed } from './text/timing';
import { type Token, rangeOf, spelt, tokenAt } from './text/tokens';

const CONJUNCTIONS = ['and if you do', 'and if it does', 'also , after that', 'also', 'then', 'but'].map((words) => words.split(' '));
const BEFORE_TARGETING = new Set(['', 'can', 'then', 'by', 'to', 'and', ',', 'also', 'must', 'or']);
const TRIGGER_WORDS = ['when', 'whenever', 'if', 'each', 'at'];

function part(role: Part['role'], tokens: readonly Range[]): Part[] {
  const { start, end } = rangeOf(tokens);
  return tokens.length > 0 ? [{ role, start, end }] : [];
}

function conjunctionsIn(tokens: readonly Token[]): Part[] {
  const parts: Part[] = [];
  let next = 0;
  tokens.forEach((_, index) => {
    if (index < next || (index > 0 && tokens[index - 1]?.text !== ',')) return;
    const words = CONJUNCTIONS.find((each) => each.every((word, offset) => tokens[index + offset]?.text === word));
    next = index + (words?.length ?? 0);
    parts.push(...part('conjunction', tokens.slice(index, next)));
  });
  return parts;
}

/** "Target" as a verb: not "that target", "cannot target" or "the attack target". */
function targetAt(tokens: readonly Token[]): number {
  return tokens.findIndex(
    ({ text }, index) => text.startsWith('target') && text !== 'targeted' && BEFORE_TARGETING.has(tokens[index - 1]?.text ?? ''),
  );
}

function setupParts(setup: readonly Token[]): Part[] {
  const index = targetAt(setup);
  const start = setup[0]?.text === 'you' && setup[1]?.text === 'can' ? 2 : 0;
  const cost = setup.slice(start, index < 0 ? undefined : index);
  while (/^(?:,|then|and|to|by)$/.test(cost.at(-1)?.text ?? '')) cost.pop();
  const isCost = cost[0]?.text !== 'activate' || !/^activate (?:1 of|this card $|the appropriate)/.test(spelt(cost));
  return [...(isCost ? part('cost', cost) : []), ...(index < 0 ? [] : part('target', setup.slice(index)))];
}

function sentenceParts({ head = [], setup = [], rest }: Sentence): Part[] {
  return [...part('condition', head), ...setupParts(setup), ...part('effect', rest), ...conjunctionsIn(rest)];
}

/** The tokens of the head: before the colon, or in older wording, the opening clauses. */
function headTokens(sentence: Sentence, head: string): readonly Token[] {
  if (sentence.head ?? head === '') return sentence.head ?? [];
  const start = Math.max(0, sentence.text.indexOf(head));
  return sentence.tokens.slice(tokenAt(sentence.tokens, start), tokenAt(sentence.tokens, start + head.length));
}

function triggerWordIn(head: readonly Token[]): Range | undefined {
  const opens = ({ text }: Token, index: number): boolean =>
    TRIGGER_WORDS.includes(text) &&
    (text !== 'each' || head[index + 1]?.text === 'time') &&
    (text !== 'at' || head[index + 1]?.text === 'the');
  const when = head.findIndex(({ text }) => text === 'when');
  const index = when >= 0 && !head.slice(0, when).some(({ text }) => text === '(') ? when : head.findIndex(opens);
  return index < 0 ? undefined : rangeOf(head.slice(index, index + (head[index]?.text === 'each' ? 2 : 1)));
}

const OLD_TARGET =
  /\bselect(?:ing)? (?:and \w+ (?:summon )?)?(?:\d|up to|a )(?![^.]*(?:hand|deck)\b[^.]*$)|\b(?:destroy|return|take control of|banish|special summon|add|equip|change|remove|flip) (?:up to )?\d [^,]*(?:on the field|controls?|gy)\b/;

function targetsByWords(draft: Draft, dated: boolean): boolean {
  const sentences = [...draft.sentences, ...draft.bullets.flat()];
  if (sentences.some(({ setup, rest }) => targetAt(setup ?? rest) >= 0)) return true;
  return sentences.some(({ text, head, setup }) =>
    dated ? OLD_TARGET.test(text) : !head && !setup && /\bselect (?:\d|up to)/.test(text) && OLD_TARGET.test(text),
  );
}

/** The frame of an entry that has words of its own. */
export function frameOf(entry: Entry, draft: Draft, text: string, face: number, dated: boolean): Frame {
  const { kind, words, number } = entry;
  const effect = entry.abilities.find(isEffect);
  const riders = entry.riders.flatMap((rider) => rider.draft?.sentences ?? []);
  const range = rangeOf([rangeOfDraft(draft), ...riders]);
  const sentences = [...draft.sentences, ...draft.bullets.flat(), ...draft.closing];
  const head = headTokens(draft.sentences[0], words?.head ?? '');
  const plainAnds = (effect?.steps ?? []).flatMap(({ joined }) =>
    joined?.by === 'and' && entry.faults.length === 0 ? part('conjunction', [joined.at]) : [],
  );
  const own =
    draft.role === 'effect'
      ? [...sentences.flatMap(sentenceParts), ...plainAnds]
      : part(draft.role === 'rider' || kind === 'other' ? 'restriction' : 'effect', draft.sentences[0].tokens);
  const parts = [...own, ...riders.flatMap(({ tokens }) => part('restriction', tokens))].sort((a, b) => a.start - b.start);
  const when = head.findIndex((token) => token.text === 'when');
  const modelTargets = [effect, ...(effect?.modes?.options ?? [])].some((body) => (body?.targets.length ?? 0) > 0);
  return {
    start: range.start,
    end: range.end,
    face,
    kind,
    text: text.slice(range.start, range.end),
    playable: isSound(entry),
    number,
    targets: draft.role === 'effect' && (entry.faults.length === 0 ? modelTargets : modelTargets || targetsByWords(draft, dated)),
    canMissTiming: kind === 'trigger-optional' && when >= 0 && canBeFollowed(spelt(head)),
    optional: effect?.optional ?? false,
    triggerWord: triggerWordIn(head),
    spellSpeed: effect?.speed,
    parts,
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
