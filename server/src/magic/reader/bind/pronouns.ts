// What "it", "its", "them" and "that creature" mean. Where two things could be meant, neither is.
import { type Convention, resolve } from '../../../core/reading/binding';
import { hasSelector, type Selector, type Test } from '../../model';
import { AbilityScope } from '../lower/scope';
import { subtypeKind } from '../vocabulary/subtypes';
import { NOUN_TERMS, type Term } from '../vocabulary/words';
import type { Mention, Traits } from './mentions';
import { doubtBetween, otherParties } from './readings';
import { playerOf, self } from './references';
import { equal } from '../../../core/tree';

const single = (mention: Mention): boolean => mention.kind !== 'player' && mention.plural !== true && !mention.secondary;

export const isSelf = (scope: AbilityScope, mention: Mention): boolean => scope.mentions.origin(mention)?.is === 'self';

/** In "Elves get +1/+1 for each counter on it", "it" may be the card itself rather than each Elf. */
const isOneOfPlural = ({ mentions }: AbilityScope, { group }: Mention): boolean =>
  group !== undefined && mentions.about(group)?.plural === true;

/** In official wording a pronoun means the latest thing that it could. */
const LATEST: Convention<Mention> = { name: 'the latest that was named', keeps: (all) => all.slice(-1) };

/** The card calls itself by a noun wherever something else could be meant. */
const notItself = (scope: AbilityScope): Convention<Mention> => ({
  name: 'not the card itself',
  keeps: (all) => all.filter((mention) => !isSelf(scope, mention)),
});

function bound(scope: AbilityScope, fits: (mention: Mention) => boolean, conventions: readonly Convention<Mention>[]): Mention | undefined {
  const binding = resolve(scope.mentions.list.filter(fits), conventions);
  return 'rivals' in binding ? doubtBetween(scope, binding.rivals) : 'one' in binding ? binding.one : undefined;
}

/** What "it" means. A spell is that only if nothing else is; and never one hidden behind "each creature". */
function antecedent(scope: AbilityScope, fits: (mention: Mention) => boolean): Mention | undefined {
  const found = bound(scope, (mention) => single(mention) && fits(mention), scope.kind === 'spell' ? [notItself(scope), LATEST] : [LATEST]);
  if (found?.listed) doubtBetween(scope, [...otherParties(scope, found), found]);
  const latest = scope.mentions.find((mention) => mention.kind !== 'player' && !mention.secondary && fits(mention));
  return found && isSelf(scope, found) && latest?.plural && !latest.nouns.includes('created') ? undefined : found;
}

const isPrice = ({ forms: [first] }: Mention): boolean =>
  first !== undefined && 'do' in first.by && (first.by.do === 'discard' || first.by.do === 'sacrifice');

/** In "when ~ dies, you may discard a card. If you do, return it to your hand", both cards are in the graveyard. */
function checkPrice(scope: AbilityScope, found: Mention): void {
  if (!isPrice(found) || scope.kind !== 'triggered') return;
  const fallen = scope.mentions.find((each) => each.born < found.born && single(each) && each.zone === 'graveyard' && !isPrice(each));
  if (fallen) doubtBetween(scope, [fallen, found]);
}

/** "It" after a verb is nothing that the same clause has named: in "attach ~ to it", not the card itself. */
export function it(this: AbilityScope): Selector {
  const { mentions } = this;
  // In "enchanted land's controller sacrifices it", the clause has named it after all.
  const held = (this.actor.is === 'controller' || this.actor.is === 'owner') && mentions.mentionOf(this.actor.of);
  if (held && held.clause === mentions.clause && single(held)) return mentions.point('object', mentions.present(held));
  const selfTaken = mentions.list.some((mention) => mention.clause === mentions.clause && isSelf(this, mention));
  if (mentions.list.length === 0 && this.kind === 'triggered' && this.holder.types?.includes('creature'))
    return hasSelector(this.asked, 'all') ? this.unclear('pronoun') : mentions.point('object', self.call(this));
  const mention = antecedent(this, (each) => each.clause !== mentions.clause && !(selfTaken && isSelf(this, each)));
  if (mention?.rivalled) doubtBetween(this, [...otherParties(this, mention), mention]);
  if (mention) checkPrice(this, mention);
  return mentions.point('object', mentions.present(mention ?? this.unclear('pronoun')));
}

/** "Him" and "her" are the card itself, once that has been named. */
export function person(this: AbilityScope): Selector {
  return this.mentions.list.some((mention) => isSelf(this, mention)) ? self.call(this) : it.call(this);
}

/** "It" as a subject. Inside a predicate, as in "…for as long as it has a counter on it", it is that predicate's subject. */
export function itSubject(this: AbilityScope): Selector {
  const outer = this.subject && (this.mentions.mentionOf(this.subject) ?? this.unclear('pronoun'));
  const mention = outer ?? antecedent(this, () => true) ?? this.unclear('pronoun');
  if (!single(mention) || (this.mentions.origin(mention)?.is === 'candidate' && !this.sifting) || isOneOfPlural(this, mention))
    this.unclear('pronoun');
  const { rivalled } = mention;
  mention.rivalled = false;
  return this.mentions.point(
    'subject',
    this.mentions.present(mention),
    rivalled && (!outer || this.mentions.origin(mention)?.is !== 'target'),
  );
}

