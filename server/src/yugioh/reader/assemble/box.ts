import type { Ability, Condition, Effect, Step } from '../../model';
import { FACE_UP, MONSTER, SELF, allOf, field, inArea, placed, staysFaceUp } from '../build';
import type { Draft } from '../text/outline';
import { withoutHead } from '../text/sentences';
import { Attempt, type Box } from './attempt';
import { bareActivation, followsUp, readEffect } from './effect';
import { type Entry, isEffect, isSound, newEntry } from './entry';
import { type ReadPassive, readPassive } from './passive';
import { applyRider } from './riders';
import { taintNeighbours, unreadAbilities } from './unsound';

const NO_EFFECT = new RegExp(
  '^(?:this card )?(?:cannot be (?:\\w+ )?(?:or \\w+ )?summoned|must (?:first )?be|can only be|requires)|summon (?:/ set |or set )?(?:this card|"~")|' +
    '^you can only (?:control|\\w+ summon)|^there can only|^\\( |^equip only|summon of this card|is treated as a normal monster|normal summon it to have',
);

/** A Continuous card that acts on a monster stays tied to it: what it does lasts while the card does, and later text can name it. */
function tied(effect: Effect, box: Box): Effect {
  const summon = effect.steps.findLast(({ action }) => action.do === 'special-summon' || action.do === 'control');
  if ((effect.targets.length === 0 && !summon) || (summon?.action.do === 'special-summon' && summon.action.asMonster)) return effect;
  box.card.implied ??= { ref: 'remembered' };
  const lasting = (step: Step): Step => {
    const { action } = step;
    if (action.do !== 'apply' && action.do !== 'control') return step;
    const { until } = action;
    if (until !== 'indefinite' && !('while' in until)) return step;
    const stays = staysFaceUp(SELF);
    return { ...step, action: { ...action, until: { while: until === 'indefinite' ? stays : allOf([until.while, stays]) } } };
  };
  const steps = effect.steps.map((step) => lasting(step === summon ? { ...step, remember: true } : step));
  if (summon) return { ...effect, steps };
  const note: Step = { id: (box.card.steps += 1), at: effect.at, remember: true, action: { do: 'show', cards: { ref: 'target' } } };
  return { ...effect, steps: [...steps, { ...note, ...field('joined', steps.length > 0 && { by: 'also' as const, at: effect.at }) }] };
}

/** Reads a text box's abilities in order, then lets the riders loose on them. */
class BoxReader {
  readonly entries: Entry[] = [];
  readonly alsoNamed: string[] = [];
  private readonly gates = new Map<Draft, NonNullable<ReadPassive['gate']>>();
  private readonly riders = new Map<Entry, Attempt>();
  /** Some of its text speaks of the cards "equipped to it by this effect". */
  private readonly countsEquips: boolean;
  private last: { entry: Entry; attempt: Attempt } | undefined;

  constructor(
    private readonly box: Box,
    drafts: readonly Draft[],
  ) {
    const equips = drafts.some(({ sentences }) =>
      sentences.some(({ text }) => /equip this card|equip \w+ (?:\w+ )?with this card|this card is equipped to a/.test(text)),
    );
    this.countsEquips = drafts.some(({ sentences }) => /equipped to (?:it|this card) by this effect/.test(sentences[0].text));
    if (equips || box.kinds.includes('equip')) box.card.implied = { ref: 'equipped' };
  }

  private remembering(effect: Effect): Effect {
    if (!this.countsEquips) return effect;
    return { ...effect, steps: effect.steps.map((step) => (step.action.do === 'equip' ? { ...step, remember: true } : step)) };
  }

  /** What must hold for a granted ability to work, and that ability without its label. */
  private granted(written: Draft, attempt: Attempt): { draft: Draft; condition?: Condition } {
    const { condition, amount } = (written.grantedBy && this.gates.get(written.grantedBy)) ?? {};
    const [first, ...rest] = written.sentences;
    if (amount === undefined) return { draft: written, condition };
    const label = attempt.parse('Label', first, first.head ?? []);
    return {
      draft: { ...written, sentences: [withoutHead(first), ...rest] },
      condition: label && attempt.link(label({ amount }), first, first.tokens),
    };
  }

