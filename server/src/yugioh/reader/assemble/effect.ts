import type { Range } from '../../../core/place';
import type { AbilityKind } from '../../../core/reading';
import { contains } from '../../../core/tree';
import {
  type Area,
  type Body,
  type Cards,
  type Condition,
  type Effect,
  type FollowUp,
  type Limit,
  type Step,
  type Trigger,
} from '../../model';
import {
  allOf,
  among,
  areasOf,
  type Basis,
  compare,
  filterOf,
  inArea,
  includesSelf,
  isSelf,
  matches,
  numberOf,
  refersTo,
  SELF,
} from '../build';
import { movesCards } from '../link/mentions';
import { type Draft, isOneShot, rangeOfDraft } from '../text/outline';
import { type Sentence, wholeText, withoutHead } from '../text/sentences';
import { EVERYWHERE, evidentKind, kindOf, saysQuick, trapAnswers, type Words } from '../text/timing';
import { rangeOf } from '../text/tokens';
import type { Attempt, Box } from './attempt';
import { BodyReader } from './body';
import { NO_HEAD } from './head';
import { readLent } from './lending';
import { levelledCosts, levelledTargets } from './levels';
import { olderReading, stillFitting } from './old-targets';

/** An effect as far as it could be read. It is sound only if its attempt has no faults. */
export interface ReadEffect {
  readonly effect: FollowUp;
  readonly kind: AbilityKind;
  readonly words: Words;
  /** Only if the head was read. */
  readonly trigger?: Trigger;
  readonly coherent: boolean;
}

/** In older wording the head is what comes before the last opening clause ends. */
function headWords({ head, headText, setup, text }: Sentence): string {
  if (head) return headText;
  return setup
    ? ''
    : (/^(?:activate (?:only |this card )*)?((?:(?:once per|when|if|during|at the|after|before|each time|while)\b.*?(?:, (?!or |and |except |is |are )|$))+)/.exec(
        text,
      )?.[1] ?? '');
}

function wordsOf(draft: Draft): Words {
  const first = draft.sentences[0];
  const head = headWords(first);
  const body = first.setup ? first.setupText : first.head ? first.restText : first.text.slice(first.text.indexOf(head) + head.length);
  const optional =
    /, you can (?:\( quick effect \) )?$/.test(head) ||
    /^(?:by [^,]*, |immediately after this effect resolves , )?(?:you|they|(?:either|that|the turn) player|(?:its|the) (?:owner|controller)(?: of [^,]*?)?) (?:can|may) /.test(
      body,
    );
  // Without a colon, "it can attack again in a row" is an effect that its player may decline.
  const again = !first.head && body.endsWith('again in a row ');
  return { head, whole: wholeText(draft.sentences, ''), activation: draft.activation, optional: optional || again };
}

/** Whether an effect exists only because the one before it was used: "During your next Standby Phase: …". */
export function followsUp(draft: Draft): boolean {
  const head = draft.sentences[0].headText;
  if (head === '') return false;
  return (
    /^if you do\b|if this effect was activated|after this card was banished by this effect|^during (?:your|the) next standby phase (?:of the player|$)|^during the end phase of this turn $/.test(
      head,
    ) ||
    (/summoned by its effect $/.test(head) && draft.sentences[0].text.includes('type of damage'))
  );
}

/** The first step at any depth that passes the test. */
function findStep(steps: readonly Step[], test: (step: Step) => boolean): Step | undefined {
  for (const step of steps) {
    if (test(step)) return step;
    const { action } = step;
    if (action.do !== 'if' && action.do !== 'either' && action.do !== 'later') continue;
    const lists = action.do === 'if' ? [action.then, action.otherwise ?? []] : action.do === 'either' ? action.options : [action.steps];
    for (const list of lists) {
      const found = findStep(list, test);
      if (found) return found;
    }
  }
  return undefined;
}

const stacksUnlikeXyz = ({ action }: Step): boolean => action.do === 'special-summon' && action.onto !== undefined && action.as !== 'xyz';
const actsOnSelf = ({ action }: Step): boolean => 'cards' in action && includesSelf(action.cards);

