// The keywords that bring a card back as copies: epic, paradigm and encore.
import { AbilityScope, SELF, YOU } from './scope';
import type { Selector, Step } from '../../model';
import { gain, mustAttack, until } from './changes';
import { marked, untrue } from './conditions';
import { nextStep } from './triggers';

const WITHOUT_EPIC = 'without epic';

/** 702.50a */
export function epic(this: AbilityScope): Step {
  const copy = this.step({ do: 'copy-spell', what: SELF, count: 1, newTargets: true, mark: WITHOUT_EPIC });
  const upkeeps = this.step({
    do: 'later',
    trigger: nextStep('upkeep', YOU),
    repeats: true,
    forever: true,
    body: { targets: [], steps: [copy] },
  });
  return this.step({ do: 'if', condition: untrue(marked(WITHOUT_EPIC)), then: [upkeeps] });
}

/** 702.192a */
export function paradigm(this: AbilityScope): Step {
  const copy = this.step({ do: 'copy-card', what: SELF, asItWas: true });
  const cast = this.step({ do: 'may', player: YOU, steps: [this.step({ do: 'cast', player: YOU, what: this.noted(copy), costs: [] })] });
  const body = { targets: [], steps: [copy, cast] };
  return this.step({ do: 'later', trigger: nextStep('main phase 1', YOU), repeats: true, forever: true, sole: this.holder.name, body });
}

/** 702.141a */
export function encore(this: AbilityScope, card: Selector): Step[] {
  const as = this.newNote();
  const duty = { changes: [mustAttack.call(this, { is: 'noted', note: as })], duration: until('end-of-turn') };
  const made = this.step({
    do: 'create',
    player: YOU,
    count: 1,
    token: { copyOf: this.mentions.asked(card) },
    arrival: { effects: [duty] },
  });
  const tokens = this.noted(made);
  const sacrifice = this.step({ do: 'sacrifice', player: YOU, what: tokens });
  return [
    this.step({ do: 'each', of: { is: 'opponent' }, as, steps: [made] }),
    this.step({
      do: 'apply',
      to: tokens,
      changes: [gain([{ kind: 'keyword', at: this.at, keyword: 'haste' }])],
      duration: until('forever'),
    }),
    this.step({ do: 'later', trigger: nextStep('end step', { is: 'players' }), body: { targets: [], steps: [sacrifice] } }),
  ];
}
