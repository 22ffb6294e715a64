import type { GameId } from '../../core/card';
import { PLAYERS } from '../../core/move';
import { NAMED_RULES, PROFILES, ruleNames } from '../../core/profile';
import { nameKey, plain } from '../../core/text';
import { bracketed, commentStart, expectedAt, parseLine, type Slot, slotWords } from '../../document';
import type { Table } from '../../scenario/result';
import type { ScenarioContent } from '../check/scenarios';
import { MEANINGS } from '../language/vocabulary';
import { stemOf } from '../project/keywords';
import type { Scope } from '../project/scope';
import { continuing, type Offer, type Typing, word } from './context';
import { namesLike } from './names';
import { accepts, legalNames, legalPlays, type Moment, momentBefore } from './plays';

const COUNTERS: Readonly<Record<GameId, readonly string[]>> = {
  magic: ['+1/+1 counters', '-1/-1 counters', 'loyalty'],
  yugioh: ['Spell counters'],
};

function slotOffers(slot: Slot, game: GameId | undefined, start: number): Offer[] {
  if (slot === 'rule' && game) return ruleNames(game).map((name) => word('value', name, start, NAMED_RULES[name].meaning));
  return (slot === 'counter' && game ? COUNTERS[game] : slotWords(slot, game)).map((text) =>
    word('value', text, start, MEANINGS.get(text)),
  );
}

/** The language's own words that fit at the cursor, on a line at the margin or in a scenario. */
export function languageOffers(before: string, game: GameId | undefined): { offers: Offer[]; slots: readonly Slot[]; start: number } {
  const [, named, begun = ''] = /^\s*game\s+(magic|yugioh)\s+(\w*)$/i.exec(before) ?? [];
  if (named) {
    const start = before.length - begun.length;
    const profiles = PROFILES[named.toLowerCase() === 'magic' ? 'magic' : 'yugioh'].filter(({ name }) => name !== 'today');
    return { offers: profiles.map(({ name, title }) => word('value', name, start, title)), slots: [], start };
  }
  // Half a word may be a whole one of the language ("a", "x", "set"), so what fits is asked for from where the word starts.
  const { words, slots, start } = expectedAt(before.replace(/[\w-]*$/, ''), game);
  const offers = [
    ...slots.flatMap((slot) => slotOffers(slot, game, start)),
    ...words.map((text) => word('word', text, start, MEANINGS.get(text.toLowerCase()))),
  ];
  return { offers, slots, start };
}

interface Place {
  readonly scope: Scope;
  readonly table: Table;
  readonly scenario: ScenarioContent;
  readonly line: number;
}

const TARGETING = /\btargeting\b(?!.*\b(paying|choosing|using|\w+ing) )/i;
const ACTING = /^\s*[a-f] (casts|plays|activates|responds with|chains|sets|\w+ summons|attacks( directly)? with) *$/i;
const isPlay = (text: string): boolean => /^\s*[a-f] /i.test(text) && !text.replace(/\[[^\]]*\]/g, '').includes(':');

function nameOffers({ scope, table, scenario }: Place, moment: Moment | undefined, lead: string, typed: string, swallow: number): Offer[] {
  const asked = moment && isPlay(lead) && (TARGETING.test(lead) || ACTING.test(lead)) ? legalNames(moment, lead) : undefined;
  const offer = (name: string, origin: string): Offer => {
    const typeLine = table.find(nameKey(name))?.faces[0].typeLine;
    // The editor filters as well, and knows nothing of accents or curly quotes.
    const filter = name.toLowerCase().includes(typed.toLowerCase()) ? `[${name}` : `[${typed}`;
    const detail = [typeLine, origin].filter(Boolean).join(' · ');
    return { kind: 'card', label: name, text: bracketed(name), filter, start: lead.length, swallow, detail };
  };
  const legal = (asked ?? []).filter((name) => nameKey(name).includes(nameKey(typed)));
  // A target has to be in the game already; a card that is played may come from any library.
  const playersOnly = (): boolean => moment !== undefined && typed === '' && PLAYERS.some((player) => accepts(moment, lead + player));
  if (asked && TARGETING.test(lead) && (legal.length > 0 || playersOnly())) {
    return legal.map((name) => offer(name, 'legal target'));
  }
  const others = namesLike(typed, scope, scenario).filter(({ name }) => !legal.some((other) => nameKey(other) === nameKey(name)));
  return [...legal.map((name) => offer(name, 'legal here')), ...others.map(({ name, origin }) => offer(name, origin))];
}

/** Whether the cursor ends a line that can stand as it is. An editor may take an offer on Enter, which there must give a new line. */
export function isFinished(rule: 'Header' | 'ScenarioLine', { before, after }: Typing, game: GameId | undefined): boolean {
  return /\S$/.test(before) && commentStart(after.trimStart()) === 0 && parseLine(rule, before, 0, game).value !== undefined;
}

function keywordOffers({ keywords }: Table, start: number): Offer[] {
  return keywords.filter(({ defines }) => defines === undefined).map((keyword) => word('value', stemOf(keyword).toLowerCase(), start));
}

export function scenarioOffers(place: Place, typing: Typing): Offer[] {
  const { table, scenario, line } = place;
  const { before, after } = typing;
  if (commentStart(before) < before.length) return [];
  if (isFinished('ScenarioLine', typing, table.game.id)) {
    // Any word will do for a keyword, so half of one makes a line too.
    const { offers, slots, start } = languageOffers(before, table.game.id);
    return slots.includes('keyword') && start < before.length ? continuing([...offers, ...keywordOffers(table, start)], typing) : [];
  }
  const bracket = /\[\[?([^[\]]*)$/.exec(before);
  const moment = isPlay(before) || /^\s*[a-f]?$/i.test(before) ? momentBefore(scenario, line, table) : undefined;
  if (bracket) {
    const closing = /^[^[\],]*\]\]?/.exec(after)?.[0].length ?? 0;
    const offers = nameOffers(place, moment, before.slice(0, bracket.index), bracket[1] ?? '', closing);
    return bracket[0].startsWith('[[') ? offers.map((offer) => ({ ...offer, filter: `[${offer.filter}` })) : offers;
  }
  const { offers, slots, start } = languageOffers(before, table.game.id);
  const lead = before.slice(0, start);
  const indent = plain(before).search(/\S|$/);
  const plays = moment && !before.includes('[') && !slots.includes('card') ? legalPlays(moment, before) : [];
  const keywords = slots.includes('keyword') ? keywordOffers(table, start) : [];
  const names = slots.includes('card')
    ? nameOffers(place, moment, lead, before.slice(start), 0).map((offer) => ({ ...offer, filter: offer.filter?.slice(1) }))
    : [];
  const fits = (offer: Offer): boolean =>
    !moment || !TARGETING.test(lead) || !PLAYERS.some((player) => player === offer.text) || accepts(moment, lead + offer.text);
  const words = [...offers.filter(fits), ...keywords];
  // After a verb, a card is what is wanted; after `expect`, it is one thing among many.
  const rest = isPlay(lead) ? [...names, ...words] : [...words, ...names];
  return [...plays.map((text) => word('play', text, indent, 'legal here')), ...rest];
}