const normalSummonsSelf = (step: Step | undefined): boolean =>
  step?.action.do === 'summon-after' && step.action.method === 'normal' && isSelf(step.action.monster);

/** The step without its "you can", also where it is put off: "You can add 1 card to your hand during the End Phase". */
function required(step: Step): Step {
  const { action } = step;
  if (action.do === 'later' && action.steps[0])
    return { ...step, action: { ...action, steps: action.steps.with(0, required(action.steps[0])) } };
  return step.optional ? { ...step, optional: undefined } : step;
}

const equipsSelf = ({ action }: Step): boolean => action.do === 'equip' && includesSelf(action.cards);

const setsSelf = ({ action }: Step): boolean => action.do === 'position' && action.to === 'face-down' && includesSelf(action.cards);

/** A card that is to Summon itself from the hand or GY cannot be among those given up there to pay for it. */
export function sparingSelf(costs: readonly Step[], from: readonly Area[]): Step[] {
  const sparing = (cards: Cards): Cards => {
    if ('parts' in cards) return { ...cards, parts: cards.parts.map(sparing) };
    if (!('min' in cards) || !areasOf(cards.filter).some((area) => from.includes(area))) return cards;
    return { ...cards, filter: [...cards.filter, { is: 'not', filter: among(SELF) }] };
  };
  return costs.map((step) => {
    const { action } = step;
    // One that comes from the hand or GY alike can be what is discarded.
    if ((action.do === 'discard' || action.do === 'send') && from.includes('hand') && from.includes('graveyard')) return step;
    return 'cards' in action && 'pick' in action.cards && movesCards(action.do)
      ? { ...step, action: { ...action, cards: sparing(action.cards) } }
      : step;
  });
}

/** Nor can it be what "discard 1 card, and if you do, Special Summon this card" takes. */
function leadsToSelf(steps: readonly Step[], from: readonly Area[]): readonly Step[] {
  if (steps.length < 2 || from.length !== 1 || (from[0] !== 'hand' && from[0] !== 'graveyard')) return steps;
  const summonsSelf = (step: Step | undefined): boolean =>
    step?.action.do === 'special-summon' &&
    isSelf(filterOf(step.action.cards)) &&
    !step.optional &&
    ['then', 'and', 'and-if-you-do'].includes(step.joined?.by ?? '');
  return steps.flatMap((step, index) => (summonsSelf(steps[index + 1]) ? sparingSelf([step], from) : step));
}

function bodyOf(reader: BodyReader, at: Range, key: string, extra: Condition | undefined): Body {
  const conditions = [reader.head.condition, extra].filter((condition) => condition !== undefined);
  // "(max. 1)": not while it holds a monster already.
  if (reader.steps.some((step) => step.remember))
    conditions.push(compare(numberOf([...among({ ref: 'remembered' }), ...inArea(['spell-trap'])]), '=', 0));
  return {
    at,
    condition: conditions.length > 0 ? allOf(conditions) : undefined,
    limits: reader.head.limits.map((limit): Limit => ({
      ...limit,
      key: `${key} ${limit.per}`,
      outlastsSetting: reader.steps.some(setsSelf) || undefined,
    })),
    costs: levelledCosts(reader.costs, reader.steps),
    targets: levelledTargets(reader.targets, reader.steps),
    steps: reader.steps,
  };
}

/** A target that nothing is done to means that a pronoun was taken for something else. */
function checkTargets(attempt: Attempt, sentence: Sentence, reader: BodyReader, first: number): void {
  const { usedTargets } = attempt.linker;
  if (reader.targets.length === 0 || usedTargets.includes(undefined)) return;
  const idle = reader.targets.find(({ cards }, index) => 'pick' in cards && !usedTargets.includes(first + index));
  if (idle) attempt.doubt('unused-target', sentence, idle.at);
}

/** In "● If X, do Y", X may be needed to choose the bullet, or only as it resolves. */
const opensWithIf = ({ steps: [first], costs, targets }: BodyReader): boolean =>
  first?.action.do === 'if' && !first.action.otherwise && costs.length + targets.length === 0;

