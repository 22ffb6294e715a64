import type { Range } from '../../../core/place';
import { equal } from '../../../core/tree';
import { type Amount, type Filter, type Selector, type Step, type Test, type Zone, hasSelector, hasTest } from '../../model';
import { type Draft, lazy } from '../draft';
import type { Deed, Mention, Traits } from '../mentions';
import { type Scope, YOU } from '../scope';
import { mayHaveHost } from '../slips';
import { subtypeKind } from '../vocabulary/subtypes';
import { NOUN_TERMS, type Term, not } from '../vocabulary/words';
import { type Description, type Quantity, ownedBy, some } from './nouns';
import { otherPile } from './players';

const PLAYER: Traits = { kind: 'player', plural: false, nouns: [] };

/** Builds something as standing at those words. */
export const at = lazy(function <T>(this: Scope, range: Range, draft: Draft<T>): T {
  const outer = this.at;
  this.at = this.source.locate(range);
  const result = this.run(draft);
  this.at = outer;
  return result;
});

export function self(this: Scope): Selector {
  const { mentions } = this;
  const before = mentions.find((mention) => mentions.origin(mention)?.is === 'self');
  const zone = this.kind === 'spell' ? 'stack' : (this.selfZone ?? 'field');
  const mention = mentions.add(
    { is: 'self' },
    { kind: 'object', plural: false, nouns: this.holder.types ?? [], zone: before ? before.zone : zone },
  );
  if (before) mention.forms.splice(0, 1, ...before.forms);
  return mentions.present(mention);
}

/** "Return ~ from your graveyard": the ability works from there, unless it is the move there that set it off. */
export function selfFrom(this: Scope, zone: Zone): Selector {
  const selector = self.call(this);
  const mention = this.mentions.mentionOf(selector);
  if (this.kind === 'spell' || (selector.is !== 'self' && mention?.zone !== zone)) this.unclear();
  const hostLeft = this.trigger?.events.some((event) => event.on === 'move' && event.who.is === 'host');
  if (mention && (hostLeft || selector.is !== 'self')) mention.yours = true;
  if (hostLeft && mention) mention.zone = zone;
  else if (selector.is === 'self' && mention) this.selfZone = mention.zone = zone;
  return selector;
}

export function host(this: Scope, noun: string): Selector {
  if (this.kind === 'spell' || !mayHaveHost(this.holder)) this.unclear();
  return this.mentions.name({ is: 'host' }, noun === 'player' ? PLAYER : { kind: 'object', plural: false, nouns: [noun], zone: 'field' });
}

export function you(this: Scope): Selector {
  return this.addressee;
}

export function player(this: Scope, is: 'opponent' | 'players' | 'defending' | 'active'): Selector {
  // Outside combat there is no defending player (506.2).
  if (is === 'defending' && !/attack|block|combat/.test(this.source.text)) this.unclear();
  return is === 'players' ? { is } : this.mentions.name({ is }, PLAYER);
}

/** "Each other player" is each opponent only while no player but you has been spoken of. */
export function otherPlayer(this: Scope, one: boolean): Selector {
  const { mentions } = this;
  // In "whenever a creature enters, each other player…", that may be other than the creature's controller.
  const anyones = mentions.find((mention) => mentions.origin(mention)?.is === 'event') && !hasSelector(this.trigger, 'you');
  return anyones || mentions.find(({ kind }) => kind === 'player')
    ? this.unclear()
    : one
      ? anOpponent.call(this)
      : player.call(this, 'opponent');
}

export function anOpponent(this: Scope): Selector {
  return this.mentions.name({ is: 'opponent', one: true }, PLAYER);
}

const single = (mention: Mention): boolean => mention.kind !== 'player' && mention.plural !== true && !mention.secondary;
const isSelf = (scope: Scope, mention: Mention): boolean => scope.mentions.origin(mention)?.is === 'self';

/** The latest thing that "it" could mean. A spell is that only if nothing else is; and never one hidden behind "each creature". */
function antecedent(scope: Scope, fits: (mention: Mention) => boolean): Mention | undefined {
  const { mentions } = scope;
  const could = (mention: Mention): boolean => single(mention) && fits(mention);
  const another = scope.kind === 'spell' ? mentions.find((mention) => could(mention) && !isSelf(scope, mention)) : undefined;
  const found = another ?? mentions.find(could);
  const latest = mentions.find((mention) => mention.kind !== 'player' && !mention.secondary && fits(mention));
  return found && isSelf(scope, found) && latest?.plural && !latest.nouns.includes('created') ? undefined : found;
}

