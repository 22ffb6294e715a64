import { nameKey } from '../../../core/text';
import { contains } from '../../../core/tree';
import { type Ability, type Limit, walk } from '../../model';
import { allOf, field, FIELD_AREAS, type Rider, type Scope } from '../build';
import type { CardContext } from '../link/linker';
import type { Sentence } from '../text/sentences';
import type { Attempt } from './attempt';
import { type Entry, isEffect } from './entry';
import { homeIn } from './head';

const startsChain = (entry: Entry): boolean => entry.draft?.role === 'effect';

/** A replacement or an automatic effect can be limited too. While it is unread, its words must tell. */
function isLimitable(entry: Entry): boolean {
  return (
    startsChain(entry) ||
    walk('ability', entry.abilities, { playerRule: ({ they }) => they === 'may-use' }) ||
    (entry.draft?.role === 'passive' &&
      /\binstead\b|you can (?!only|ritual)(?!.*summon this card)|^each time/.test(entry.draft.sentences[0].text))
  );
}

/** What "this effect" means. */
function justBefore(before: readonly Entry[]): Entry[] {
  const last = before.findLast(({ draft }) => draft && draft.role !== 'rider');
  const meant = last && (isLimitable(last) || last.kind === 'other' ? last : before.findLast(isLimitable));
  return meant ? [meant] : [];
}

function governed(scope: Scope, before: readonly Entry[], after: readonly Entry[]): Entry[] {
  switch (scope) {
    case 'this':
      return justBefore(before);
    case 'last':
      return before.filter(({ draft }) => draft && draft.role !== 'rider').slice(-1);
    case 'each':
    case 'sole':
      return [...before, ...after].filter(isLimitable);
    case 'following':
      return after.filter(isLimitable);
    case 'preceding':
      return before.filter(isLimitable);
    case 'card':
      return [...before, ...after].filter((entry) => entry.kind === 'activation');
    case 'procedure':
      return before.filter((entry) => entry.kind === 'other' && entry.draft?.role === 'passive').slice(-1);
  }
}

function summonsItself(ability: Ability): boolean {
  const action = isEffect(ability) ? ability.steps[0]?.action : undefined;
  return action?.do === 'special-summon' && 'ref' in action.cards && action.cards.ref === 'self';
}