/** In "~ deals 2 damage to any target. If…, it deals 4 damage instead", "it" is still the source. */
export function itDealing(this: AbilityScope): Selector {
  const source = this.latest('damage')?.source;
  const mention = source && this.mentions.mentionOf(source);
  const token =
    mention && this.mentions.find(({ born, nouns }) => born > mention.born && nouns.includes('created') && nouns.includes('creature'));
  if (token && !token.plural) return this.delayed ? itSubject.call(this) : doubtBetween(this, [mention, token]);
  if (mention) return this.mentions.present(mention);
  // "When ~ enters, you may discard a card. If you do, it deals…".
  const [latest, own] = [antecedent(this, () => true), this.mentions.find((each) => isSelf(this, each))];
  const wasSpent = latest?.nouns.includes('card') && latest.forms.every(({ zone }) => zone === 'graveyard' || zone === 'banished');
  return own && latest && wasSpent && this.kind !== 'spell' ? this.mentions.present(own) : itOrSpell.call(this);
}

/** In "If ~ was kicked, it deals…", the spell does, unless a creature on the battlefield could be meant. */
export function itOrSpell(this: AbilityScope): Selector {
  if (this.kind !== 'spell' || !this.mentions.touched.some((mention) => isSelf(this, mention))) return itSubject.call(this);
  const rival = antecedent(this, () => true);
  return rival?.zone === 'field' && rival.nouns.includes('creature')
    ? doubtBetween(this, [...this.mentions.touched.filter((mention) => isSelf(this, mention)).slice(0, 1), rival])
    : self.call(this);
}

/** After "Sacrifice a creature:", "its toughness" is that creature's, where the card itself is no creature. */
function onlyPaid({ mentions, holder, kind }: AbilityScope): Mention | undefined {
  const [paid, more] = mentions.list.filter((mention) => mention.kind !== 'player');
  const isCreature = holder.types?.includes('creature') !== false || holder.subtypes?.includes('vehicle');
  return kind === 'activated' && !isCreature && !more && paid?.plural === false ? paid : undefined;
}

/** "Its", "on it": the subject of the clause if that is a permanent which it could mean, else the last thing named. */
export function its(this: AbilityScope, measured = false): Selector {
  const { mentions } = this;
  const subject = this.subject && mentions.mentionOf(this.subject);
  const inert = subject && isSelf(this, subject) && (this.kind === 'spell' || this.holder.types?.includes('creature') === false);
  const fits = (mention: Mention): boolean => !(mention.clause === mentions.clause && mention.nouns.includes('created'));
  const latest = (): Mention =>
    antecedent(this, (mention) => fits(mention) && mention !== subject) ??
    antecedent(this, fits) ??
    (measured ? onlyPaid(this) : undefined) ??
    this.unclear('pronoun');
  const rival = measured && subject?.group ? antecedent(this, (each) => each !== subject && !isSelf(this, each) && fits(each)) : undefined;
  // In "exile a creature. Each creature gets +X/+0, where X is its power", either may be meant. After "creatures get", only the first.
  if (subject && rival && mentions.origin(subject)?.is === 'candidate' && !mentions.describing)
    return isOneOfPlural(this, subject) ? mentions.point('possessor', mentions.known(rival)) : doubtBetween(this, [rival, subject]);
  const found = subject && single(subject) && !inert ? subject : latest();
  // In "target creature and each creature that shares a color with it", the subject has a rival.
  const last = mentions.list.at(-1);
  if (
    mentions.describing &&
    last &&
    last !== found &&
    last.kind !== 'player' &&
    last.clause === mentions.clause &&
    mentions.origin(last)?.is === 'target'
  )
    doubtBetween(this, [found, last]);
  // The size of a token that has just been described needs no asking after.
  const aimed =
    measured &&
    found !== subject &&
    found.nouns.includes('created') &&
    mentions.find((each) => single(each) && mentions.origin(each)?.is === 'target');
  if (aimed) doubtBetween(this, [aimed, found]);
  if (isOneOfPlural(this, found) && this.kind !== 'spell') this.unclear('pronoun');
  const oneOfEach = ['candidate', 'noted'].includes(mentions.origin(found)?.is ?? '');
  return mentions.eachIn === mentions.clause && !oneOfEach ? this.unclear('pronoun') : mentions.point('possessor', mentions.known(found));
}

