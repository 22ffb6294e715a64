// A set's first page, as text.
import { counted, listed } from '../core/text';
import { gainOf, HEADINGS, headlineOf, NO_RISKS, stateOf } from '../service/overview/words';
import type { Listed, Overview } from '../service/types';
import { colors, inert } from './output';

const CARDS_NAMED = 5;
const MECHANICS_NAMED = 40;

function named(cards: readonly Listed[]): string {
  const names = cards.slice(0, CARDS_NAMED).map(({ name }) => `[${inert(name)}]`);
  return colors.dim(listed(cards.length > CARDS_NAMED ? [...names, `${cards.length - CARDS_NAMED} more`] : names));
}

export function overviewText(overview: Overview): string[] {
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', colors.bold(heading), ...lines.map((line) => `  ${line}`)] : [];
  const risks = overview.risks.map(({ title, cards }) => `${title}, on ${counted(cards.length, 'card')}: ${named(cards)}`);
  const mechanics = overview.mechanics.slice(0, MECHANICS_NAMED).map((mechanic) => {
    const paint = mechanic.unread === undefined ? colors.green : colors.yellow;
    return `${inert(mechanic.name)} (${mechanic.kind}, on ${counted(mechanic.cards, 'card')}) ${paint(inert(stateOf(mechanic)))}`;
  });
  const unnamed = overview.mechanics.length - mechanics.length;
  return [
    headlineOf(overview),
    ...section(HEADINGS.risks, risks.length > 0 ? risks : [NO_RISKS]),
    ...section(HEADINGS.mechanics, unnamed > 0 ? [...mechanics, `…and ${unnamed} more.`] : mechanics),
    ...section(
      HEADINGS.steps,
      overview.steps.map((step) => `${inert(step.advice)} ${gainOf(step)}: ${named(step.frees)}`),
    ),
  ];
}
