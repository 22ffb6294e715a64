import { type Ability, type Condition, type Effect, holdsRef, type Step, type Target, walk } from '../../model';
import { followsUp } from '../syntax/gist';
import { allOf, FACE_UP, field, inArea, MONSTER, placed, refersTo, SELF, staysFaceUp } from '../syntax/nodes';
import { resisting, unreadAbilities } from '../reach';
import { includesSelf } from '../syntax/nodes/cards';
import { joined } from '../syntax/nodes/steps';
import { isOneShot, type Passage, sentencesIn } from '../syntax/outline';
import { type Sentence, withoutHead } from '../syntax/sentences';
import { equipsItself, hasStanceLabel, isLabelledEffect, isNoEffect, strayTheir } from '../syntax/skim';
import { rangeOf } from '../syntax/tokens';
import { isOnlyPrice } from '../validate/costs';
import { mayBeTheRest, mayEndEffect } from '../validate/passive';
import { Attempt, type Box } from './attempt';
import { bareActivation, readEffect } from './effect';
import { type Entry, isEffect, isSound, newEntry } from './entry';
import { borrowersBox, canBeLent, lending, lends } from './lending';
import { type ReadPassive, readPassive } from './passive';
import { applyRider } from './riders';
import { taintNeighbours } from '../validate/taint';
import { actsOnSelf } from '../validate/effect';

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
  const steps = effect.steps.map(lasting);
  return remembering({ ...effect, steps }, box, summon);
}

/** Has the card keep in mind what that step acts on, or else the effect's target. */
function remembering(effect: Effect, { card }: Box, kept: Step | undefined): Effect {
  const { steps, at } = effect;
  if (kept) return { ...effect, steps: steps.map((step) => (step.id === kept.id ? { ...step, remember: true } : step)) };
  const note: Step = { id: (card.steps += 1), at, remember: true, action: { do: 'show', cards: { ref: 'target' } } };
  return { ...effect, steps: [...steps, { ...note, ...field('joined', steps.length > 0 && { by: 'also' as const, at }) }] };
}

const equipsThis = (effect: Effect): boolean =>
  walk('ability', effect, { action: (each) => each.do === 'equip' && includesSelf(each.cards) });

function equipTarget(entries: readonly Entry[]): Target {
  const rules = entries
    .flatMap(({ abilities }) => abilities)
    .flatMap((each) => (each.kind === 'rule' && each.rule.it === 'equips' ? [{ at: each.at, filter: each.rule.filter }] : []));
  const { at, filter } = rules[0] ?? { at: { start: 0, end: 0 }, filter: [MONSTER] };
  return { at, cards: { pick: 'choose', filter: placed([...inArea(['monster']), FACE_UP, ...filter]), min: 1, max: 1 } };
}

/** An Equip Spell, or an older Trap, targets the monster that it goes on, though "equip this card to a monster" does not say so. */
function aimedAtHost(effect: Effect): Effect {
  const [first] = effect.steps;
  if (effect.targets.length > 0 || first?.action.do !== 'equip' || !refersTo(first.action.cards, 'self') || !('min' in first.action.to))
    return effect;
  const action = { ...first.action, to: { ref: 'target', group: 0, recheck: true } } as const;
  return { ...effect, targets: [{ at: first.at, cards: first.action.to }], steps: effect.steps.with(0, { ...first, action }) };
}

export interface ReadBox {
  readonly box: Box;
  readonly entries: readonly Entry[];
  readonly alsoNamed: readonly string[];
}

/** Reads a text box's abilities in order, then lets the riders loose on them. */
class BoxReader implements ReadBox {
  readonly entries: Entry[] = [];
  readonly alsoNamed: string[] = [];
  private gates: Map<Passage, NonNullable<ReadPassive['gate']>> | undefined;
  private readonly riders: { readonly entry: Entry; readonly attempt: Attempt }[] = [];
  private last: { entry: Entry; attempt: Attempt } | undefined;

