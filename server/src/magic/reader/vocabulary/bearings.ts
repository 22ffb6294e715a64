// What each word of rules English could bear on, for judging how far unread text reaches. A word that is not here could mean anything.
import type { EventKind, SharedAspect, Zone } from '../../model';
import { ABILITY_WORDS, ADJECTIVE_TERMS, NOUN_TERMS, NUMBERS, ORDINALS } from './words';

/** A word in its regular forms. Some of them are not English, and are never looked up. */
function inflected(stem: string): string[] {
  const bare = stem.endsWith('e') ? stem.slice(0, -1) : stem;
  return [stem, `${stem}s`, `${stem}es`, `${bare}ed`, `${bare}ing`];
}

const wordsIn = (list: string): string[] => list.trim().split(/\s+/).flatMap(inflected);

function table<Value>(rows: readonly (readonly [string, readonly Value[]])[]): ReadonlyMap<string, readonly Value[]> {
  return new Map(rows.flatMap(([list, values]) => wordsIn(list).map((word) => [word, values] as const)));
}

/** Words that describe things or join clauses, and make nothing happen. */
const INERT = new Set(
  wordsIn(`a an the this that those these it its itself he she him her his they them their you your you're you've they're each every all any
  another other others no not non none only and or and/or nor but if unless as than then though while when whenever where which who whose
  with without of to from in into on onto at by for among between under during until after before since beyond rather except also already
  again still just alone both either neither more less fewer greater lesser least most greatest highest lowest many much long next last
  same different differently exactly equal plus minus half twice once time up down out there way instead additional single odd even
  rounded total number amount value mana power toughness color colored name kind symbol ability player opponent controller owner defending
  active chosen top bottom random order turn combat noncombat battlefield graveyard hand library libraries face face-up loyalty
  devotion identity party team monarch excess combination be been being would could can can't couldn't may do does did don't doesn't didn't
  was were wasn't weren't had x`),
);

/** Words that are rules English too, but do not say what they could change or wait for. */
const GENERAL = new Set(
  wordsIn(`is are 's isn't aren't has have having hasn't haven't get gain lose lost become control own base switch exchange choose chose choice
  vote secretly select separate pile reveal look search shuffle roll flip win won coin dice d result game step phase beginning begin end
  upkeep main precombat postcombat cleanup declare attacker blocker skip take extra maximum size starting opening trigger cause effect
  resolve share remain longer repeat process note word text mode change new divide distribute double triple round rest difference point
  ignore true instance else otherwise so how move reduce increase produce add unspent emblem protection landwalk landcycling enchant toxic
  goad exert detain clash manifest dread cloak learn venture dungeon room door unlock fully complete ring tempt ring-bearer suspect collect
  evidence expend behold airbend waterbend incubate recruit regenerate fight proliferate transform convert unattach unattached crime commit
  promise gift paired city blessing day night speed max level solve descend exhaust boast monstrous renowned commander deck draft booster
  pack ante contain use right left quality lethal legal illegal original remove i ii iii iv v vi`),
);

/** Words for a zone, or for being there. */
export const ZONE_WORDS = table<Zone>([
  ['graveyard', ['graveyard']],
  ['hand', ['hand']],
  ['library libraries', ['deck']],
  ['exile suspended foretold plotted', ['banished']],
  ['command', ['command']],
  ['stack', ['stack']],
]);

/** Verbs that say where their card is, or has gone, when they stand next to its name. */
export const ZONE_VERBS = table<Zone>([
  ['die destroy sacrifice put', ['graveyard']],
  ['discard cycle', ['hand', 'graveyard']],
  ['mill', ['deck', 'graveyard']],
  ['draw drawn reveal', ['deck', 'hand']],
  ['cast play copy copied cost counter spend spent', ['stack']],
]);

/** Words by which text may work in any zone. */
export const EVERY_ZONE = new Set(wordsIn('anywhere everywhere wherever zone outside'));

/** Words by which text may work while its card is being cast or is on the stack, even if it does not name the card. */
export const STACK_WORDS = new Set(wordsIn('spend mode respond response fizzle uncounterable'));

/** What a static ability could change with each word. */
export const ASPECT_WORDS = table<SharedAspect>([
  ['cast play', ['casting']],
  ['cost pay paid spend spent', ['casting', 'activating', 'pricing']],
  ['activate activation', ['activating']],
  ['copy copies copied', ['countering', 'entering']],
  ['counter', ['countering', 'counters']],
  ['target', ['targeting']],
  ['attack', ['attacking']],
  ['able must', ['must-attack']],
  ['block', ['blocking']],
  ['damage deal dealt prevent assign', ['damage']],
  ['life', ['life', 'damage']],
  ['draw drawn', ['drawing']],
  ['die leave exile return destroy sacrifice discard mill', ['moving']],
  ['put putting', ['moving', 'counters']],
  ['enter create', ['entering']],
  ['untap', ['untapping']],
  ['attach enchanted equipped', ['attaching']],
]);

/** What a trigger could wait for with each word. */
export const EVENT_WORDS = table<EventKind>([
  ['enter die leave exile return destroy mill', ['move']],
  ['create', ['move', 'perform']],
  ['put', ['move', 'counters', 'perform', 'other']],
  ['sacrifice', ['sacrifice']],
  ['discard', ['discard']],
  ['draw', ['draw']],
  ['cast', ['cast']],
  ['play', ['cast', 'play-land']],
  ['copy copies', ['copy', 'other']],
  ['cycle', ['cycle']],
  ['attack', ['attack']],
  ['block', ['block', 'unblocked']],
  ['deal dealt damage', ['damage']],
  ['life', ['gain-life', 'lose-life']],
  ['tap taps tapped', ['tap', 'tap-for-mana']],
  ['untap untapped', ['untap']],
  ['transform', ['transform']],
  ['target', ['targeted']],
  ['scry scries', ['scry']],
  ['surveil', ['surveil']],
  ['fateseal', ['other']],
  ['commit crime', ['crime']],
  ['turned', ['turn-face-up']],
  ['counter remove', ['counters', 'counters-off', 'last-counter', 'perform', 'other']],
  ['activate', ['activate', 'other', 'cycle', 'tap-for-mana']],
  ['roll dice flip coin search shuffle attach unattached proliferate', ['other', 'perform', 'attach', 'unattach', 'move']],
]);

const isWord = (token: string): boolean => token.toLowerCase() !== token.toUpperCase() && !token.includes('{') && !token.includes('/');

/** Whether a token describes or joins, and makes nothing happen. Marks, numbers and symbols do. */
export function isInert(token: string): boolean {
  return (
    !isWord(token) ||
    INERT.has(token) ||
    NOUN_TERMS.has(token) ||
    ADJECTIVE_TERMS.has(token) ||
    NUMBERS.has(token) ||
    ORDINALS.has(token) ||
    token === '+x' ||
    token === '-x'
  );
}

export function isRulesEnglish(token: string): boolean {
  return (
    isInert(token) ||
    [GENERAL, EVERY_ZONE, STACK_WORDS, ABILITY_WORDS].some((words) => words.has(token)) ||
    [ZONE_WORDS, ZONE_VERBS, ASPECT_WORDS, EVENT_WORDS].some((words) => words.has(token))
  );
}
