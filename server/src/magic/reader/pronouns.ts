// Official wording says "that creature" wherever "it" could be mistaken, and designers often do not. These checks leave an
// ability unread where the nearest thing is probably not what its "it" means.
import type { Change, Selector, Stat, Step, Test } from '../model';
import type { Mention } from './mentions';
import type { Scope } from './scope';

const isOne = ({ kind, plural }: Mention): boolean => kind === 'object' && plural === false;

/** Whether the ability comes of the card's own death or sacrifice, after which its size and counters are often spoken of. */
function hasGone({ mentions }: Scope): boolean {
  return mentions.list.some(
    (mention) => mention.zone === 'graveyard' && mention.forms.length > 1 && mentions.origin(mention)?.is === 'self',
  );
}

/** In "when ~ dies, put a counter on target creature for each counter on it", the card itself is probably meant. */
export function checkCounted(scope: Scope, on: Selector): void {
  if (on.is === 'target' && hasGone(scope) && /(?:for each|number of) \S* ?counters? on it /.test(scope.source.text)) scope.unclear();
}

/** In "when ~ dies, create a token and return it to its owner's hand", or "draw a card and exile it", either thing could be moved. */
export function checkMoved(scope: Scope, what: Selector): void {
  const previous = scope.steps.at(-1)?.do;
  if (previous !== 'draw' && previous !== 'create' && previous !== 'destroy') return;
  const { mentions, source } = scope;
  const mention = mentions.mentionOf(what);
  if (!mention || !/ (?:exile|return|put|shuffle) it /.test(source.text)) return;
  const isSelf = mentions.origin(mention)?.is === 'self';
  const doubtful =
    previous === 'draw'
      ? isSelf && / a card (?:and|, then|\.) \w+ it /.test(source.text)
      : !isSelf && hasGone(scope) && !source.text.includes(' at ');
  if (doubtful) scope.unclear();
}

/** In "whenever you cast a spell, ~ deals damage equal to its mana value", the card itself has a rival. */
export function checkOwnStat(scope: Scope, of: Selector, stat: Stat): void {
  const { mentions } = scope;
  if (of.is === 'target' && hasGone(scope)) scope.unclear();
  if (of.is !== 'self') return;
  const rival = (mention: Mention): boolean => {
    const is = mentions.origin(mention)?.is;
    if (!isOne(mention) || is === 'self' || mention.nouns.includes('created')) return false;
    if (stat === 'mana-value') return true;
    // One that is still there to be acted on is the other party to the clause, not its measure.
    return mention.clause !== mentions.clause && mention.nouns.includes('creature') && (is !== 'event' || !mention.secondary);
  };
  if (mentions.find(rival)) scope.unclear();
}

const asksKind = (test: Test): boolean =>
  test.test === 'not'
    ? asksKind(test.of)
    : test.test === 'and' || test.test === 'or'
      ? test.of.some(asksKind)
      : ['type', 'subtype', 'supertype', 'color'].includes(test.test);

/** In "whenever a land enters, ~ gets +1/+1. If it's a Forest, …", the question is more likely about what set the ability off. */
export function checkAsked(scope: Scope, who: Selector, test: Test): void {
  const { mentions } = scope;
  if (mentions.guess?.selector !== who || !asksKind(test) || !['self', 'target', 'host'].includes(who.is)) return;
  const asked = mentions.mentionOf(who);
  const rival = (mention: Mention): boolean => {
    const is = mentions.origin(mention)?.is;
    return mention !== asked && isOne(mention) && is !== 'self' && (who.is === 'self' || is === 'event');
  };
  if (mentions.find(rival)) scope.unclear();
}

const isNegative = (amount: unknown): boolean =>
  typeof amount === 'number' ? amount < 0 : ((amount as { of?: unknown[] }).of?.some?.(isNegative) ?? false);

const hurts = (change: Change): boolean =>
  change.change === 'boost'
    ? [change.power, change.toughness].some(isNegative) && [change.power, change.toughness].every((part) => part === 0 || isNegative(part))
    : ['lose', 'cant-block', 'base'].includes(change.change) || (change.change === 'rule' && change.rule.startsWith('cant-a'));

/** In "whenever ~ blocks a creature, it gets -1/-1", harm is as likely to be meant for the other party. */
export function checkHarmed(scope: Scope, subject: Selector, steps: readonly Step[]): void {
  const { guess } = scope.mentions;
  if (guess?.selector !== subject || !guess.rivalled) return;
  if (steps.some((step) => step.do === 'freeze' || (step.do === 'apply' && step.changes.some(hurts)))) scope.unclear();
}

const helps = (change: Change): boolean =>
  change.change === 'boost'
    ? !isNegative(change.power) && !isNegative(change.toughness)
    : ['gain', 'cant-be-blocked'].includes(change.change);
const isTheirs = (test: Test): boolean =>
  test.test === 'not' ? test.of.test === 'controller' : test.test === 'controller' && ['opponent', 'defending'].includes(test.player.is);

/** Whether something that "it" was taken for is an unlikely one to be helped: an opponent's creature, one tapped as a price, or a Treasure. */
function isUnlikely(scope: Scope, subject: Selector): boolean {
  if (subject.is === 'noted') {
    const step = scope.steps.find(({ note }) => note === subject.note);
    return step?.do === 'tap' || (step?.do === 'create' && 'types' in step.token && !step.token.types.includes('creature'));
  }
  const taken = scope.steps.some((step) => step.do === 'apply' && step.changes.some(({ change }) => change === 'control'));
  return (
    subject.is === 'target' && !taken && (scope.targets.find(({ slot }) => slot === subject.slot)?.filter?.tests.some(isTheirs) ?? false)
  );
}

/** In "whenever ~ attacks, tap target creature an opponent controls. It gets +1/+1", help is as likely to be meant for another. */
export function checkHelped(scope: Scope, subject: Selector, steps: readonly Step[]): void {
  const { mentions } = scope;
  if (mentions.guess?.selector !== subject || !steps.some((step) => step.do === 'apply' && step.changes.some(helps))) return;
  const helped = mentions.mentionOf(subject);
  const rival = mentions.find(
    (mention) =>
      isOne(mention) &&
      mention.zone === 'field' &&
      mention.nouns.includes('creature') &&
      mention !== helped &&
      (subject.is !== 'self' || mentions.origin(mention)?.is === 'event'),
  );
  // "~ gets +1/+1 and it gains haste" has no need of a second subject, unless that is another creature.
  if (rival && (subject.is === 'self' ? /~ ge[^.]* and it /.test(scope.source.text) : isUnlikely(scope, subject))) scope.unclear();
}
