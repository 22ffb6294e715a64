// Steps that each read well, but that together would not do what the text says.
import { contains, equal, type Node } from '../../../core/tree';
import type { Step, Trigger } from '../../model';
import { movesCards } from '../link/mentions';
import { isSelf, refersTo } from '../build';

/** It speaks of the outcome of something that has been put off, and so has not happened yet. */
function readsAhead(step: Step, { action }: Step): boolean {
  return action.do === 'later' && action.steps.some(({ id }) => contains(step, (node) => node.ref === 'result' && node.of === id));
}

/** In "do A during the End Phase, then do B", B waits too, which the model has happen now. */
const followsPutOff = ({ joined }: Step, before: Step | undefined): boolean => joined?.by === 'then' && before?.action.do === 'later';

/** "Banish 1 monster. If there is no such monster, …" asks how things stood before the first step took one away. */
function asksTooLate({ action, joined }: Step, { action: before }: Step): boolean {
  if (action.do !== 'if' || joined?.by !== 'sentence' || !movesCards(before.do)) return false;
  const filter = 'cards' in before && 'filter' in before.cards ? before.cards.filter : undefined;
  return filter !== undefined && contains(action.condition, (node) => equal(node.filter, filter));
}

/** A material that is detached and attached elsewhere never reaches the GY, as a `detach` would have it. */
function passesMaterial({ action }: Step, before: Step): boolean {
  return action.do === 'attach' && before.action.do === 'detach' && 'of' in action.cards && action.cards.of === before.id;
}

/** In "Tribute any number of monsters, and take that many", the first choice is bound by what the second could find. */
function countsBlind({ action }: Step, before: Step): boolean {
  const first = 'cards' in before.action ? before.action.cards : undefined;
  if (!first || !('min' in first) || first.min === first.max || !('cards' in action) || !('min' in action.cards)) return false;
  const { min } = action.cards;
  return typeof min === 'object' && 'of' in min && min.of === before.id;
}

/** In "banish other monsters … and Special Summon it", "it" is not what was just banished. */
function undoesBanishing({ action }: Step, { id, action: before }: Step): boolean {
  if (action.do !== 'special-summon' || before.do !== 'banish' || !('total' in before.cards)) return false;
  return 'of' in action.cards && action.cards.of === id;
}

/** Wordings that cover cards yet to come, where a lingering change to ATK, or a negation, holds only those that are there. */
const FOR_ALL_TO_COME =
  /negate all [^.;]*?effects? (?!of )|for the rest of this turn , (?![^,.]*currently)(?:all |[^,.]*monsters )[^,.]*(?:gain|lose) /;

function missesNewcomers({ action }: Step, text: string): boolean {
  return (
    action.do === 'apply' &&
    FOR_ALL_TO_COME.test(text) &&
    action.standings.some((standing) => 'cards' in standing && 'pick' in standing.cards && ['negated', 'stat'].includes(standing.change.it))
  );
}

/** "For that battle, it cannot be destroyed" may shield it from that battle alone, or from effects too. */
function shieldsVaguely({ action }: Step): boolean {
  if (action.do !== 'apply' || typeof action.until !== 'object' || !('moment' in action.until)) return false;
  return (
    action.until.moment === 'damage-end' &&
    action.standings.some((each) => 'change' in each && each.change.it === 'indestructible' && !each.change.cause.by)
  );
}

/** In "equip 1 card from your Deck to 1 monster, except X", either card may be the one that is not X. */
function exceptsEither({ action }: Step, text: string): boolean {
  return action.do === 'equip' && 'min' in action.cards && 'min' in action.to && /equip [^,]* to [^,]*, except /.test(text);
}

/** In older wording, "If this card is attacked, … after damage calculation" activates then, and not as the attack is declared. */
export function activatesTooSoon(trigger: Trigger | undefined, steps: readonly Step[]): boolean {
  const first = steps[0];
  const moment = first?.action.do === 'later' ? first.action.when.moment : undefined;
  return trigger?.happening.on === 'attack' && (moment === 'after-calculation' || moment === 'damage-end');
}

/** A change made as an attack is declared would begin before the Damage Step that it is kept for. */
export function appliesTooSoon(trigger: Trigger | undefined, sentences: readonly { readonly text: string }[]): boolean {
  return (
    trigger !== undefined &&
    sentences.some(({ text }) => text.includes('during the damage step only')) &&
    contains(trigger.happening, ({ on }) => on === 'attack')
  );
}