/** For a rider that could not be read. It errs towards more. */
function scopeNamed(text: string): Scope {
  if (text.includes('this way') || text.includes('summon this card')) return 'procedure';
  if (/\b(?:each|following|these|either|any of|1 "[^"]*" effect|previous|the effects?)\b/.test(text)) return 'each';
  return /^you can only activate (?:1 )?"|activate this card|this card(?:'s activation| is activated)/.test(text) ? 'card' : 'this';
}

/** `alone`: it governs no other ability. */
function withRider(ability: Ability, rider: Rider, key: string, alone: boolean): Ability | undefined {
  const { limit: parse, oaths, throughout, unanswerable, condition, unnegatable, quickIf, damageStep } = rider;
  if (parse) {
    const { at, name, shared, scope, times, per, refunded } = parse;
    const limit: Limit = { at, key: `${name ?? ''} ${shared ? `all ${rider.scope}` : key} ${per}`.trim(), scope, times, per, refunded };
    // "Each effect" means each bullet where there is nothing else to mean, or where it is said before the bullets.
    if (
      isEffect(ability) &&
      ability.modes &&
      !shared &&
      (rider.scope === 'each' || rider.scope === 'preceding') &&
      (alone || at.end <= ability.at.end)
    ) {
      const options = ability.modes.options.map((mode, index) => ({
        ...mode,
        limits: [...mode.limits, { ...limit, key: `${limit.key} ${index}` }],
      }));
      return { ...ability, modes: { ...ability.modes, options } };
    }
    return 'limits' in ability ? { ...ability, limits: [...ability.limits, limit] } : ability;
  }
  if (ability.kind === 'continuous' && unnegatable === 'effect') return { ...ability, unnegatable: true };
  if (rider.scope === 'procedure' && oaths) return ability.kind === 'procedure' ? { ...ability, oaths } : ability;
  if (!isEffect(ability) || (unanswerable && ability.unanswerable) || (quickIf && ability.kind !== 'ignition')) return undefined;
  // "This card must be in your GY to activate this effect" also says where the effect works from.
  const home = ability.kind === 'activation' ? undefined : homeIn(throughout ?? condition)?.filter((area) => !FIELD_AREAS.includes(area));
  return {
    ...ability,
    ...field('from', home?.length ? home : undefined),
    ...field('oaths', oaths && [...(ability.oaths ?? []), ...oaths]),
    ...field('throughout', throughout && allOf([ability.throughout, throughout])),
    ...field('unanswerable', unanswerable),
    ...field('condition', condition && allOf([ability.condition, condition])),
    ...field('unnegatable', unnegatable),
    ...field('quickIf', quickIf),
    ...field('damageStep', damageStep),
  };
}

/** A limit by name binds only cards of that name. */
function binds({ limit }: Rider, { printed, countsAs }: CardContext): boolean {
  const name = limit?.name;
  return name === undefined || [printed.name, countsAs].some((own) => own && nameKey(own) === nameKey(name));
}

/** Applies a rider sentence to the entries that it governs, or taints them if it cannot be read. Returns those that it is about. */
export function applyRider(sentence: Sentence, attempt: Attempt, before: readonly Entry[], after: readonly Entry[]): Entry[] {
  const parses = attempt.parse('Riders', sentence, sentence.tokens);
  const riders = attempt.link(parses ?? [], sentence, sentence.tokens);
  const named = parses ? [] : governed(scopeNamed(sentence.text), before, after);
  // One that stands before every effect may be about any of them.
  const touched = new Set(parses || before.some(startsChain) ? named : [...named, ...after.filter(startsChain)]);
  for (const rider of riders) {
    const entries = governed(rider.scope, before, after);
    // What holds for each of a card's effects holds for none as well, but a limit on none must be meant for something else.
    if (entries.length === 0 && !(rider.scope === 'each' && rider.unanswerable)) attempt.doubt('rider', sentence);
    for (const entry of entries) {
      touched.add(entry);
      if (!binds(rider, attempt.box.card)) continue;
      const changed = entry.abilities.map((ability) => withRider(ability, rider, entry.key, entries.length === 1));
      const useless = entry.faults.length === 0 && changed.every((ability, index) => ability === entry.abilities[index]);
      // After an effect with a target, "other monsters" may be other than that one.
      const vague =
        rider.oaths &&
        /\bother /.test(sentence.text) &&
        entry.abilities.some(
          (ability) => isEffect(ability) && (ability.targets.length > 0 || contains(ability.steps, (node) => node.ref === 'equipped')),
        );
      // On a card that stays, "this effect" after "Tribute …; …" suggests one that is used later, and not the card's activation.
      const usedLater =
        rider.limit &&
        rider.scope === 'this' &&
        entry.kind === 'activation' &&
        attempt.box.kinds.includes('continuous') &&
        /^(?!activate)./.test(entry.draft?.sentences[0].setupText ?? '') &&
        !entry.draft?.sentences[0].head;
      // A copy's allowance starts afresh when it moves, so on an effect that Summons its own card this limit must mean something else.
      const outlastsMove = rider.limit?.scope === 'copy' && rider.limit.per === 'turn' && entry.abilities.some(summonsItself);
      if (changed.includes(undefined) || useless || vague || usedLater || outlastsMove) attempt.doubt('rider', sentence);
      else entry.abilities = changed.filter((ability) => ability !== undefined);
    }
  }
  if (attempt.faults.length > 0) for (const entry of touched) entry.tainted = true;
  return [...touched];
}
