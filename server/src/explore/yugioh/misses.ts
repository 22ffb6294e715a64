import type { Card } from '../../core/card';
import { listed } from '../../core/text';
import type { Found, Search } from '../search';
import { joined, scenarioText, withSpares, type Sketch } from '../sketch';
import type { Shown, Subject } from '../subject';
import { sparesFor } from './board';
import type { Way } from './causes';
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

/** One scenario for each way that a "When… You can" trigger is found to miss the timing, and one in which it is in time. */
export function showMisses(subject: Subject, own: readonly Card[], search: Search): { shown: Shown[]; notes: string[] } {
  const spares = sparesFor(subject, own, search.table);
  const find = (way: Way, goal: Partial<Sketch>): Found | undefined => {
    const sketches = [...raising(subject, way, own, search.table)].map((play) => withSpares(joined(play, goal), spares));
    const found = search.first(sketches);
    return found && search.trim(found);
  };
  const shown: Shown[] = [];
  const missing: string[] = [];
  for (const [way, words] of Object.entries(WAYS) as [Way, string][]) {
    const found = find(way, missesTiming(subject));
    if (found) shown.push(shownMiss(`${subject.title} misses the timing ${words}`, found));
    else missing.push(words);
  }
  const notes = missing.length > 0 ? [`A short search found no play in which ${subject.title} misses the timing ${listed(missing, 'or')}.`] : [];

  const works = find('alone', { lines: [`A activates ${subject.ability}`, `expect ${subject.ability} resolves`] });
  const title = `${subject.title} is in time when nothing follows its event`;
  if (works) shown.push({ title, text: scenarioText(title, works.sketch, 'yugioh') });
  else notes.push(`A short search found no play in which ${subject.title} is in time; its effect may need cards that are not in this file.`);
  return { shown, notes };
}