function readModes(
  draft: Draft,
  attempt: Attempt,
  outer: BodyReader,
  key: string,
): { options: Body[]; homes: (readonly Area[] | undefined)[] } {
  const { linker, box } = attempt;
  const home = linker.home;
  const read = draft.bullets.map((sentences) =>
    linker.aside(() => {
      linker.home = home;
      const reader = new BodyReader(attempt, true, true);
      const first = linker.targetCount;
      reader.read(sentences);
      for (const sentence of draft.closing) reader.continuation(sentence);
      const [sentence = draft.sentences[0]] = sentences;
      if (reader.head.trigger || reader.modes.modes || reader.steps.length === 0 || opensWithIf(reader)) attempt.doubt('bullets', sentence);
      checkTargets(attempt, sentence, reader, first);
      linker.usedTargets = linker.usedTargets.filter((group) => !reader.targets.some((_, index) => group === first + index));
      return { reader, at: rangeOf(sentences), home: linker.home };
    }),
  );
  const homes = read.map((mode) => mode.home);
  const differ = new Set(homes.map(String)).size > 1;
  const options = read.map(({ reader, at, home: own }, index): Body => {
    const body = bodyOf(reader, at, `${key}.${index}`, differ ? matches(SELF, inArea(own ?? box.usual)) : undefined);
    const once = outer.modes.eachOnce;
    return once ? { ...body, limits: [...body.limits, { at: once, key: `${key}.${index}`, scope: 'name', times: 1, per: 'turn' }] } : body;
  });
  return { options, homes };
}

/** With a `basis`, each bullet may open with a label that says in which case it applies. */
function readBullets(draft: Draft, attempt: Attempt, basis: Basis | undefined): (() => Step[])[] {
  return draft.bullets.map(([first = draft.sentences[0], ...rest]) => () => {
    const reader = new BodyReader(attempt, true, true);
    const label = basis && first.head && attempt.parse('Label', first, first.head);
    const condition = label && attempt.link(label(basis), first, first.tokens);
    const sentences = [basis && first.head ? withoutHead(first) : first, ...rest];
    if (!first.head && (basis?.amount ?? basis?.cards)) attempt.doubt('bullets', first);
    reader.read(sentences);
    if (reader.head !== NO_HEAD || reader.costs.length + reader.targets.length > 0 || reader.modes.modes)
      attempt.doubt('bullets', sentences[0] ?? draft.sentences[0]);
    return condition
      ? [{ id: (attempt.box.card.steps += 1), at: rangeOf(sentences), action: { do: 'if', condition, then: reader.steps } }]
      : reader.steps;
  });
}

/** Turns "the field" into the part of it that the card's text works in. */
export function within(home: readonly Area[] | undefined, usual: readonly Area[]): readonly Area[] {
  if (!home || home.length === 1) return !home || home[0] === 'field' ? usual : home;
  return [...new Set(home.flatMap((area) => (area === 'field' ? usual : [area])))];
}

function speedOf(kind: AbilityKind, { kinds }: Box): 1 | 2 | 3 {
  if (kind === 'activation' && kinds.includes('counter')) return 3;
  return kind === 'quick' || kinds.includes('trap') || (kind === 'activation' && kinds.includes('quick-play')) ? 2 : 1;
}

/** Off a Trap, an effect is fast only if it says so, or could not work otherwise. */
function isPlainlyQuick({ head }: BodyReader, words: Words, { kinds }: Box): boolean {
  if (kinds.includes('trap') || saysQuick(words.whole) || words.head.includes('this card is a continuous trap')) return true;
  return kinds.includes('monster') && (head.trigger?.word === 'when' || (!head.trigger && /battle (?:phase|step)/.test(words.head)));
}