/** "It" after a verb is nothing that the same clause has named: in "attach ~ to it", not the card itself. */
export function it(this: Scope): Selector {
  const { mentions } = this;
  // In "enchanted land's controller sacrifices it", the clause has named it after all.
  const held = (this.actor.is === 'controller' || this.actor.is === 'owner') && mentions.mentionOf(this.actor.of);
  if (held && held.clause === mentions.clause && single(held)) return mentions.present(held);
  const selfTaken = mentions.list.some((mention) => mention.clause === mentions.clause && isSelf(this, mention));
  if (mentions.list.length === 0 && this.kind === 'triggered' && this.holder.types?.includes('creature'))
    return / if [^,]* an? /.test(this.source.text) ? this.unclear() : self.call(this);
  const mention = antecedent(this, (each) => each.clause !== mentions.clause && !(selfTaken && isSelf(this, each)));
  return mention && !mention.rivalled ? mentions.present(mention) : this.unclear();
}

/** "Him" and "her" are the card itself, once that has been named. */
export function person(this: Scope): Selector {
  return this.mentions.list.some((mention) => isSelf(this, mention)) ? self.call(this) : it.call(this);
}

/** "It" as a subject. Inside a predicate, as in "…for as long as it has a counter on it", it is that predicate's subject. */
export function itSubject(this: Scope): Selector {
  const outer = this.subject && (this.mentions.mentionOf(this.subject) ?? this.unclear());
  const mention = outer ?? antecedent(this, () => true) ?? this.unclear();
  if (!single(mention) || this.mentions.origin(mention)?.is === 'candidate') this.unclear();
  const { rivalled } = mention;
  // After one target has damaged another, "it gets +1/+1" could mean either.
  if (
    rivalled &&
    !outer &&
    this.mentions.origin(mention)?.is === 'target' &&
    /^it (?:gets|gains) [^-]/.test(this.source.wording({ ...this.at, end: Infinity }))
  )
    this.unclear();
  mention.rivalled = false;
  const selector = this.mentions.present(mention);
  this.mentions.guess = { selector, rivalled: rivalled && this.mentions.origin(mention)?.is !== 'target' };
  return selector;
}

/** In "~ deals 2 damage to any target. If…, it deals 4 damage instead", "it" is still the source. */
export function itDealing(this: Scope): Selector {
  const source = this.latest('damage')?.source;
  const mention = source && this.mentions.mentionOf(source);
  return mention ? this.mentions.present(mention) : itOrSpell.call(this);
}

/** In "If ~ was kicked, it deals…", the spell does, unless a creature on the battlefield could be meant. */
export function itOrSpell(this: Scope): Selector {
  if (this.kind !== 'spell' || !this.mentions.touched.some((mention) => isSelf(this, mention))) return itSubject.call(this);
  const rival = antecedent(this, () => true);
  return rival?.zone === 'field' && rival.nouns.includes('creature') ? this.unclear() : self.call(this);
}

/** "Its", "on it": the subject of the clause if that is a permanent which it could mean, else the last thing named. */
export function its(this: Scope): Selector {
  const { mentions } = this;
  const subject = this.subject && mentions.mentionOf(this.subject);
  const inert = subject && isSelf(this, subject) && (this.kind === 'spell' || this.holder.types?.includes('creature') === false);
  const fits = (mention: Mention): boolean => !(mention.clause === mentions.clause && mention.nouns.includes('created'));
  const latest = (): Mention =>
    antecedent(this, (mention) => fits(mention) && mention !== subject) ?? antecedent(this, fits) ?? this.unclear();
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
    this.unclear();
  const oneOfEach = ['candidate', 'noted'].includes(mentions.origin(found)?.is ?? '');
  return mentions.eachIn === mentions.clause && !oneOfEach ? this.unclear() : mentions.known(found);
}

/** "Its controller": never that of the card itself or a token just made while anything else has been named, for that would be "you". */
export function itsPlayer(this: Scope, is: 'controller' | 'owner'): Selector {
  const controlled = (mention: Mention): boolean =>
    ['field', 'stack', undefined].includes(mention.forms[0]?.zone) && !mention.nouns.includes('created');
  const another = is === 'controller' && antecedent(this, (mention) => !isSelf(this, mention) && controlled(mention));
  return playerOf.call(this, another ? this.mentions.known(another) : its.call(this), is);
}

