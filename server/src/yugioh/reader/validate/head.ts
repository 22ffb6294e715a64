// Whether the words before the colon name one occasion, and one place for the card to be.
import { type Area, type Condition, type Happening, isSelf, type Moment, type Trait, type Visited, walk } from '../../model';
import type { DoubtCode } from '../doubts';
import { homeAfter, homeIn } from '../lower/homes';
import type { HeadItem, Period } from '../syntax/nodes/clauses';
import { FIELD_AREAS } from '../syntax/nodes/filters';
import { SUMMONED_OWN_WAY } from '../syntax/nodes/happenings';

const PHASES: readonly Moment[] = ['draw', 'standby', 'end'];
const BEFORE_DESTRUCTION: readonly Moment[] = ['damage-start', 'before-calculation', 'calculation'];

const asksHowItWas = ({ condition, word }: HeadItem): boolean =>
  !word && walk('condition', condition, { condition: (each) => each.if === 'matches' && each.was === true && each.cards.ref === 'self' });

export function doubtInHead(items: readonly HeadItem[]): DoubtCode | undefined {
  // What has happened this turn is remembered without where this card was at the time.
  if (items.some((item, index) => items[index - 1]?.condition && !items[index - 1]?.happening && asksHowItWas(item)))
    return 'where-it-works';
  // Before "once per turn", "If Summoned this way" is a state that the card is in, and no trigger.
  return items[0]?.happening === SUMMONED_OWN_WAY && items[1]?.limit ? 'occasion' : undefined;
}

/** "This card or another monster is destroyed" works from the GY for the one and from the field for the other, which `from` cannot say. */
function worksFromTwoPlaces(happening: Happening, usual: readonly Area[]): boolean {
  if (happening.on === 'any') {
    const away = happening.of.some((each) => homeAfter(each, usual)?.some((area) => !FIELD_AREAS.includes(area)));
    return (
      happening.of.some((each) => worksFromTwoPlaces(each, usual)) ||
      (away && happening.of.some((each) => !('card' in each) || !isSelf(each.card)))
    );
  }
  return happening.on === 'moved' && happening.card.some((trait) => trait.is === 'any' && trait.of.some(isSelf));
}

/** The happening cannot set the effect off in those parts of the turn, or not from one place. */
export function isUntimely(happening: Happening, periods: readonly Period[], fast: boolean, usual: readonly Area[]): boolean {
  const isDuring = (among: readonly Moment[]): boolean => periods.some(({ moments }) => moments.some((each) => among.includes(each)));
  // Before damage calculation is over, nothing has been destroyed yet.
  const isTooEarly = isDuring(BEFORE_DESTRUCTION) && happening.on !== 'damage' && happening.on !== 'activated';
  return (!fast && isDuring(PHASES)) || isTooEarly || worksFromTwoPlaces(happening, usual);
}

function asksWhatItHolds(trait: Trait): boolean {
  return (
    trait.is === 'has-material' ||
    trait.is === 'equipped-with' ||
    ((trait.is === 'attached-to' || trait.is === 'equipped-to') && isSelf(trait.filter))
  );
}

const STANCES: readonly Trait['is'][] = ['face-up', 'face-down', 'attack-position', 'defense-position'];

/** Once this card has left the field, it is too late to ask where and how it lay there, or what it held. */
export function isTestedTooLate(condition: Condition | undefined, arrived: readonly Area[]): boolean {
  if (arrived.some((area) => FIELD_AREAS.includes(area))) return false;
  const asksHowItLay = (part: Visited<'condition'>): boolean =>
    part.if === 'matches' && part.cards.ref === 'self' && part.filter.every(({ is }) => STANCES.includes(is));
  return (
    homeIn(condition)?.every((area) => FIELD_AREAS.includes(area)) ||
    walk('condition', condition, { trait: asksWhatItHolds, condition: asksHowItLay })
  );
}