/** Where the head and the effect disagree with the kind of effect, the wording is at fault or beyond the model. */
function isCoherent(kind: AbilityKind, reader: BodyReader, words: Words, from: readonly Area[], box: Box): boolean {
  const { periods, trigger } = reader.head;
  const offered =
    words.optional || reader.costs.length + reader.targets.length + reader.head.limits.length > 0 || reader.modes.modes !== undefined;
  if (kind === 'ignition' && !offered) return false;
  if (kind === 'ignition' && periods.some(({ moments, side }) => side === 'opponent' || moments.some((each) => !each.startsWith('main'))))
    return false;
  if ((kind.startsWith('trigger') && !trigger) || (kind === 'quick' && !isPlainlyQuick(reader, words, box))) return false;
  // Older text does not mark a Quick Effect, but one that destroys a card as it is activated can be nothing else.
  const answers = kind.startsWith('trigger') && !box.modern && trigger?.happening.on === 'activated';

  if (answers && contains(reader.steps, (node) => refersTo(node.cards, 'event'))) return false;
  // Without a colon, what must happen "each time" starts a chain on some cards and not on others. Only a battle's always does.
  const unpunctuated =
    kind === 'trigger-mandatory' && !box.modern && trigger?.happening.on !== 'destroys' && !words.head.includes('inflicts battle damage');
  if (unpunctuated && (trigger?.word === 'each-time' || words.head.includes(' activat'))) return false;
  const first = findStep(reader.costs, actsOnSelf) ?? findStep(reader.steps, actsOnSelf);
  // A Trap that is flipped face-up as a cost is being activated, which this reading does not say.
  if (!box.kinds.includes('monster') && reader.costs.some(({ action }) => action.do === 'position' && isSelf(filterOf(action.cards))))
    return false;
  // A card that stays can be activated without the target or cost that it only offers.
  if (
    kind === 'activation' &&
    words.optional &&
    words.head !== '' &&
    !isOneShot(box.kinds) &&
    reader.costs.length + reader.targets.length > 0
  )
    return false;
  // In "When this card is activated, if X: You can", X may be needed for the card or only for what it offers.
  if (words.optional && reader.head.condition && !isOneShot(box.kinds) && reader.head.marks.includes('card-activated')) return false;
  // A card that leaves once it resolves does not Set itself from the field, and the text has named no other place.
  if (first?.action.do === 'set' && isOneShot(box.kinds) && from === box.usual) return false;
  if (first?.action.do !== 'special-summon') return true;
  // Some Traps leave out the "You can" of coming back from the GY as a monster.
  if (first.action.asMonster && from.includes('graveyard') && !words.optional) return false;
  return (
    (box.card.printed.kinds.includes('monster') || first.action.asMonster !== undefined) && !(from.length === 1 && from[0] === 'monster')
  );
}

function flipTrigger({ tokens }: Sentence): Trigger {
  return { word: 'if', at: rangeOf(tokens.slice(0, 1)), happening: { on: 'flipped', card: among(SELF) } };
}

