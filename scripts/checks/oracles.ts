// Plays the scenarios recorded in XMage and EDOPro. One that has passed may not stop passing, and one that fails must be listed with
// the reason why the fault is not Fizzle's.
//
//   oracles.ts [xmage|edopro] [--update] [--all]   --update accepts today's passes as the baseline
//   oracles.ts [xmage|edopro] --only PATTERN       prints each scenario whose id or text matches, with its findings
//   oracles.ts [xmage|edopro] --unknown            counts the reasons for the verdict unknown
import { parseArgs } from 'node:util';
import type { Card } from '../../server/src/core/card';
import { indexOf } from '../../server/src/scenario';
import { OLDER_EXCEPTIONS } from './oracles/edopro';
import { type Oracle, ORACLES, play, type Played, reasons, recordedIn, type Row, summary } from './oracles/play';
import { hashOf, readBaseline, writeBaseline } from './reading/baseline';
import { corpusCards } from './reading/corpus';
import { faultless, rowsOf, share } from './reading/figures';

const flag = { type: 'boolean' } as const;
const { values, positionals } = parseArgs({
  options: { update: flag, all: flag, unknown: flag, only: { type: 'string' } },
  allowPositionals: true,
});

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
    indexOf(today.map((card) => older.get(card.name) ?? card)),
  );
  share('edopro: still pass in older wordings', again.filter(({ verdict }) => verdict === 'passed').length, again.length);
  const failed = again.filter(({ id, verdict }) => verdict === 'failed' && !Object.hasOwn(OLDER_EXCEPTIONS, id));
  faultless('edopro: fail in older wordings with no reason listed', failed.map(summary));
}

async function main(): Promise<void> {
  for (const [name, oracle] of Object.entries(ORACLES)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    const cards = await corpusCards(oracle.game, 'cards', 'more');
    const only = new RegExp(values.only ?? '');
    const rows = recordedIn(name).filter(({ id, text }) => only.test(id) || only.test(text));
    const played = play(rows, oracle, indexOf(cards));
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
