import type { WordingRule } from '../../core/lint';
import { mindingAge } from './age';
import { activationVsEffect } from './rules/activation-vs-effect';
import { alsoIsIndependent } from './rules/also-is-independent';
import { bareAnd } from './rules/bare-and';
import { bothVsThem } from './rules/both-vs-them';
import { builtInSummonColon } from './rules/built-in-summon-colon';
import { capitalization } from './rules/capitalization';
import { continuousWithColon } from './rules/continuous-with-colon';
import { costAfterSemicolon } from './rules/cost-after-semicolon';
import { damageStepUnreachable } from './rules/damage-step-unreachable';
import { danglingTarget } from './rules/dangling-target';
import { destroyIsNotNegate } from './rules/destroy-is-not-negate';
import { digitsForCounts } from './rules/digits-for-counts';
import { effectBeforeSemicolon } from './rules/effect-before-semicolon';
import { eitherPlayersTurn } from './rules/either-players-turn';
import { itVsThatTarget } from './rules/it-vs-that-target';
import { leavesFieldToDeck } from './rules/leaves-field-to-deck';
import { limitScopeOrName } from './rules/limit-scope-or-name';
import { lowerVsLess } from './rules/lower-vs-less';
import { magicStyleTarget } from './rules/magic-style-target';
import { magicVocabulary } from './rules/magic-vocabulary';
import { missingDuration } from './rules/missing-duration';
import { missingLocation } from './rules/missing-location';
import { missingQuickEffect } from './rules/missing-quick-effect';
import { missingYouCan } from './rules/missing-you-can';
import { modernShortForms } from './rules/modern-short-forms';
import { mustVsMustFirst } from './rules/must-vs-must-first';
import { negateTooSlow } from './rules/negate-too-slow';
import { noColonNoChain } from './rules/no-colon-no-chain';
import { oldTerms } from './rules/old-terms';
import { punctuationOrder } from './rules/punctuation-order';
import { quoteNames } from './rules/quote-names';
import { replacementWithColon } from './rules/replacement-with-colon';
import { restrictionBehindThen } from './rules/restriction-behind-then';
import { selectIsNotTarget } from './rules/select-is-not-target';
import { selfRemovalContinuous } from './rules/self-removal-continuous';
import { sendDiscardDestroy } from './rules/send-discard-destroy';
import { sideOfTheField } from './rules/side-of-the-field';
import { softOncePerTurn } from './rules/soft-once-per-turn';
import { targetAfterSemicolon } from './rules/target-after-semicolon';
import { targetHiddenZone } from './rules/target-hidden-zone';
import { unknownConjunction } from './rules/unknown-conjunction';
import { useVsActivate } from './rules/use-vs-activate';
import { whenCanMiss } from './rules/when-can-miss';
import { whenCanNeverFire } from './rules/when-can-never-fire';

export const wordingRules: readonly WordingRule[] = mindingAge([
  activationVsEffect,
  alsoIsIndependent,
  bareAnd,
  bothVsThem,
  builtInSummonColon,
  capitalization,
  continuousWithColon,
  costAfterSemicolon,
  damageStepUnreachable,
  danglingTarget,
  destroyIsNotNegate,
  digitsForCounts,
  effectBeforeSemicolon,
  eitherPlayersTurn,
  itVsThatTarget,
  leavesFieldToDeck,
  limitScopeOrName,
  lowerVsLess,
  magicStyleTarget,
  magicVocabulary,
  missingDuration,
  missingLocation,
  missingQuickEffect,
  missingYouCan,
  modernShortForms,
  mustVsMustFirst,
  negateTooSlow,
  noColonNoChain,
  oldTerms,
  punctuationOrder,
  quoteNames,
  replacementWithColon,
  restrictionBehindThen,
  selectIsNotTarget,
  selfRemovalContinuous,
  sendDiscardDestroy,
  sideOfTheField,
  softOncePerTurn,
  targetAfterSemicolon,
  targetHiddenZone,
  unknownConjunction,
  useVsActivate,
  whenCanMiss,
  whenCanNeverFire,
]);
