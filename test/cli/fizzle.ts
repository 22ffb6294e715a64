import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch } from '../library/fixtures';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** A scratch folder, and the built command line running in it with an empty cache of its own. */
export function commandLine(extraEnv: Record<string, string> = {}) {
  const { folder, save } = scratch();
  const { NO_COLOR, FORCE_COLOR, ...inherited } = process.env;
  const env = { ...inherited, FIZZLE_CACHE_DIR: join(folder, '.cache'), ...extraEnv };
  const start = (...args: string[]) => spawn(process.execPath, [CLI, ...args], { cwd: folder, env });
  const finish = (child: ReturnType<typeof start>) =>
    new Promise<{ status: number | null; out: string; err: string }>((resolve) => {
      let [out, err] = ['', ''];
      child.stdout.setEncoding('utf8').on('data', (text) => (out += text));
      child.stderr.setEncoding('utf8').on('data', (text) => (err += text));
      child.on('close', (status) => resolve({ status, out, err }));
    });
  return { folder, save, start, finish, fizzle: (...args: string[]) => finish(start(...args)) };
}

export const JESTER = `game yugioh

card [Pale Jester]
  Level 3 DARK Spellcaster Effect Monster
  ATK 500 / DEF 1200
  When this card is sent to the GY: You can draw 1 card.

card [Iron Tyrant]
  Level 6 DARK Fiend Normal Monster
  ATK 2400 / DEF 1200

scenario Tributed for a Summon
  A field: [Pale Jester]
  A normal summons [Iron Tyrant] tributing [Pale Jester]
`;

/** Needs Ember Dart from a library. */
export const DART = `game magic
scenario To the face
  A casts [Ember Dart] targeting B
  expect B life 18
`;