export function readEffect(draft: Draft, attempt: Attempt, key: string, granted: Condition | undefined, follows: boolean): ReadEffect {
  const { box, linker } = attempt;
  const sentence = draft.sentences[0];
  const words = wordsOf(draft);
  const evident = evidentKind(words);
  const fast = evident ? evident !== 'flip' : trapAnswers(words, box.kinds);
  const reader = new BodyReader(attempt, fast, draft.activation);
  const bullet = draft.bullets[0]?.[0];
  let bulletsRead = false;
  linker.listed = bullet && {
    steps: (basis) => ((bulletsRead = true), readBullets(draft, attempt, basis)),
    abilities: () => ((bulletsRead = true), readLent(draft.bullets, attempt)),
    intents: () => ((bulletsRead = true), draft.bullets.flat().flatMap((each) => attempt.parse('ListedIntent', each, each.tokens) ?? [])),
  };
  if (draft.activation) linker.home = [];
  reader.read(draft.sentences);
  const modes = reader.modes.modes && readModes(draft, attempt, reader, key);
  if (!modes) for (const closing of draft.closing) reader.continuation(closing);
  if (modes ? modes.options.length < 2 : bullet && !bulletsRead) attempt.doubt('bullets', bullet ?? sentence);
  if (!draft.activation || reader.steps.length > 0 || reader.costs.length > 0) checkTargets(attempt, sentence, reader, 0);

  const { head } = reader;
  const event = reader.headRead && (sentence.head || head !== NO_HEAD) && !fast ? head.trigger !== undefined : undefined;
  const kind = evident ?? kindOf(words, box.kinds, event);
  const trigger = kind === 'flip' ? flipTrigger(sentence) : head.trigger;
  const asEquip = (linker.saidEquipped && !reader.steps.some(equipsSelf)) || words.head.includes('monster equipped with this card');
  const equipped = asEquip && box.kinds.includes('monster') && box.face === 0 ? (['spell-trap'] as const) : undefined;
  const homes = modes
    ? [...new Set(modes.homes.flatMap((home) => within(home, box.usual)))]
    : within(linker.home ?? equipped ?? (normalSummonsSelf(reader.steps[0]) ? ['hand'] : undefined), box.usual);
  const from = draft.activation ? [] : follows ? EVERYWHERE : homes;
  const empty = reader.steps.length === 0 && !modes && !draft.activation;
  if (findStep(reader.steps, stacksUnlikeXyz)) attempt.doubt('combination', sentence);
  const coherent = isCoherent(kind, reader, words, from, box) && !(kind === 'flip' && head.trigger);
  const unfit = sentence.head || sentence.setup ? 'kind-of-effect' : 'chain-or-not';
  if (empty || !coherent) attempt.doubt(unfit, sentence);
  if (!follows && head.marks.some((mark) => mark?.endsWith('-turn'))) attempt.doubt('occasion', sentence);

  // The "You can" that opens an effect is the choice to activate it. On a card's activation it is a choice made as it resolves.
  const first = reader.steps[0];
  if (first && words.optional && !draft.activation && !sentence.setup && reader.costs.length === 0)
    reader.steps = reader.steps.with(0, required(first));
  const body = bodyOf(reader, rangeOfDraft(draft), key, granted);
  const effect: FollowUp = {
    kind: kind.startsWith('trigger') ? 'trigger' : (kind as Effect['kind']),
    face: box.face,
    from,
    speed: speedOf(kind, box),
    optional: words.optional || kind === 'activation' || kind === 'ignition' || (kind === 'quick' && !trigger),
    trigger,
    at: body.at,
    condition: body.condition,
    limits: body.limits,
    costs: first?.action.do === 'special-summon' && actsOnSelf(first) ? sparingSelf(body.costs, from) : body.costs,
    targets: body.targets,
    steps: leadsToSelf(box.dated ? stillFitting(body.steps, trigger) : body.steps, from),
    older: box.undated && draft.activation ? olderReading(body) : undefined,
    modes: modes && { options: modes.options, automatic: reader.modes.modes === 'automatic' || undefined },
    damageStep: head.damageStep,
    eitherPlayer: reader.eitherPlayer || undefined,
    thisTurn: head.marks.includes('this-turn') || undefined,
    nextTurn: head.marks.includes('next-turn') || undefined,
    regardless: (follows && /if this effect was activated(?!.*not negated)/.test(words.head)) || undefined,
    whose: head.whose,
    number: undefined,
  };
  return { effect, kind, words, coherent: coherent && reader.headRead, trigger: reader.headRead ? trigger : undefined };
}

/** The activation of a Spell or Trap whose text does not spell one out. An Equip Spell's targets a monster and equips to it. */
export function bareActivation(box: Box, equips: Effect['targets'][number] | undefined): Effect {
  const at = equips?.at ?? { start: 0, end: 0 };
  const equip: Step[] = equips
    ? [{ id: (box.card.steps += 1), at, action: { do: 'equip', cards: SELF, to: { ref: 'target', group: 0, recheck: true } } }]
    : [];
  return {
    kind: 'activation',
    face: box.face,
    at,
    from: [],
    speed: speedOf('activation', box),
    optional: true,
    limits: [],
    costs: [],
    targets: equips ? [equips] : [],
    steps: equip,
  };
}