/** Older wording does not say whether "destroy it and inflict damage equal to its ATK" means the ATK that it had on the field. */
export function readsDestroyed(steps: readonly Step[]): Step | undefined {
  const isPlainAttack = (node: Node): boolean =>
    node.n === 'stat' && node.stat !== 'level' && !node.original && !node.onField && !node.inGraveyard;
  const first = steps.findIndex(({ action }) => action.do === 'destroy');
  return steps.find(
    (step, index) => first >= 0 && index > first && contains(step, (node) => isPlainAttack(node) && !refersTo(node.of, 'self')),
  );
}

/** Where an effect can move several at once, "that monster's Level" is that of any one of them, which the model cannot say. */
export function readsOneOfMany(trigger: Trigger | undefined, steps: readonly Step[]): boolean {
  const happening = trigger?.happening;
  if (happening?.on !== 'moved' || isSelf(happening.card) || happening.cause?.by?.join() === 'battle') return false;
  return contains(steps, (node) => refersTo(node.of, 'event'));
}

/** After "a player activates …", "they" is whoever did, which the model cannot name. */
export function meansAnyPlayer(text: string): boolean {
  return /\b(?:a|either) player (?:activates|takes|controls) .*\b(?:they|their) /.test(text);
}

/** An extra Normal Summon outlasts the monster that gave it, and an Equip Card is gone by the time its monster "was destroyed". */
export function outlastsItsCard(text: string): boolean {
  return /^during the turn this card .* in addition to |if the equipped monster was destroyed [^:]*this turn /.test(text);
}

/** "Its owner" is the effect's own player only where this card has just left for the GY. */
function meansOtherOwner(text: string): boolean {
  return text.includes('its owner can ') && !/^(?:when|if) this (?:face-up )?card is (?:destroyed|sent)[^:]*: its owner can /.test(text);
}

/** Whether a monster that is yet to be Summoned will do as material decides if the effect can be activated, and cannot be foreseen. */
function needsNewMaterial({ action, optional }: Step, { action: before }: Step): boolean {
  return (
    action.do === 'summon-after' && action.method !== 'normal' && !optional && (before.do === 'special-summon' || before.do === 'token')
  );
}

/** In "Summon 1 monster with the same name, also you cannot Summon monsters with that name", the ban holds though none was Summoned. */
function bansByOutcome({ action, joined }: Step, before: Step): boolean {
  if (joined?.by !== 'also' || action.do !== 'apply' || !contains(before.action, ({ is }) => is === 'same')) return false;
  return action.standings.some(
    (standing) => 'player' in standing && contains(standing, (node) => node.ref === 'result' && node.of === before.id),
  );
}

/** Once this card has been equipped anew, the model has no name for the monster that it left. */
function actsOnFormerHost({ action }: Step, { action: before }: Step): boolean {
  return before.do === 'equip' && refersTo(before.cards, 'self') && 'cards' in action && refersTo(action.cards, 'equipped');
}

function clash(step: Step, before: Step): boolean {
  return (
    needsNewMaterial(step, before) ||
    actsOnFormerHost(step, before) ||
    bansByOutcome(step, before) ||
    readsAhead(step, before) ||
    passesMaterial(step, before) ||
    asksTooLate(step, before) ||
    countsBlind(step, before) ||
    undoesBanishing(step, before)
  );
}

/** The first step that is at fault. `text` is that of the whole effect. */
export function slipIn(steps: readonly Step[], text: string): Step | undefined {
  // The engine lets no face-down monster activate an effect.
  if (text.includes('targets this face-down ')) return steps[0];
  // A card that acts on "any" monsters as it is activated may need none, and an effect on all of them needs one.
  if (/^when (?:you activate this card|this card is activated) [,:] \w+ any (?!number)/.test(text)) return steps[0];
  if (meansAnyPlayer(text) || outlastsItsCard(text) || meansOtherOwner(text)) return steps[0];
  return steps.find(
    (step, index) =>
      missesNewcomers(step, text) ||
      followsPutOff(step, steps[index - 1]) ||
      shieldsVaguely(step) ||
      exceptsEither(step, text) ||
      steps.some((before, at) => at < index && clash(step, before)),
  );
}
