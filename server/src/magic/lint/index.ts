import type { WordingRule } from '../../core/lint';
import { activatedNoColon } from './rules/activated-no-colon';
import { anyTarget } from './rules/any-target';
import { asVsWhenEnters } from './rules/as-vs-when-enters';
import { auraNoEnchant } from './rules/aura-no-enchant';
import { cardVsPermanent } from './rules/card-vs-permanent';
import { chooseVsTarget } from './rules/choose-vs-target';
import { costWrittenAsEffect } from './rules/cost-written-as-effect';
import { counterNeedsSpell } from './rules/counter-needs-spell';
import { createToken } from './rules/create-token';
import { damageNoSource } from './rules/damage-no-source';
import { damageVsLife } from './rules/damage-vs-life';
import { diesLongForm } from './rules/dies-long-form';
import { eachVsOneOrMore } from './rules/each-vs-one-or-more';
import { entersShort } from './rules/enters-short';
import { entersTriggerVsWith } from './rules/enters-trigger-vs-with';
import { flipVsTransform } from './rules/flip-vs-transform';
import { getsGainsHas } from './rules/gets-gains-has';
import { halfNoRounding } from './rules/half-no-rounding';
import { ifAsTrigger } from './rules/if-as-trigger';
import { interveningIfPosition } from './rules/intervening-if-position';
import { keywordLine } from './rules/keyword-line';
import { mayWithoutIfYouDo } from './rules/may-without-if-you-do';
import { missingDuration } from './rules/missing-duration';
import { modalFormat } from './rules/modal-format';
import { numberForm } from './rules/number-form';
import { obsoleteTerm } from './rules/obsolete-term';
import { oldPhrasing } from './rules/old-phrasing';
import { oncePerTurnForm } from './rules/once-per-turn-form';
import { ownerNotController } from './rules/owner-not-controller';
import { putCounters } from './rules/put-counters';
import { reflexiveTarget } from './rules/reflexive-target';
import { repeatedTarget } from './rules/repeated-target';
import { replacementNoInstead } from './rules/replacement-no-instead';
import { riderLostOnFizzle } from './rules/rider-lost-on-fizzle';
import { sacrificeNotYours } from './rules/sacrifice-not-yours';
import { sameTargetTwice } from './rules/same-target-twice';
import { searchNoShuffle } from './rules/search-no-shuffle';
import { selfReference } from './rules/self-reference';
import { targetInCost } from './rules/target-in-cost';
import { targetInStatic } from './rules/target-in-static';
import { targetedMana } from './rules/targeted-mana';
import { thenIsNotIf } from './rules/then-is-not-if';
import { triggerAsReplacement } from './rules/trigger-as-replacement';
import { triggerWithColon } from './rules/trigger-with-colon';
import { twoTriggerExile } from './rules/two-trigger-exile';
import { undefinedX } from './rules/undefined-x';
import { vaguePhaseTrigger } from './rules/vague-phase-trigger';
import { wrongZoneAbility } from './rules/wrong-zone-ability';

export const wordingRules: readonly WordingRule[] = [
  activatedNoColon,
  anyTarget,
  asVsWhenEnters,
  auraNoEnchant,
  cardVsPermanent,
  chooseVsTarget,
  costWrittenAsEffect,
  counterNeedsSpell,
  createToken,
  damageNoSource,
  damageVsLife,
  diesLongForm,
  eachVsOneOrMore,
  entersShort,
  entersTriggerVsWith,
  flipVsTransform,
  getsGainsHas,
  halfNoRounding,
  ifAsTrigger,
  interveningIfPosition,
  keywordLine,
  mayWithoutIfYouDo,
  missingDuration,
  modalFormat,
  numberForm,
  obsoleteTerm,
  oldPhrasing,
  oncePerTurnForm,
  ownerNotController,
  putCounters,
  reflexiveTarget,
  repeatedTarget,
  replacementNoInstead,
  riderLostOnFizzle,
  sacrificeNotYours,
  sameTargetTwice,
  searchNoShuffle,
  selfReference,
  targetInCost,
  targetInStatic,
  targetedMana,
  thenIsNotIf,
  triggerAsReplacement,
  triggerWithColon,
  twoTriggerExile,
  undefinedX,
  vaguePhaseTrigger,
  wrongZoneAbility,
];
