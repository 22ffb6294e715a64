import type { Card } from '../../core/card';
import { listed } from '../../core/text';
import { bracketed } from '../../document';
import type { Table } from '../../scenario';
import type { Found, Search } from '../search';
import { joined, scenarioText, withSpares, type Sketch } from '../sketch';
import type { Shown, Subject } from '../subject';
import { sparesFor } from './board';
import { Cast } from './cast';
import type { Way } from './staging';
import { raising } from './triggers';

const WAYS: Readonly<Record<Exclude<Way, 'alone'>, string>> = {
  'cost': 'as a cost',
  'material': 'as material',
  'link 2': 'at Chain Link 2',
  'then': 'before a "then"',
};

export const missesTiming = (subject: Subject): Partial<Sketch> => ({ lines: [`expect ${subject.ability} misses timing`] });

/** A found miss as a scenario, with the engine's reason as its comment. */
export function shownMiss(title: string, { sketch, result }: Found): Shown {
  const reason = result.events.find((event) => event.kind === 'missed')?.finding?.message;
  return { title, text: scenarioText(title, sketch, 'yugioh', reason) };
}

/** The table, with the stand-ins that a search goes on to make up. */
export const withStandIns = (table: Table, standIns: ReadonlyMap<string, Card>): Table => ({
  ...table,
  find: (key) => table.find(key) ?? standIns.get(key),
});

/** The designer's own cards are tried first. Their effects may get in the way, and so may cards that are only there in case. */
function* sketches(subject: Subject, way: Way, goal: Partial<Sketch>, casts: readonly Cast[]): Generator<Sketch> {
  const tried = new Set<string>();
  for (const cast of casts) {
    const plays = raising(subject, way, cast).map((play) => joined(play, goal));
    const spares = plays.length > 0 ? sparesFor(subject, cast) : [];
    for (const sketch of [...plays.map((play) => withSpares(play, spares)), ...plays]) {
      const text = scenarioText('', sketch, 'yugioh');
      if (!tried.has(text)) yield sketch;
      tried.add(text);
    }
  }
}

/** One scenario for each way that a "When… You can" trigger is found to miss the timing, and one in which it is in time. */
export function showMisses(
  subject: Subject,
  own: readonly Card[],
  search: Search,
  standIns: Map<string, Card>,
): { shown: Shown[]; notes: string[] } {
  const casts = [own, []].map((cards) => new Cast(search.table, cards, standIns));
  const shown: Shown[] = [];
  const show = (way: Way, goal: Partial<Sketch>, as: (found: Found) => Shown): boolean => {
    const first = search.first(sketches(subject, way, goal, casts));
    const found = first && search.trim(first);
    if (!found) return false;
    const each = as(found);
    const cards = [...standIns.values()].filter(({ name }) => each.text.includes(bracketed(name)));
    shown.push({ ...each, standIns: cards });
    return true;
  };
  const missing = (Object.entries(WAYS) as [Way, string][])
    .filter(([way, words]) => !show(way, missesTiming(subject), (found) => shownMiss(`${subject.title} misses the timing ${words}`, found)))
    .map(([, words]) => words);
  const title = `${subject.title} is in time when nothing follows its event`;
  const goal = { lines: [`A activates ${subject.ability}`, `expect ${subject.ability} resolves`] };
  const works = show('alone', goal, ({ sketch }) => ({ title, text: scenarioText(title, sketch, 'yugioh') }));
  const notes = [
    missing.length > 0 && `A short search found no play in which ${subject.title} misses the timing ${listed(missing, 'or')}.`,
    !works && `A short search found no play in which ${subject.title} is in time; its effect may need cards that are not in this file.`,
  ];
  return { shown, notes: notes.filter((note) => note !== false) };
}