/** "Its controller": never that of the card itself or a token just made while anything else has been named, for that would be "you". */
export function itsPlayer(this: AbilityScope, is: 'controller' | 'owner'): Selector {
  const controlled = (mention: Mention): boolean =>
    ['field', 'stack', undefined].includes(mention.forms[0]?.zone) && !mention.nouns.includes('created');
  const another = is === 'controller' && antecedent(this, (mention) => !isSelf(this, mention) && controlled(mention));
  // Beside another party, the controller of the card itself, or of "a creature you control", would be called "you".
  const isYours = (mention: Mention): boolean => isSelf(this, mention) || mention.controlled === true;
  const taken = another || this.mentions.find((mention) => isSelf(this, mention));
  const second =
    is === 'controller' && this.mentions.find((mention) => mention.secondary === true && this.mentions.origin(mention)?.is === 'event');
  if (taken && second && isYours(taken) && !isYours(second)) doubtBetween(this, [second, taken], { word: 'possessor', at: this.at });
  const of = another ? this.mentions.known(another) : its.call(this);
  // In "target creature with power less than the number of cards in its controller's hand", the one described is meant.
  return of.is === 'self' && is === 'controller' && this.mentions.describing ? this.unclear('pronoun') : playerOf.call(this, of, is);
}

/** "Each creature…" is singular, but a later sentence calls them "those creatures". */
const several = (mention: Mention): boolean => mention.kind !== 'player' && mention.plural !== false;

/** In "creatures get +1/+1 for each counter on them", each counts its own. */
export function them(this: AbilityScope): Selector {
  const own = this.subject?.is === 'candidate' && this.mentions.mentionOf(this.subject);
  if (own) return this.mentions.known(own);
  return this.mentions.present(this.mentions.find(several) ?? this.unclear('pronoun'));
}

/** "Them" where a player would do as well as some objects. */
export function themOrPlayer(this: AbilityScope): Selector {
  if (this.subject?.is === 'candidate') return them.call(this);
  const { mentions } = this;
  const found = mentions.find((mention) => several(mention) || mention.kind === 'player') ?? this.unclear('pronoun');
  // After "each opponent creates a token", it may be the players or the tokens.
  if (found.nouns.includes('created') && mentions.find(({ kind }) => kind === 'player')) this.unclear('pronoun');
  return mentions.present(found);
}

function couldBe({ nouns, zone }: Traits, noun: string, wasOnField: boolean): boolean {
  if (noun === 'card') return nouns.includes('card') || (zone !== 'field' && !nouns.includes('created'));
  if (noun === 'token') return nouns.includes('token');
  if (noun === 'spell' || noun === 'ability' || noun === 'source') return nouns.includes(noun);
  if (noun === 'permanent') return wasOnField;
  return (
    nouns.includes(noun) ||
    nouns.some(
      (word) =>
        NOUN_TERMS.get(word)?.role !== 'type' && NOUN_TERMS.get(word)?.role !== 'head' && word !== 'created' && subtypeKind(word) === noun,
    )
  );
}

/** "That creature", "those cards". */
export function that(this: AbilityScope, { word }: Term, plural: boolean, possessive: unknown = null): Selector {
  const { mentions } = this;
  // A subject that acts on itself says "itself".
  const subject = !possessive && this.subject && mentions.mentionOf(this.subject);
  const fits = (mention: Mention): boolean =>
    mention !== subject &&
    mention.kind !== 'player' &&
    mention.plural !== !plural &&
    (mentions.origin(mention)?.is !== 'self' || (word === 'card' && mention.forms.length > 1)) &&
    couldBe(
      mention,
      word,
      mention.forms.some((form) => form.zone === 'field'),
    );
  const latest = bound(this, fits, [notItself(this), LATEST]) ?? this.unclear('pronoun');
  const rival = mentions.find((mention) => mention !== latest && fits(mention) && hasBetterClaim(this, mention, latest, word));
  if (rival) doubtBetween(this, [rival, latest]);
  if (!possessive) checkPrice(this, latest);
  const second = latest.rivalled ? mentions.find((mention) => fits(mention) && mention.secondary === true) : undefined;
  if (second && this.passive) doubtBetween(this, [latest, second]);
  return mentions.point(word, mentions.present(second ?? latest));
}

/** Whether something named earlier is as likely to be "that creature" as the latest thing that fits. */
function hasBetterClaim({ mentions }: AbilityScope, earlier: Mention, latest: Mention, word: string): boolean {
  // In "for each Elf…, that creature", one that was called a creature.
  const called = NOUN_TERMS.get(word)?.role === 'type' && mentions.origin(latest)?.is === 'noted' && !latest.nouns.includes(word);
  if (called && earlier.nouns.includes(word)) return true;
  // "Any target" need not be a creature.
  if (latest.kind === 'either' && earlier.kind === 'object' && !earlier.secondary) return true;
  // A card that was drawn is seldom spoken of again.
  return latest.secondary === true && latest.zone === 'hand';
}

/** "The creature you control": the one target that was called so. */
export function theControlled(this: AbilityScope, { word }: Term, whose: Test): Selector {
  const { mentions, targets } = this;
  const isCalledSo = (mention: Mention): boolean => {
    const origin = mentions.origin(mention);
    const tests = targets.find(({ slot }) => origin?.is === 'target' && origin.slot === slot)?.filter?.tests ?? [];
    return !mention.plural && mention.nouns.includes(word) && tests.some((test) => equal(test, whose));
  };
  return mentions.point(word, mentions.present(bound(this, isCalledSo, []) ?? this.unclear('pronoun')));
}