  constructor(
    readonly box: Box,
    passages: readonly Passage[],
    private readonly isLent: boolean,
  ) {
    if (passages.some((passage) => sentencesIn(passage).some(equipsItself)) || box.kinds.includes('equip'))
      box.card.implied = { ref: 'equipped' };
  }

  /** Has the card keep in mind what its text goes on to speak of. */
  remember(): void {
    const verb = this.box.card.recalls;
    if (!verb) return;
    const marked = (steps: readonly Step[]): Step[] => steps.map((step) => (step.action.do === verb ? { ...step, remember: true } : step));
    for (const entry of this.entries)
      entry.abilities = entry.abilities.map((each) =>
        isEffect(each) ? { ...each, costs: marked(each.costs), steps: marked(each.steps) } : each,
      );
  }

  /** Ties the card to what its latest effect singles out, once a sentence has spoken of that. */
  private tieLast(abilities: readonly Ability[], attempt: Attempt, sentence: Sentence): void {
    const { card } = this.box;
    const entry = this.last?.entry;
    if (!card.recallsSingled || !entry) return;
    card.recallsSingled = false;
    // A bare statement about that monster may be part of the effect, and outlast this card.
    if (abilities.some((each) => each.kind !== 'continuous' || !(each.reflex ?? holdsRef('condition', each.condition, 'self'))))
      attempt.doubt('no-duration', sentence);
    const tie = (effect: Effect): Effect =>
      effect.steps.some(({ remember }) => remember)
        ? effect
        : remembering(
            effect,
            this.box,
            effect.steps.find((step) => step.action.do === 'special-summon' && !actsOnSelf(step)),
          );
    entry.abilities = entry.abilities.map((each) => (isEffect(each) ? tie(each) : each));
  }

  /** In "You can discard 1 card. This card gains 300 ATK.", the two may be one effect. */
  private doubtPrice(attempt: Attempt, sentence: Sentence): void {
    const { last } = this;
    if (!last?.entry.passage || last.entry !== this.entries.at(-2) || !last.entry.abilities.some(isOnlyPrice)) return;
    last.attempt.doubt('cost-or-effect', last.entry.passage.sentences[0]);
    attempt.doubt('paid-for', sentence);
  }

  /** What must hold for a granted ability to work, and that ability without its label. */
  private granted(written: Passage, attempt: Attempt): { passage: Passage; condition?: Condition } {
    const gate = written.grantedBy && this.gates?.get(written.grantedBy);
    const first = written.sentences[0];
    const basis = hasStanceLabel(first) ? { cards: SELF } : gate?.basis;
    // In "● Heads: When …: You can …" the label is beyond the model, but what follows it tells the kind of effect.
    const labelled = !basis && isLabelledEffect(first);
    if (!basis && !labelled) return { passage: written, condition: gate?.condition };
    const passage: Passage = { ...written, sentences: [withoutHead(first), ...written.sentences.slice(1)] };
    if (!basis) {
      attempt.doubt('bullets', first, rangeOf(first.head ?? []));
      return { passage };
    }
    const label = attempt.parse('Label', first, first.head ?? []);
    return { passage, condition: label && attempt.bind(label(basis), first, first.tokens) };
  }

