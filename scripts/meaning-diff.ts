// Shows the corpus cards gained, lost and changed between two builds: meaning-diff.ts [BASE [OTHER]] [--game GAME] [--all]
// BASE and OTHER are git revisions. They default to HEAD and the working tree.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Meaning } from './checks/reading/meanings';
import { differences } from './meaning/difference';

const { values, positionals } = parseArgs({ options: { game: { type: 'string' }, all: { type: 'boolean' } }, allowPositionals: true });
const SHOWN = values.all ? Infinity : 5;
const FOLDER = 'out/meaning';
const PRINTER = ['scripts/meaning/print.ts', 'scripts/checks/reading/meanings.ts', 'scripts/checks/reading/corpus.ts'];

const node = (cwd: string, ...args: string[]): unknown => execFileSync(process.execPath, args, { cwd, stdio: 'inherit' });

/** A revision's meanings are kept, since they cannot change. */
function meaningsAt(revision: string | undefined, game: string): Map<string, Meaning> {
  const commit = revision && execFileSync('git', ['rev-parse', '--verify', `${revision}^{commit}`], { encoding: 'utf8' }).trim();
  const file = resolve(FOLDER, `${commit ?? 'working-tree'}-${game}.json`);
  mkdirSync(FOLDER, { recursive: true });
  if (!commit) {
    node('.', 'scripts/run.mjs', 'scripts/grammar/main.ts');
    node('.', 'scripts/run.mjs', 'scripts/meaning/print.ts', game, file);
  } else if (!existsSync(file)) {
    const tree = `${FOLDER}/${commit}`;
    mkdirSync(tree, { recursive: true });
    execFileSync('tar', ['-x', '-C', tree], { input: execFileSync('git', ['archive', commit], { maxBuffer: 1e9 }) });
    for (const path of PRINTER) if (!existsSync(`${tree}/${path}`)) cpSync(path, `${tree}/${path}`);
    node(tree, 'scripts/run.mjs', 'scripts/grammar/main.ts');
    node('.', `${tree}/scripts/run.mjs`, `${tree}/scripts/meaning/print.ts`, game, file);
    rmSync(tree, { recursive: true });
  }
  return new Map((JSON.parse(readFileSync(file, 'utf8')) as Meaning[]).map((meaning) => [meaning.printed, meaning]));
}

function print(title: string, entries: readonly string[]): void {
  console.log(`\n${title}: ${entries.length}`);
  for (const entry of entries.slice(0, SHOWN)) console.log(`  ${entry}`);
  if (entries.length > SHOWN) console.log(`  … and ${entries.length - SHOWN} more (--all)`);
}

for (const game of values.game ? [values.game] : ['magic', 'yugioh']) {
  const [base, other] = [meaningsAt(positionals[0] ?? 'HEAD', game), meaningsAt(positionals[1], game)];
  const gained: string[] = [];
  const lost: string[] = [];
  const changed = new Map<string, string[]>();
  for (const printed of new Set([...base.keys(), ...other.keys()])) {
    const [was, is] = [base.get(printed)?.model, other.get(printed)?.model];
    const card = printed.replaceAll('\n', ' | ');
    if (was === is) continue;
    if (!was || !is) (is ? gained : lost).push(card);
    else {
      for (const { path, before, after } of differences(JSON.parse(was), JSON.parse(is))) {
        const list = changed.get(path) ?? [];
        list.push(`${card}\n    - ${JSON.stringify(before)}\n    + ${JSON.stringify(after)}`);
        changed.set(path, list);
      }
    }
  }
  print(`${game}: gained`, gained);
  print(`${game}: lost`, lost);
  if (changed.size === 0) print(`${game}: changed`, []);
  for (const [path, entries] of [...changed].sort((a, b) => b[1].length - a[1].length)) print(`${game}: changed at ${path}`, entries);
}
