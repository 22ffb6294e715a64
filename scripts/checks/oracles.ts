// Plays the scenarios recorded in XMage and EDOPro. One that has passed may not stop passing, and one that fails must be listed with
// the reason why the fault is not Fizzle's.
//
//   oracles.ts [xmage|edopro] [--update] [--all]   --update accepts today's passes as the baseline
//   oracles.ts [xmage|edopro] --only PATTERN       prints each scenario whose id or text matches, with its findings
//   oracles.ts [xmage|edopro] --unknown            counts the reasons for the verdict unknown
import { parseArgs } from 'node:util';
import type { Card, GameId } from '../../server/src/core/card';
import { parseDocument } from '../../server/src/document';
import { indexOf, playScenario, scenariosOf, tableOf, type ScenarioResult } from '../../server/src/scenario';
import { GAMES } from '../../server/src/service/games';
import { EDOPRO_EXCEPTIONS, OLDER_EXCEPTIONS } from './oracles/edopro';
import { XMAGE_EXCEPTIONS } from './oracles/xmage';
import { hashOf, readBaseline, writeBaseline } from './reading/baseline';
import { corpusCards } from './reading/corpus';
import { faultless, rowsOf, share } from './reading/figures';

interface Oracle {
  readonly game: GameId;
  /** The conventions that the other engine played by. */
  readonly rules: readonly string[];
  /** By id: why its failure is not Fizzle's fault. */
  readonly exceptions: Readonly<Record<string, string>>;
  /** The fewest scenarios that must be passed or failed: 95% of those that the first release decided. */
  readonly decided: number;
}

const ORACLES: Readonly<Record<string, Oracle>> = {
  xmage: { game: 'magic', rules: ['shuffle-keeps-order'], exceptions: XMAGE_EXCEPTIONS, decided: 1205 },
  edopro: { game: 'yugioh', rules: ['shuffle-keeps-order', 'first-free-zone'], exceptions: EDOPRO_EXCEPTIONS, decided: 3574 },
};

interface Played extends Pick<ScenarioResult, 'verdict' | 'findings'> {
  readonly id: string;
  readonly text: string;
}

const flag = { type: 'boolean' } as const;
const { values, positionals } = parseArgs({
  options: { update: flag, all: flag, unknown: flag, only: { type: 'string' } },
  allowPositionals: true,
});

type Row = Pick<Played, 'id' | 'text'>;

function play(rows: readonly Row[], { game, rules }: Oracle, cards: readonly Card[]): Played[] {
  const library = indexOf(cards);
  const head = [`game ${game}`, ...rules.map((rule) => `rule ${rule}: on`)].join('\n');
  const only = new RegExp(values.only ?? '');
  return rows
    .filter(({ id, text }) => only.test(id) || only.test(text))
    .flatMap(({ id, text }) => {
      const document = parseDocument(`${head}\n${text}`);
      const syntax = document.blocks.flatMap(({ content }) => content.findings);
      return scenariosOf(document).map((scenario) => {
        const { verdict, findings } = playScenario(scenario, tableOf(document, GAMES[game], library));
        return { id, text, verdict, findings: [...syntax, ...findings] };
      });
    });
}

const reasons = ({ findings }: Played): string[] =>
  findings
    .filter(({ severity, code }) => severity === 'error' || code === 'unread-text')
    .map(({ at, code, message }) => `${'line' in at ? `line ${at.line + 1}, ` : ''}${code}: ${message}`);

const summary = (played: Played): string => `${played.id} (${played.verdict}) ${reasons(played)[0] ?? ''}`;

function countUnknown(played: readonly Played[]): void {
  const counts = new Map<string, number>();
  for (const { findings } of played.filter(({ verdict }) => verdict === 'unknown')) {
    const message = findings.find(({ code }) => code === 'unread-text')?.message ?? '';
    counts.set(message, (counts.get(message) ?? 0) + 1);
  }
  for (const [message, count] of [...counts].sort((a, b) => b[1] - a[1])) console.log(`${count}\t${message}`);
}

function judge(name: string, { exceptions, decided }: Oracle, played: readonly Played[]): void {
  const [passed = [], failed = []] = ['passed', 'failed'].map((verdict) => played.filter((each) => each.verdict === verdict));
  const sure = passed.length + failed.length;
  console.log(`${name}: ${passed.length} passed, ${failed.length} failed, ${played.length - sure} unknown`);
  share(`${name}: decided`, sure, played.length, decided / played.length);
  share(`${name}: agrees, of those decided`, passed.length, sure);
  const print = ({ id }: Played): string => hashOf(id, 6);
  if (values.update) writeBaseline(name, passed.map(print));
  const known = new Set(readBaseline(name));
  faultless(`${name}: stopped passing`, played.filter((each) => each.verdict !== 'passed' && known.has(print(each))).map(summary));
  faultless(`${name}: fail with no reason listed`, failed.filter(({ id }) => !Object.hasOwn(exceptions, id)).map(summary));
  faultless(
    `${name}: listed, but do not fail`,
    Object.keys(exceptions).filter((id) => !failed.some((each) => each.id === id)),
  );
  const gained = passed.filter((each) => !known.has(print(each))).length;
  if (gained > 0) console.log(`     ${name}: ${gained} more pass than the baseline holds; run with --update to keep them`);
}

/** What passes in today's wording may not fail in an older one, unless the card's effect was changed. */
async function judgeOlderWordings(oracle: Oracle, played: readonly Played[], today: readonly Card[]): Promise<void> {
  const rows = rowsOf<{ name: string; functionalErrata: boolean }>('../shared/corpus/yugioh/edison.jsonl');
  const unchanged = new Set(rows.flatMap(({ name, functionalErrata }) => (functionalErrata ? [] : name)));
  const older = new Map((await corpusCards('yugioh', 'edison')).flatMap((card) => (unchanged.has(card.name) ? [[card.name, card]] : [])));
  const namesOlder = ({ text }: Row): boolean => text.split(/[[\]]/).some((name) => older.has(name));
  const again = play(
    played.filter((each) => each.verdict === 'passed' && namesOlder(each)),
    oracle,
    today.map((card) => older.get(card.name) ?? card),
  );
  share('edopro: still pass in older wordings', again.filter(({ verdict }) => verdict === 'passed').length, again.length);
  const failed = again.filter(({ id, verdict }) => verdict === 'failed' && !Object.hasOwn(OLDER_EXCEPTIONS, id));
  faultless('edopro: fail in older wordings with no reason listed', failed.map(summary));
}

async function main(): Promise<void> {
  for (const [name, oracle] of Object.entries(ORACLES)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    const cards = await corpusCards(oracle.game, 'cards', 'more');
    const played = play(rowsOf<Row>(`../shared/oracles/${name}.jsonl`), oracle, cards);
    if (values.unknown) countUnknown(played);
    else if (values.only === undefined) {
      judge(name, oracle, played);
      if (oracle.game === 'yugioh') await judgeOlderWordings(oracle, played, cards);
    } else
      for (const each of played)
        console.log([`# ${each.id}: ${each.verdict}`, each.text.trimEnd(), ...reasons(each).map((why) => `# ${why}`), ''].join('\n'));
  }
}

void main();