  add(written: Passage, passages: readonly Passage[]): void {
    const key = `${this.box.face}.${this.entries.length}`;
    const follows = written.role === 'effect' && followsUp(written);
    const parent = follows ? this.last : undefined;
    const lender = this.entries.find(
      (each) => each.passage !== undefined && each.passage === written.grantedBy && isSound(each) && lends(each.abilities),
    );
    const attempt = new Attempt(lender ? borrowersBox(this.box) : this.box, parent?.attempt);
    if (lender ?? this.isLent) attempt.binder.opensOnItself();
    const { passage, condition } = this.granted(written, attempt);
    const sentence = passage.sentences[0];
    const entry = newEntry(key, 'other', passage, attempt.faults);
    entry.lender = lender;
    entry.tainted = passage.grantedBy !== undefined && !lender && !this.gates?.has(passage.grantedBy);
    this.entries.push(entry);
    if (passage.role === 'rider') {
      this.riders.push({ entry, attempt });
    } else if (passage.role === 'effect') {
      const followUp = passage === written ? follows : followsUp(passage);
      const { effect, kind, words, trigger, coherent, afterProcedure } = readEffect(passage, attempt, key, condition, followUp);
      // "When you do:" goes on from a way of Summoning the card.
      const isAdrift = afterProcedure && !this.entries.some(({ abilities }) => abilities.some((each) => each.kind === 'procedure'));
      if ((followUp && !parent) || isAdrift) attempt.doubt('occasion', sentence);
      // An Equip Spell needs its monster as a target too, and the text does not say which target that is.
      if (passage.activation && this.box.kinds.includes('equip') && (effect.targets.length > 0 || effect.modes) && !equipsThis(effect))
        attempt.doubt('subject', sentence);
      const stays = passage.activation && this.box.kinds.includes('continuous');
      entry.kind = kind;
      entry.words = words;
      entry.coherent = coherent;
      entry.trigger = trigger;
      entry.parent = parent?.entry;
      entry.abilities = [stays ? tied(effect, this.box) : effect];
      if (!parent) this.last = { entry, attempt };
      this.box.card.singled = parent || isOneShot(this.box.kinds) || !isSound(entry) || effect.modes ? undefined : attempt.binder.singled;
    } else {
      const { abilities, alsoNamed, gate: opened } = readPassive(sentence, attempt, key, condition);
      this.tieLast(abilities, attempt, sentence);
      if (abilities.some(({ kind }) => kind === 'continuous')) this.doubtPrice(attempt, sentence);
      if ((opened ?? lends(abilities)) && !passages.some(({ grantedBy }) => grantedBy === written)) attempt.doubt('bullets', sentence);
      // After "these effects" and one bullet, what follows may be the next of them.
      const granted = opened?.several ? passages.filter(({ grantedBy }) => grantedBy === written) : [];
      if (granted.length === 1 && passages.findLast(({ role }) => role !== 'rider') !== granted[0]) attempt.doubt('bullets', sentence);
      if (attempt.binder.notes.has('other') && mayBeTheRest(abilities, this.entries.at(-2))) attempt.doubt('subject', sentence);
      if (mayEndEffect(abilities, this.entries.at(-2))) attempt.doubt('untimed', sentence);
      if (opened && attempt.faults.length === 0) (this.gates ??= new Map()).set(written, opened);
      this.alsoNamed.push(...alsoNamed);
      entry.kind = (attempt.faults.length > 0 ? isNoEffect(sentence) : abilities.every((each) => each.kind !== 'continuous'))
        ? 'other'
        : 'continuous';
      entry.abilities = abilities;
    }
    const stray = strayTheir(sentencesIn(passage));
    if (stray) attempt.doubt('whose', sentencesIn(passage).find(({ end }) => stray.start < end) ?? sentence, rangeOf([stray]));
    if ((lender ?? hasStanceLabel(written.sentences[0])) && !entry.abilities.every(canBeLent)) attempt.doubt('where-it-works', sentence);
    // What follows such a bullet, or goes on in the line of the last one that is granted, may or may not be part of it.
    const before = passages[passages.indexOf(written) - 1];
    // All of a Gemini monster's effects hang on its second Summon.
    const endsList =
      before?.grantedBy !== undefined && written.grantedBy === undefined && written.runsOn === true && !this.box.kinds.includes('gemini');
    if (before && (endsList || hasStanceLabel(before.sentences[0])) && !sentence.bullet && written.role !== 'rider')
      attempt.doubt('bullets', sentence);
  }