  add(written: Draft, drafts: readonly Draft[]): void {
    const key = `${this.box.face}.${this.entries.length}`;
    const parent = written.role === 'effect' && followsUp(written) ? this.last : undefined;
    const attempt = new Attempt(this.box, parent?.attempt);
    const { draft, condition } = this.granted(written, attempt);
    const [sentence] = draft.sentences;
    const entry = newEntry(key, 'other', draft, attempt.faults);
    entry.tainted = draft.grantedBy !== undefined && !this.gates.has(draft.grantedBy);
    this.entries.push(entry);
    if (draft.role === 'rider') {
      this.riders.set(entry, attempt);
    } else if (draft.role === 'effect') {
      const { effect, kind, words, trigger } = readEffect(draft, attempt, key, condition);
      if (followsUp(draft) && !parent) attempt.doubt(sentence);
      const stays = draft.activation && this.box.kinds.includes('continuous');
      Object.assign(entry, {
        kind,
        words,
        trigger,
        parent: parent?.entry,
        abilities: [stays ? tied(effect, this.box) : this.remembering(effect)],
      });
      if (!parent) this.last = { entry, attempt };
    } else {
      const { abilities, alsoNamed, gate: opened } = readPassive(sentence, attempt, key, condition);
      if (opened && !drafts.some(({ grantedBy }) => grantedBy === written)) attempt.doubt(sentence);
      if (opened && attempt.faults.length === 0) this.gates.set(written, opened);
      this.alsoNamed.push(...alsoNamed);
      entry.kind = (attempt.faults.length > 0 ? NO_EFFECT.test(sentence.text) : abilities.every((each) => each.kind !== 'continuous'))
        ? 'other'
        : 'continuous';
      entry.abilities = abilities;
    }
  }

  /** Every Spell and Trap has one activation, which unread text about it makes unplayable. */
  addActivation(): void {
    const { box, entries } = this;
    if (box.kinds.includes('monster') || box.face > 0) return;
    const rules = entries
      .flatMap(({ abilities }) => abilities)
      .flatMap((each) => (each.kind === 'rule' && each.rule.it === 'equips' ? [{ at: each.at, filter: each.rule.filter }] : []));
    const { at, filter } = rules[0] ?? { at: { start: 0, end: 0 }, filter: [MONSTER] };
    const target = { at, cards: { pick: 'choose', filter: placed([...inArea(['monster']), FACE_UP, ...filter]), min: 1, max: 1 } as const };
    const spelt = entries.find(({ kind }) => kind === 'activation');
    const [own] = spelt?.abilities.filter(isEffect) ?? [];
    const equips = box.kinds.includes('equip') && (!own || own.steps.length + own.targets.length === 0);
    const bare = bareActivation(box, equips ? target : undefined);
    if (spelt && own && equips) spelt.abilities = [{ ...own, targets: bare.targets, steps: bare.steps }];
    const entry = spelt ?? newEntry('card', 'activation', undefined, []);
    if (!spelt) entries.unshift(Object.assign(entry, { abilities: [bare] }));
  }

  applyRiders(): void {
    this.entries.forEach((entry, index) => {
      const attempt = this.riders.get(entry);
      if (!attempt || !entry.draft) return;
      const [only, ...others] = applyRider(entry.draft.sentences[0], attempt, this.entries.slice(0, index), this.entries.slice(index + 1));
      // Unread words that govern nothing must be about something else.
      if (!only && entry.faults.length > 0) entry.kind = 'continuous';
      const previous = this.entries.slice(0, index).findLast((each) => !only?.riders.includes(each));
      if (only?.draft && only === previous && others.length === 0) only.riders.push(entry);
    });
  }
}

export function readBox(drafts: readonly Draft[], box: Box): { entries: Entry[]; alsoNamed: string[] } {
  const reader = new BoxReader(box, drafts);
  for (const draft of drafts) reader.add(draft, drafts);
  reader.addActivation();
  reader.applyRiders();
  taintNeighbours(reader.entries, box);
  return reader;
}

/** What the engine gets: an unread ability in place of anything that is not sound. */
export function abilitiesOf(entries: readonly Entry[], box: Box): Ability[] {
  const numbered = (entry: Entry): Ability[] =>
    entry.abilities.map((ability) => (isEffect(ability) ? { ...ability, number: entry.number } : ability));
  return entries.flatMap((entry): Ability[] => {
    // An unread rider has made unplayable what it governs. An unread follow-up comes only of an effect that cannot be played.
    if ((entry.draft?.role === 'rider' && entry.kind === 'other') || entry.parent) return [];
    if (!isSound(entry)) return unreadAbilities(entry, box);
    const followUps = entries
      .filter(({ parent }) => parent === entry)
      .flatMap(numbered)
      .filter(isEffect);
    return numbered(entry).map((ability) => (followUps.length > 0 ? { ...ability, followUps } : ability));
  });
}
