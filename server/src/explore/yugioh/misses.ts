import type { Card } from '../../core/card';
import { listed, nameKey } from '../../core/text';
import { printCard } from '../../document';
import { Search, type Found } from '../search';
import { joined, scenarioText, withSpares, type Sketch } from '../sketch';
import type { Shown, Subject } from '../subject';
import { sparesFor } from './board';
import type { Way } from './causes';
import { standInFor } from './stand-in';
import { raising } from './triggers';

const PLAYS_WITH_A_STAND_IN = 30;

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

function find(subject: Subject, way: Way, goal: Partial<Sketch>, own: readonly Card[], search: Search): Found | undefined {
  const spares = sparesFor(subject, own, search.table);
  const found = search.first([...raising(subject, way, own, search.table)].map((play) => withSpares(joined(play, goal), spares)));
  return found && search.trim(found);
}

/** A play in which the trigger is activated and does something, with a stand-in where no known card fits its effect. */
function inTime(subject: Subject, own: readonly Card[], search: Search): Shown | undefined {
  const title = `${subject.title} is in time when nothing follows its event`;
  const goal = { lines: [`A activates ${subject.ability}`, `expect ${subject.ability} resolves`] };
  const found = find(subject, 'alone', goal, own, search);
  if (found) return { title, text: scenarioText(title, found.sketch, 'yugioh') };

  const standIn = standInFor(subject);
  const { table } = search;
  const wider = new Search({ ...table, find: (key) => (key === nameKey(standIn.name) ? standIn : table.find(key)) }, PLAYS_WITH_A_STAND_IN);
  const helped = find(subject, 'alone', goal, [standIn], wider);
  return helped && { title, text: `${printCard(standIn)}\n\n${scenarioText(title, helped.sketch, 'yugioh')}` };
}

/** One scenario for each way that a "When… You can" trigger is found to miss the timing, and one in which it is in time. */
export function showMisses(subject: Subject, own: readonly Card[], search: Search): { shown: Shown[]; notes: string[] } {
  const shown: Shown[] = [];
  const missing: string[] = [];
  for (const [way, words] of Object.entries(WAYS) as [Way, string][]) {
    const found = find(subject, way, missesTiming(subject), own, search);
    if (found) shown.push(shownMiss(`${subject.title} misses the timing ${words}`, found));
    else missing.push(words);
  }
  const notes =
    missing.length > 0 ? [`A short search found no play in which ${subject.title} misses the timing ${listed(missing, 'or')}.`] : [];
  const works = inTime(subject, own, search);
  if (works) shown.push(works);
  else
    notes.push(`A short search found no play in which ${subject.title} is in time; its effect may need cards that are not in this file.`);
  return { shown, notes };
}
