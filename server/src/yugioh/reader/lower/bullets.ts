// The bullets under an effect: those that are chosen between as it is activated, and those that it applies as it resolves.
import { type Area, type Body, type Condition, type Step, type Trigger, walk } from '../../model';
import { allOf, type Basis, inArea, matches, SELF } from '../syntax/nodes';
import { eventIs } from '../syntax/nodes/conditions';
import { anyHappening } from '../syntax/nodes/happenings';
import { flag } from '../syntax/nodes/hint';
import { joined } from '../syntax/nodes/steps';

import { type Passage } from '../syntax/outline';
import { type Sentence, withoutHead } from '../syntax/sentences';
import { givesOrder } from '../syntax/skim';
import { rangeOf } from '../syntax/tokens';
import { isOutsideMainPhase } from '../validate/effect';
import type { Attempt } from './attempt';
import { bodyOf, BodyReader, checkTargets } from './body';
import { NO_HEAD } from './head';
import { readLent } from './lending';

/** With a `basis`, a bullet may open with a label that says in which case it applies. */
function labelled(
  sentences: readonly Sentence[],
  attempt: Attempt,
  basis: Basis | undefined,
): { label?: Condition; unlabelled: readonly Sentence[] } {
  const [first, ...rest] = sentences;
  if (!basis || !first) return { unlabelled: sentences };
  if (!first.head && (basis.amount ?? basis.cards ?? basis.turn ?? basis.revealed)) attempt.doubt('bullets', first);
  if (!first.head) return { unlabelled: sentences };
  const label = basis.revealed ? undefined : attempt.parse('Label', first, first.head);
  return { label: label && attempt.bind(label(basis), first, first.tokens), unlabelled: [withoutHead(first), ...rest] };
}

export function readBullets(passage: Passage, attempt: Attempt, basis: Basis | undefined): (() => Step[])[] {
  return passage.bullets.map((bullet) => () => {
    const reader = new BodyReader(attempt, true, true);
    const { label: condition, unlabelled: sentences } = labelled(bullet, attempt, basis);
    reader.read(sentences);
    if (reader.head !== NO_HEAD || reader.costs.length + reader.targets.length > 0 || reader.modes.modes)
      attempt.doubt('bullets', sentences[0] ?? passage.sentences[0]);
    return condition
      ? [{ id: (attempt.box.card.steps += 1), at: rangeOf(sentences), action: { do: 'if', condition, then: reader.steps } }]
      : reader.steps;
  });
}

/** "Toss a coin and gain the appropriate effect": each bullet is an ability, which the monster has from then on. */
export function readGained(passage: Passage, attempt: Attempt, basis: Basis | undefined): (() => Step[])[] {
  return passage.bullets.map((bullet) => () => {
    const { label, unlabelled } = labelled(bullet, attempt, basis);
    if (!label || !attempt.box.kinds.includes('monster')) attempt.doubt('bullets', bullet[0] ?? passage.sentences[0]);
    const step = (action: Step['action']): Step[] => [{ id: (attempt.box.card.steps += 1), at: rangeOf(unlabelled), action }];
    const change = { it: 'gains', abilities: readLent([unlabelled], attempt) } as const;
    return step({
      do: 'if',
      condition: allOf([label]),
      then: step({ do: 'apply', standings: [{ cards: SELF, change }], until: 'indefinite' }),
    });
  });
}

/** The bullets after a bare "Toss a coin": each is carried out if it is an order, and otherwise is an ability that the monster gains. */
export function readTossed(passage: Passage, attempt: Attempt): Step[] {
  return passage.bullets.flatMap((bullet) => {
    const [first = passage.sentences[0]] = bullet;

    if (!first.head) attempt.doubt('bullets', first);
    const read = givesOrder(withoutHead(first)) ? readBullets : readGained;
    return read({ ...passage, bullets: [bullet] }, attempt, {}).flatMap((steps) =>
      joined({ by: 'also', at: rangeOf(first.head ?? first.tokens) }, attempt.binder.aside(steps)),
    );
  });
}

export function readModes(
  passage: Passage,
  attempt: Attempt,
  outer: BodyReader,
  key: string,
): { options: Body[]; homes: (readonly Area[] | undefined)[]; trigger: Trigger | undefined } {
  const { binder, box } = attempt;
  const { home, happening } = binder;
  const read = passage.bullets.map((sentences) =>
    binder.aside(() => {
      binder.home = home;
      binder.happening = happening;
      const reader = new BodyReader(attempt, true, true);
      const first = binder.targetCount;
      reader.isMode = first === 0;
      const [opening] = sentences;
      if (outer.modes.basis?.revealed && opening?.head) reader.setup(opening, opening.head, 'LabelCost');
      const { label, unlabelled } = labelled(sentences, attempt, outer.modes.basis);
      reader.read(unlabelled);
      reader.steps = outer.close?.(reader.steps) ?? reader.steps;
      for (const sentence of passage.closing) reader.continuation(sentence);
      const [sentence = passage.sentences[0]] = sentences;
      if (
        (reader.head.trigger && !mayAnswer(reader.head.trigger, outer)) ||
        reader.modes.modes ||
        reader.steps.length === 0 ||
        (!outer.fast && !outer.head.trigger && isOutsideMainPhase(reader.head)) ||
        opensWithIf(reader)
      )
        attempt.doubt('bullets', sentence);
      checkTargets(attempt, sentence, reader, first);
      binder.usedTargets = binder.usedTargets.filter((group) => !reader.targets.some((_, index) => group === first + index));
      return { reader, label, at: rangeOf(sentences), home: binder.home };
    }),
  );
  const homes = read.map((mode) => mode.home);
  const differ = new Set(homes.map(String)).size > 1;
  const options = read.map(({ reader, label, at, home: own }, index): Body => {
    const needs = [
      label,
      differ ? matches(SELF, inArea(own ?? box.usual)) : undefined,
      reader.head.trigger && eventIs(reader.head.trigger.happening),
    ];
    const body = bodyOf(reader, at, `${key}.${index}`, needs.some(Boolean) ? allOf(needs) : undefined);
    const once = outer.modes.eachOnce;
    return once ? { ...body, limits: [...body.limits, { at: once, key: `${key}.${index}`, scope: 'name', times: 1, per: 'turn' }] } : body;
  });
  return { options, homes, trigger: sharedTrigger(read.map(({ reader }) => reader.head.trigger)) };
}

/** What the bullets of an effect answer between them. */
function sharedTrigger(triggers: readonly (Trigger | undefined)[]): Trigger | undefined {
  const named = triggers.filter((trigger) => trigger !== undefined);
  const happening = anyHappening(named.map((trigger) => trigger.happening));
  return named[0] && { ...named[0], happening, ...flag('orNothing', named.length < triggers.length) };
}

/** A bullet can wait for an event of its own where the effect is fast and waits for none. */
function mayAnswer({ word, happening }: Trigger, outer: BodyReader): boolean {
  return (
    outer.fast && !outer.head.trigger && word === 'when' && !walk('happening', happening, { happening: ({ on }) => on === 'would-summon' })
  );
}

/** In "● If X, do Y", X may be needed to choose the bullet, or only as it resolves. */
const opensWithIf = ({ steps: [first], costs, targets }: BodyReader): boolean =>
  first?.action.do === 'if' && !first.action.otherwise && costs.length + targets.length === 0;