export function playerOf(this: Scope, of: Selector, is: 'controller' | 'owner'): Selector {
  const { forms = [] } = this.mentions.mentionOf(of) ?? {};
  const back = forms.length > 2 ? forms.at(-1) : undefined;
  // It may have come back under someone else's control.
  const changed = is === 'controller' && back?.zone === 'field' && this.mentions.unsure.some((step) => step === back.by);
  if (of.is === 'choice' || changed) this.unclear();
  return this.mentions.name({ is, of: this.mentions.asked(of) }, PLAYER);
}

/** "Each creature…" is singular, but a later sentence calls them "those creatures". */
const several = (mention: Mention): boolean => mention.kind !== 'player' && mention.plural !== false;

export function them(this: Scope): Selector {
  return this.mentions.present(this.mentions.find(several) ?? this.unclear());
}

/** "Them" where a player would do as well as some objects. */
export function themOrPlayer(this: Scope): Selector {
  return this.mentions.present(this.mentions.find((mention) => several(mention) || mention.kind === 'player') ?? this.unclear());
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
export function that(this: Scope, { word }: Term, plural: boolean, possessive: unknown = null): Selector {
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
  // The card itself is "that card" only when nothing else could be.
  const latest = mentions.find((mention) => fits(mention) && !isSelf(this, mention)) ?? mentions.find(fits) ?? this.unclear();
  // In "for each Elf…, that creature", one that was called a creature has the better claim.
  if (
    NOUN_TERMS.get(word)?.role === 'type' &&
    mentions.origin(latest)?.is === 'noted' &&
    !latest.nouns.includes(word) &&
    mentions.find((mention) => fits(mention) && mention.nouns.includes(word))
  )
    this.unclear();
  // "Any target" need not be a creature, so one that was called a creature is as likely to be meant.
  if (latest.kind === 'either' && mentions.find((mention) => mention.kind === 'object' && !mention.secondary && fits(mention)))
    this.unclear();
  // A card that was drawn is seldom spoken of again, so another card that fits is as likely to be meant.
  if (latest.secondary && latest.zone === 'hand' && mentions.find((mention) => mention !== latest && fits(mention))) this.unclear();
  const second = latest.rivalled ? mentions.find((mention) => fits(mention) && mention.secondary === true) : undefined;
  return mentions.present(second ?? latest);
}

export function thatPlayer(this: Scope): Selector {
  const mention = this.mentions.find(({ kind }) => kind === 'player');
  return mention ? this.mentions.known(mention) : lastOwner(this);
}

/** After "return target creature to its owner's hand", that owner is "that player". */
function lastOwner(scope: Scope): Selector {
  const { steps, mentions, source } = scope;
  const [step] = steps;
  const moved = steps.length === 1 && step?.do === 'move' && step.what.is === 'target' && mentions.mentionOf(step.what);
  const named = / its owner 's (?:hand|library) [.,] (?:then )?that player /.test(source.text);
  return moved && named && !moved.plural ? playerOf.call(scope, mentions.first(moved), 'owner') : scope.unclear();
}

/** "That permanent or player", "that player or that planeswalker's controller". */
export function thatRecipient(this: Scope): Selector {
  return this.mentions.present(this.mentions.find(({ kind }) => kind === 'either') ?? this.unclear());
}

export function their(this: Scope): Selector {
  return this.actor.is === 'you' ? thatPlayer.call(this) : this.actor;
}

function deedOf(scope: Scope, participle: string): Deed | undefined {
  const deed = scope.mentions.deeds.findLast((each) => each.participle === participle);
  const mention = deed && scope.mentions.find(({ forms }) => forms.some(({ by }) => by === deed.step));
  if (mention) scope.mentions.touched.push(mention);
  return deed;
}

/** "The sacrificed creature", "the exiled cards". */
export function theOne(this: Scope, participle: string, { word, plural }: Term): Selector {
  const deed = deedOf(this, participle);
  if (deed) return this.mentions.name(this.noted(deed.step), { ...deed, plural });
  if (participle === 'chosen') return that.call(this, { word, role: 'head' }, plural === true);
  if (participle !== 'exiled' || this.kind === 'spell') this.unclear();
  return this.mentions.name({ is: 'linked' }, { kind: 'object', plural, nouns: [word, 'card'], zone: 'banished' });
}

/** What was done "this way": the latest such step, and any that are one action with it. */
function stepsThisWay(scope: Scope, participle: string): Step[] {
  const { step } = deedOf(scope, participle) ?? scope.unclear();
  const alike = scope.mentions.deeds.filter((deed) => deed.participle === participle).map((deed) => deed.step);
  const steps = step.together ? alike.slice(alike.findLastIndex((each) => !each.together)) : [step];
  // In "you discard a card and they discard a card", both or only the last may be meant.
  const earlier = alike.at(-steps.length - 1);
  return earlier && !/[.:] /.test(scope.source.wording({ start: earlier.at.start, end: step.at.start })) ? scope.unclear() : steps;
}

export function thisWay(this: Scope, participle: string): Filter {
  const of = stepsThisWay(this, participle).map((step) => this.noted(step));
  return { tests: [{ test: 'among', who: of.length === 1 && of[0] ? of[0] : { is: 'union', of } }] };
}

export const exiledWithSelf = (): Filter => ({ zones: ['banished'], tests: [{ test: 'among', who: { is: 'linked' } }] });

export function amountThisWay(this: Scope, participle: string): Amount {
  const of = stepsThisWay(this, participle).map((step): Amount => ({ amount: 'noted', note: this.noteOf(step) }));
  return of.length === 1 && of[0] ? of[0] : { amount: 'sum', of };
}

const UNCOUNTED = ['chosen', 'affected', 'looked at', 'created', 'found'];

/** "That many", "that much". */
export function thatMuch(this: Scope): Amount {
  const deed = this.mentions.deeds.findLast((each) => each.varies && !UNCOUNTED.includes(each.participle));
  if (deed && !this.eventAmount) return { amount: 'noted', note: this.noteOf(deed.step) };
  if (deed) this.unclear();
  // "Loses 2 life and you gain that much life".
  const [only, second] = this.mentions.deeds;
  const lost =
    only?.participle === 'lost' && !second && only.step === this.steps.at(-1) && 'player' in only.step && only.step.player.is !== 'players';
  return this.eventAmount ?? (lost ? { amount: 'noted', note: this.noteOf(only.step) } : this.unclear());
}

/** The cards that were last looked at, revealed, milled or found, and what has been picked from them since. */
function pool(scope: Scope, participle: string | null = null): { readonly filter: Filter; readonly mention: Mention } {
  const { mentions } = scope;
  const stepOf = (by: Selector | Step): Step | undefined =>
    'do' in by ? by : by.is === 'noted' ? scope.steps.find(({ note }) => note === by.note) : undefined;
  const drawnFrom = (mention: Mention): boolean =>
    mention.forms.map(({ by }) => stepOf(by)).some((step) => step && picks(step) !== undefined);
  const picks = (step: Step): Test | undefined =>
    'what' in step && (step.what.is === 'choice' || step.what.is === 'all')
      ? step.what.filter.tests.find((test) => test.test === 'among')
      : undefined;
  const deed = participle === null ? undefined : (deedOf(scope, participle) ?? scope.unclear());
  const named = deed && mentions.find(({ forms }) => forms.some(({ by }) => by === deed.step));
  // Once "the exiled cards" have been picked from, "the rest" are the rest of those.
  if (named) named.pooled = true;
  const isPool = (each: Mention): boolean =>
    each.pooled === true || (each.kind === 'object' && (each.plural !== false || each.nouns.includes('hand')) && !drawnFrom(each));
  const mention = named ?? mentions.find(isPool) ?? scope.unclear();
  const order = mentions.list;
  const who = mentions.present(mention);
  mentions.list = order;

  const taken = scope.steps
    .filter((step) => equal(picks(step), { test: 'among', who }))
    .map((step) => not({ test: 'among', who: scope.noted(step) }));
  const zone = mention.zone ?? scope.unclear();
  // Cards that were sent to a graveyard are found even if they were exiled instead (400.7j, 701.17c).
  const zones: Zone[] = zone === 'graveyard' && who.is === 'noted' ? [zone, 'banished'] : [zone];
  return { mention, filter: { zones, tests: [{ test: 'among', who }, ...taken] } };
}

export function amongThem(this: Scope, participle: string | null = null): Filter {
  return pool(this, participle).filter;
}

export function someOfThem(this: Scope, quantity: Quantity, random: unknown, participle: string | null = null): Selector {
  const { filter, mention } = pool(this, participle);
  const described: Description = { kind: 'object', nouns: mention.nouns.filter((noun) => noun !== 'hand'), zone: mention.zone, filter };
  return some.call(this, quantity, described, random);
}

export function theRest(this: Scope): Selector {
  const picked = this.latest('pick-pile');
  if (picked) return otherPile.call(this, picked);
  const chosen = this.steps.at(-1);
  // "Chooses a creature they control, then sacrifices the rest": the others that could have been chosen.
  if (chosen?.do === 'choose' && chosen.what.is === 'choice' && chosen.what.filter.zones && !hasTest(chosen.what.filter, 'among')) {
    const filter = { ...chosen.what.filter, tests: [...chosen.what.filter.tests, not({ test: 'among', who: this.noted(chosen) })] };
    return this.mentions.describe({ is: 'all', filter }, { ...(this.mentions.about(chosen.what) ?? this.unclear()), plural: true });
  }
  const { filter, mention } = pool(this);
  if (!hasTest(filter, 'not')) this.unclear();
  return this.mentions.describe({ is: 'all', filter }, { kind: 'object', plural: true, nouns: mention.nouns, zone: mention.zone });
}

export function topCards(this: Scope, count: Amount, player: Selector): Selector {
  return this.mentions.describe({ is: 'top', player, count }, { kind: 'object', plural: count !== 1, nouns: ['card'], zone: 'deck' });
}

/** "Your hand", "all graveyards": every card there. */
export function wholeZone(this: Scope, owner: Selector | null, zone: Zone): Selector {
  const filter: Filter = { zones: [zone], tests: owner ? [ownedBy(owner)] : [] };
  return this.mentions.describe({ is: 'all', filter }, { kind: 'object', nouns: ['card', 'hand'], zone });
}

/** What "lesser power" is less than: the card itself, unless something else has been named. */
export function yardstick(this: Scope): Selector {
  const named = this.mentions.list.some((mention) => mention.kind !== 'player' && this.mentions.origin(mention)?.is !== 'self');
  return named || this.kind === 'spell' ? this.unclear() : { is: 'self' };
}

/** The player chosen by this ability, or by an earlier one of the same card. */
export function chosenPlayer(this: Scope): Selector {
  return (this.latest('choose') ?? this.latest('choose-player'))
    ? thatPlayer.call(this)
    : this.mentions.name({ is: 'chosen-player' }, PLAYER);
}

export function attacked(this: Scope): Selector {
  const { events = [], atLeast } = this.trigger ?? {};
  return events.length === 1 && events[0]?.on === 'attack' && !atLeast ? { is: 'event', role: 'other' } : this.unclear();
}

export const isOneOpponent = (who: Selector): boolean => who.is === 'opponent' && who.one === true;

export function theCopy(this: Scope): Selector {
  const copied = this.latest('copy-card') ?? this.unclear();
  const { plural, zone } = this.mentions.about(copied.what) ?? {};
  return this.mentions.name(this.noted(copied), { kind: 'object', plural, nouns: ['card'], zone });
}

/** The controller of what deals the damage that is being prevented, or that set the ability off. */
export function sourceController(this: Scope): Selector {
  const dealt = this.trigger ? this.trigger.events.every((event) => event.on === 'damage' && event.source) : this.eventAmount;
  return dealt ? this.mentions.name({ is: 'controller', of: { is: 'event', role: 'object' } }, PLAYER) : this.unclear();
}

/** What the latest step that sends cards there has put into that zone. */
export function putThisWay(this: Scope, zone: Zone): Filter {
  const sends = (step: Step): boolean =>
    step.do === 'move'
      ? step.to === zone
      : zone === 'graveyard' && ['mill', 'destroy', 'discard', 'sacrifice', 'surveil'].includes(step.do);
  const [step, earlier] = this.mentions.deeds
    .map((deed) => deed.step)
    .filter(sends)
    .reverse();
  if (!step || earlier) this.unclear();
  const yours = this.source.text.includes('into your graveyard this way') ? [ownedBy(YOU)] : [];
  this.mentions.touched.push(...this.mentions.list.filter(({ forms }) => forms.some(({ by }) => by === step)));
  return { zones: [zone], tests: [{ test: 'among', who: this.noted(step) }, ...yours] };
}

/** In "creatures get +1/+1 for each kind of counter on them", each has its own. */
export function eachOfThem(this: Scope): Selector {
  return this.subject?.is === 'candidate' ? this.subject : this.unclear();
}

/** "Pay ~'s mana cost and exile it from your graveyard". */
export function namedSelfFrom(this: Scope, zone: Zone): Selector {
  const last = this.mentions.list.at(-1);
  return last && isSelf(this, last) ? selfFrom.call(this, zone) : this.unclear();
}
