// The rules of Yu-Gi-Oh!, as a pure function from a state and an action to the next state.
export { namesOf, optionOf, quoted } from './ask';
export { battlePhaseBar } from './battle';
export { Duel, type Host, openingOf, wordsOf } from './duel';
export { alternatives, inDamageStep, mentions, stepOrder } from './moments';
export type { Note, Shortfall } from './note';
export { EndlessLoop, Illegal, type Objection, type Why } from './objection';
export { compare, statOf } from './query';
export { emptyState, withCards } from './setup';
export type { Attempt, Beat, Occurrence, Piece, Place, Raised, State } from './state';
export { type Action, objectionsTo, type Play, step } from './step';
export { holderOf, negatesSummons, PENDULUM_ACTIVATION } from './timing';
export {
  areasOf,
  attemptOf,
  dueFollowUps,
  followUpAttempt,
  isActivatable,
  isFastInPhase,
  isOptional,
  isTrigger,
  phaseOf,
} from './triggers';
export { mustDiscard } from './turn';
export { mayMatter, withoutUnread } from './reach';
export { requireRead, requireRulesRead, requireTypeLine, unreadOf, unreadText } from './unread';
export { requireKnownSpeed } from './unstated';
export { changesOn, isAwake, traitsOf, viewOf } from './view';
export { belongsInExtra, inZone, pointedAtBy, printed, worksFrom } from './zones';