  /** Every Spell and Trap has one activation, which unread text about it makes unplayable. */
  addActivation(): void {
    const { box, entries } = this;
    if (box.kinds.includes('monster') || box.face > 0) return;
    const spelt = entries.find(({ kind }) => kind === 'activation');
    const written = spelt?.abilities.find(isEffect);
    const own = written && (box.kinds.includes('equip') || !box.modern) ? aimedAtHost(written) : written;
    if (spelt && own) spelt.abilities = [own];
    if (spelt && !box.kinds.includes('equip')) return;
    const equips = box.kinds.includes('equip') && (!own || (own.targets.length === 0 && !equipsThis(own)));
    const bare = bareActivation(box, equips ? equipTarget(entries) : undefined);
    if (spelt && own && equips) {
      const steps = [...bare.steps, ...joined({ by: 'and-if-you-do', at: own.steps[0]?.at ?? own.at }, own.steps)];
      spelt.abilities = [{ ...own, targets: bare.targets, steps }];
    }
    // A Normal Spell or Trap whose effects all work from elsewhere can only be Set.
    const inert =
      isOneShot(box.kinds) &&
      entries.some(({ passage }) => passage?.role === 'effect') &&
      entries.every((each) => isSound(each) || each.trigger);
    const entry = spelt ?? newEntry('card', 'activation', undefined, []);
    if (!spelt) entries.unshift(Object.assign(entry, { abilities: [inert ? { ...bare, inert } : bare] }));
  }

  applyRiders(): void {
    for (const { entry, attempt } of this.riders) {
      if (!entry.passage) continue;
      const index = this.entries.indexOf(entry);
      // What a card says of its own effects does not go for those that it gives away.
      const isKin = ({ lender }: Entry): boolean => !lender || lender === entry.lender || this.entries[index - 1]?.lender === lender;
      const before = this.entries.slice(0, index).filter(isKin);
      const governed = applyRider(entry.passage.sentences[0], attempt, before, this.entries.slice(index + 1).filter(isKin));
      // Unread words that govern nothing must be about something else.
      if (governed.length === 0 && entry.faults.length > 0) entry.kind = 'continuous';
      const only = governed.length === 1 ? governed[0] : undefined;
      if (only?.passage && only === before.findLast((each) => !only.riders.includes(each))) only.riders.push(entry);
    }
  }
}

export function readBox(passages: readonly Passage[], box: Box, isLent = false): ReadBox {
  const reader = new BoxReader(box, passages, isLent);
  for (const passage of passages) reader.add(passage, passages);
  reader.remember();
  reader.addActivation();
  reader.applyRiders();
  taintNeighbours(reader.entries, box);
  return reader;
}

/** What the engine gets: an unread ability in place of anything that is not sound. */
export function abilitiesOf({ entries, box }: ReadBox): Ability[] {
  const numbered = (entry: Entry): Ability[] =>
    entry.abilities.map((ability) => (isEffect(ability) ? { ...ability, number: entry.number } : ability));
  const of = (entry: Entry): Ability[] => {
    // An unread rider has made unplayable what it governs. An unread follow-up comes only of an effect that cannot be played.
    if ((entry.passage?.role === 'rider' && entry.kind === 'other') || entry.parent) return [];
    if (!isSound(entry)) return unreadAbilities(entry, entry.lender ? borrowersBox(box) : box).map(resisting(entries));
    const lent = entries.filter(({ lender }) => lender === entry).flatMap(of);
    if (lent.length > 0) return entry.abilities.map((ability) => lending(ability, lent));
    const followUps = entries
      .filter(({ parent }) => parent === entry)
      .flatMap(numbered)
      .filter(isEffect);
    return numbered(entry).map((ability) => (followUps.length > 0 ? { ...ability, followUps } : ability));
  };
  return entries.filter(({ lender }) => !lender || !isSound(lender)).flatMap(of);
}
