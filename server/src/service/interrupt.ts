// Where a file's scenarios can be stopped, in the file's own lines.
import type { Card } from '../core/card';
import { counted, listed, nameKey } from '../core/text';
import { parseDocument } from '../document';
import { couldAnswer, interruptions, keptTry, type Interrupted } from '../explore';
import type { Origin, Table } from '../scenario';
import { resultOf } from './check/scenarios';
import { cardsOfDeck } from './deck-list';
import { standalone } from './explore';
import { Declined } from './host';
import { insertAfter } from './project/places';
import type { Analysis, Scope } from './project/scope';
import { blocksOf } from './project/source';
import type { InterruptionGrid, InterruptOptions, ScenarioTree, SearchProgress, TextEdit } from './types';
import { scenarioTree, type Picked } from './views/tree';

const MISSING_SHOWN = 5;

function cardNamed(name: string, table: Table): Card {
  const card = table.find(nameKey(name.replace(/^\[+([^[\]]*)\]+$/, '$1')));
  if (card) return card;
  const near = table.nearest(name);
  const advice = near.length > 0 ? `Did you mean ${listed(near, 'or')}?` : 'Write it in this file, or download the official cards.';
  throw new Declined(`There is no card called “${name}”. ${advice}`);
}

function answersGiven(options: InterruptOptions, scope: Scope, table: Table): { cards?: Card[]; notes: string[] } {
  const named = (options.with ?? []).map((name) => cardNamed(name, table));
  if (options.deck === undefined) return { cards: named.length > 0 ? named : undefined, notes: [] };
  const { cards, missing } = cardsOfDeck(options.deck, scope, table);
  const advice = 'Download the official cards, or add a “use” line for the file that has them.';
  if (cards.length === 0) throw new Declined(`Fizzle knows none of the cards in that deck list. ${advice}`);
  const fast = cards.filter((card) => couldAnswer(card, table));
  const some = [...missing.slice(0, MISSING_SHOWN), ...(missing.length > MISSING_SHOWN ? ['others'] : [])];
  return {
    cards: [...named, ...fast],
    notes: [
      `Of the ${counted(cards.length, 'card')} in the deck list, ${fast.length} can be used in the other player's turn.`,
      ...(missing.length > 0
        ? [`Fizzle does not know ${listed(some)}, so it did not try ${missing.length > 1 ? 'them' : 'that'}. ${advice}`]
        : []),
    ],
  };
}

function gridOf(
  { responder, plays, answers, tries, source }: Interrupted,
  lineOf: (origin: Origin) => number,
): Omit<InterruptionGrid, 'title' | 'line'> {
  const placed = tries.map(({ window, fate, breaksAt, ...rest }) => ({
    ...rest,
    afterLine: window.after.origin ? lineOf(window.after.origin) : 0,
    window: window.words,
    result: fate,
    breaksAtLine: breaksAt && lineOf(breaksAt),
  }));
  const stoppers = (line: number): string[] => [
    ...new Set(placed.filter((each) => each.afterLine === line && each.result === 'stops').map(({ card }) => card)),
  ];
  const notes = {
    given: [],
    held: [`The answers are ${responder}'s hand and Set cards.`],
    stock: [
      `${responder} holds nothing to respond with, so these are the stock answers. To try others, name them or put them in ${responder}'s hand.`,
    ],
  };
  return {
    player: responder,
    plays: plays.map(({ origin, text }) => ({ line: lineOf(origin), text, stoppedBy: stoppers(lineOf(origin)) })),
    answers,
    tries: placed,
    notes: notes[source],
  };
}

/** A grid for each scenario, in short steps. One that does not pass has an empty grid and a note. */
export function* interruptionGrids(
  analysis: Analysis,
  picked: readonly Picked[],
  options: InterruptOptions,
): Generator<SearchProgress, InterruptionGrid[]> {
  const starts = new Map<unknown, number>(
    analysis.scopes.flatMap(({ section }) =>
      blocksOf(section, 'scenario').map((block) => [block.content, section.line + block.line] as const),
    ),
  );
  const lineOf = ({ scenario, line }: Origin): number => (starts.get(scenario) ?? 0) + line;
  const grids: InterruptionGrid[] = [];
  for (const [index, { scope, table, block }] of picked.entries()) {
    const heading = { title: block.content.title, line: lineOf({ scenario: block.content, line: 0 }) };
    const { cards, notes } = answersGiven(options, scope, table);
    const { verdict } = resultOf(block, table);
    if (verdict !== 'passed') {
      const state = verdict === 'failed' ? 'fails' : 'has the verdict unknown';
      const note = `This scenario ${state} as it stands, so there is no line to stop. Make it pass first.`;
      grids.push({ ...heading, player: 'B', plays: [], answers: [], tries: [], notes: [note] });
      continue;
    }
    const search = interruptions(block.content, table, cards);
    let step = search.next();
    for (; !step.done; step = search.next())
      yield { done: index * step.value.total + step.value.done, total: picked.length * step.value.total };
    const grid = gridOf(step.value, lineOf);
    grids.push({ ...heading, ...grid, notes: [...notes, ...grid.notes] });
  }
  return grids;
}

function blockOf(text: string, table: Table): Picked['block'] {
  const [block] = blocksOf({ document: parseDocument(text, undefined, table.game.id) }, 'scenario');
  if (!block) throw new Declined('That is not one of the tries. Search again.');
  return block;
}

/** Gives each title once, counting up from the second. */
function titler(taken: readonly string[]): (title: string) => string {
  const keys = new Set(taken.map(nameKey));
  return (title) => {
    let fresh = title;
    for (let count = 2; keys.has(nameKey(fresh)); count++) fresh = `${title} (${count})`;
    keys.add(nameKey(fresh));
    return fresh;
  };
}

/** One try as a scenario that passes, or as it stands where Fizzle cannot tell how it ends. All of its tree points at the scenario's title. */
export function triedIn({ scope, table, block }: Picked, draft: string): { text: string; tree: ScenarioTree; edits: TextEdit[] } {
  const { content } = blockOf(draft, table);
  const title = titler(blocksOf(scope.section, 'scenario').map((each) => each.content.title))(content.title);
  const text = keptTry(content, table, title) ?? draft;
  const tree = scenarioTree({ scope, table, block: { ...blockOf(text, table), line: block.line } });
  const line = scope.section.line + block.line;
  const atTitle = <Node extends { readonly children: readonly Node[] }>(node: Node): Node => ({
    ...node,
    line,
    children: node.children.map(atTitle),
  });
  return { text, tree: { ...tree, children: tree.children.map(atTitle) }, edits: [insertAfter(scope.section, block, [text])] };
}

/** A file that needs no other, with each try as a scenario that passes. Those that Fizzle cannot rule on are named in comments. */
export function triesAsFile(picked: readonly Picked[], grids: readonly InterruptionGrid[]): string {
  const [first] = picked;
  if (!first) return '';
  const titled = titler([]);
  const blocks = picked.flatMap(({ table }, index) =>
    (table.game === first.table.game ? (grids[index]?.tries ?? []) : []).map(({ draft, result, play, why }) => {
      const { content } = blockOf(draft, table);
      const kept = result === 'unknown' ? undefined : keptTry(content, table, titled(content.title));
      return kept ?? `# ${content.title}: ${play}: ${result}. ${why}`.replace(/\s+/g, ' ');
    }),
  );
  return standalone(first.scope, first.table, blocks);
}
