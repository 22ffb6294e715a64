import type { Board } from '../core/board';
import type { GameId } from '../core/card';
import { NAMED_RULES, PROFILES, ruleNames, type Profile, type ProfileName, type RuleName } from '../core/profile';
import { counted, listed } from '../core/text';
import type { Scenario } from '../document';
import { OUTCOME_WORDS, factsOf, playScenario, rulesOf, type Fact, type ScenarioResult, type Table, type Verdict } from '../scenario';

export interface RulesCompared {
  readonly verdicts: readonly { readonly profile: ProfileName; readonly title: string; readonly verdict: Verdict }[];
  /** The line of the scenario's block where play first parts, if it does. */
  readonly line?: number;
  /** For each profile after the first: where it parts from the first and which named rule does it, or that they agree. */
  readonly summary: readonly string[];
}

/** How things stand after one line, as sentences that two plays can be compared by. */
interface Standing {
  readonly line: number;
  readonly facts: readonly string[];
}

const STATUS = {
  'played': '',
  'held': 'the expectation holds',
  'failed': '',
  'refused': '',
  'unknown': '',
  'not-checked': 'play has stopped',
};

function waiting({ stack }: Board, game: GameId): string {
  const where = game === 'magic' ? 'on the stack' : 'on the chain';
  const names = stack.map(({ name }) => name);
  return names.length > 0
    ? `${listed(names)} ${names.length > 1 ? 'are' : 'is'} still ${where}, waiting to resolve`
    : `nothing is ${where}`;
}

function inWords({ about, line, label, player }: Fact): string {
  const claim = line.replace(/^expect now |[[\]]/g, '');
  if (about === 'life') return `${player} has ${label}`;
  if (about === 'place') return claim.replace(/ (?=(?:in|on) [A-F] [\w ]+$)/, ' is ').replace(/([A-F]) ([a-zA-Z ]+)$/, "$1's $2");
  return about === 'count'
    ? claim.replace(/^([A-F]) (.+) (\d+)$/, (_, who, zone, count) => `${who}'s ${zone} has ${counted(Number(count), 'card')}`)
    : claim;
}

function standings(result: ScenarioResult, table: Table): Standing[] {
  const errors = result.findings.filter(({ severity, code }) => severity === 'error' || code === 'unread-text');
  const last = { line: result.lines.at(-1)?.line ?? 0, status: 'played' as const, match: result.end };
  return [...result.lines, last].map(({ line, status, match }) => {
    const said = errors.flatMap(({ at, message }) => ('line' in at && at.line === line ? [message] : []));
    const events = match?.events ?? [];
    const fates = events.flatMap((event) => {
      const object = events[event.parent ?? -1];
      return event.kind === 'outcome' && object?.kind === 'object' ? [`${object.card.name} ${OUTCOME_WORDS[event.outcome]}`] : [];
    });
    const missed = events.flatMap((event) => (event.kind === 'missed' ? [`${event.card.name} misses the timing`] : []));
    // Where a game rests between two lines is no difference in itself: only what has happened to cards and players is.
    const facts = match
      ? factsOf(match.board(), table.game.id, result.labels).filter(({ about }) => about !== 'step' && about !== 'priority')
      : [];
    const board = facts
      .toSorted((a, b) => Number(a.about === 'count') - Number(b.about === 'count'))
      .map((fact) => (fact.about === 'stack' && match ? waiting(match.board(), table.game.id) : inWords(fact)));
    return { line, facts: [...said, STATUS[status], ...missed, ...fates, ...board].filter(Boolean) };
  });
}

const only = (these: Standing | undefined, those: Standing | undefined): string[] =>
  these?.facts.filter((fact) => !those?.facts.includes(fact)) ?? [];
const differ = (a: Standing | undefined, b: Standing | undefined): boolean => only(a, b).length + only(b, a).length > 0;

/** Plays a scenario under each profile of its game, and finds where they part and why. `rule` lines hold in all of them. */
export function compareRules(scenario: Scenario, table: Table): RulesCompared {
  const open = { ...scenario, game: undefined };
  const play = (profile: Profile, flip?: RuleName, on = true): ScenarioResult => {
    const rules = flip ? [...open.rules, { kind: 'rule' as const, name: flip, on, span: scenario.titleSpan }] : open.rules;
    return playScenario({ ...open, rules }, table, { profile: profile.name });
  };
  const own = scenario.game?.profile ?? table.profile;
  const plays = PROFILES[table.game.id]
    .filter(({ name, variant }) => !variant || name === own)
    .toSorted((a, b) => Number(b.name === own) - Number(a.name === own))
    .map((profile) => ({ profile, result: play(profile), rules: rulesOf(open, table, profile.name).on }));
  const [first, ...others] = plays;
  const verdicts = plays.map(({ profile, result }) => ({ profile: profile.name, title: profile.title, verdict: result.verdict }));
  if (!first) return { verdicts, summary: [] };

  const base = standings(first.result, table);
  const partings = others.map(({ profile, result, rules }) => {
    const theirs = standings(result, table);
    const index = base.findIndex((standing, at) => differ(standing, theirs[at]));
    const [here, there] = [base[index], theirs[index]];
    if (!here) return { text: `${profile.title}: play is the same as under “${first.profile.title}”.` };
    const candidates = ruleNames(table.game.id).filter((rule) => rules.has(rule) !== first.rules.has(rule));
    const causes = candidates.filter((rule) => differ(here, standings(play(first.profile, rule, rules.has(rule)), table)[index]));
    const why = causes.map(
      (rule) =>
        `The rule that does it is “${rule}”, which is on under “${(rules.has(rule) ? profile : first.profile).title}”. ${NAMED_RULES[rule].meaning}`,
    );
    const reasons = why.length > 0 ? why : [`No one rule does it alone. The two differ in ${listed(candidates)}.`];
    const side = (title: string, facts: readonly string[]): string =>
      `${title}: ${facts[0] ?? 'that does not happen'}`.replace(/(?<![.?!])$/, '.');
    return {
      line: here.line,
      text: [side(first.profile.title, only(here, there)), side(profile.title, only(there, here)), ...reasons].join('\n'),
    };
  });
  const lines = partings.flatMap((parting) => parting.line ?? []);
  return { verdicts, line: lines.length > 0 ? Math.min(...lines) : undefined, summary: partings.map((parting) => parting.text) };
}
