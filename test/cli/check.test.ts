import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COCKATRICE, jsonLines, SCRYFALL } from '../library/fixtures';
import { commandLine, DART, JESTER } from './fizzle';

const { folder, save, fizzle } = commandLine();
save('jester.fizzle', JESTER);
save('dart.fizzle', DART);
save('cards.jsonl', jsonLines(SCRYFALL));

const json = async (...args: string[]) => {
  const result = await fizzle('check', '--format', 'json', ...args);
  return { ...result, ...JSON.parse(result.out) };
};

describe.concurrent('check', () => {
  test('shows the source with carets, and a warning fails only under --strict', async () => {
    const { status, out, err } = await fizzle('check', 'jester.fizzle');
    expect([status, err]).toEqual([0, '']);
    expect(out).toMatch(/^jester.fizzle:14:3: warning\[missed-timing\]: Pale Jester misses the timing/m);
    expect(out).toContain(` 14 |   A normal summons [Iron Tyrant] tributing [Pale Jester]\n    |   ${'^'.repeat(54)}\n`);
    expect(out).toMatch(/Checked 1 file: 1 warning.* 1 scenario: 1 passed.\n$/);
    expect((await fizzle('check', '--strict', 'jester.fizzle')).status).toBe(1);
  });

  test('prints JSON that counts from 1', async () => {
    const { diagnostics, scenarios } = await json('jester.fizzle');
    expect(diagnostics).toContainEqual({
      file: 'jester.fizzle',
      line: 14,
      column: 3,
      endLine: 14,
      endColumn: 57,
      severity: 'warning',
      code: 'missed-timing',
      message: expect.any(String),
      card: 'Pale Jester',
    });
    expect(scenarios).toEqual([{ file: 'jester.fizzle', line: 12, title: 'Tributed for a Summon', verdict: 'passed' }]);
  });

  test('prints GitHub annotations with their escapes', async () => {
    save('a,b.fizzle', 'game magic\nscenario S\n  A hand: [100% Gone]\n');
    const { status, out } = await fizzle('check', '--format', 'github', 'a,b.fizzle');
    expect(status).toBe(1);
    expect(out).toMatch(/^::error file=a%2Cb.fizzle,line=3,col=\d+,endLine=3,endColumn=\d+,title=unknown-card::.*100%25 Gone.*\n$/);
  });

  test('takes folders and Markdown, and goes on past a missing file', async () => {
    save('set/deep/a.fizzle', JESTER);
    save('set/rules.md', `# Rules\n\n\`\`\`fizzle\n${JESTER}\`\`\`\n`);
    save('set/node_modules/b.fizzle', 'nonsense');
    const { status, err, scenarios } = await json('absent.fizzle', 'set');
    expect(status).toBe(2);
    expect(err).toMatch(/absent.fizzle: there is no such file/);
    expect(scenarios).toMatchObject([
      { file: join('set/deep/a.fizzle'), line: 12 },
      { file: join('set/rules.md'), line: 15 },
    ]);
  });

  test('finds cards through --cards and fizzle.json, whose rules change the report', async () => {
    expect(await json('dart.fizzle')).toMatchObject({ status: 1, diagnostics: [{ code: 'unknown-card' }] });
    expect(await json('dart.fizzle', '--cards', 'cards.jsonl')).toMatchObject({ status: 0, scenarios: [{ verdict: 'passed' }] });
    save('own/fizzle.json', '{ "libraries": ["../cards.jsonl"], "rules": { "missed-timing": "error" } }');
    save('own/dart.fizzle', DART);
    save('own/jester.fizzle', JESTER);
    expect(await json('own')).toMatchObject({ status: 1, scenarios: [{ verdict: 'passed' }, { verdict: 'passed' }] });
  });

  test('an unknown verdict fails only under --strict', async () => {
    save('odd/fizzle.json', '{ "rules": { "unread-text": "off" } }');
    save('odd/a.fizzle', 'game magic\ncard [Oddity] {U}\n  Instant\n  Frobnicate the wibble.\nscenario S\n  A casts [Oddity]\n');
    expect(await json('odd')).toMatchObject({ status: 0, scenarios: [{ verdict: 'unknown' }] });
    expect((await json('odd', '--strict')).status).toBe(1);
  });

  test('checks a database and says what was left out', async () => {
    save('cards.xml', COCKATRICE);
    const { diagnostics, err } = await json('cards.xml');
    expect(diagnostics).toContainEqual(expect.objectContaining({ file: 'cards.xml', code: 'unread-text', card: 'Moon Pupil' }));
    expect(err).toMatch(/Left out .*1 token \(Gnat\)/);
  });

  test('a binary file gets a diagnostic, and --fix leaves it alone', async () => {
    const bytes = Buffer.from([0xff, 0xfe, 0, 0x80]);
    save('binary.fizzle', bytes);
    expect(await json('--fix', 'binary.fizzle')).toMatchObject({
      status: 1,
      diagnostics: [{ code: 'syntax', message: expect.stringContaining('UTF-8') }],
    });
    expect(readFileSync(join(folder, 'binary.fizzle'))).toEqual(bytes);
  });

  test('--fix keeps the byte-order mark and the line endings', async () => {
    const card = (text: string) => `\ufeffgame magic\r\ncard [Moss Warden] {G}\r\n  Creature — Elf\r\n  ${text}\r\n  2/3\r\n`;
    save('fix.fizzle', card("When this creature enters, return target creature to its controller's hand."));
    expect((await fizzle('check', '--fix', 'fix.fizzle')).err).toBe('Fixed 1 problem in fix.fizzle.\n');
    expect(readFileSync(join(folder, 'fix.fizzle'), 'utf8')).toBe(
      card("When this creature enters, return target creature to its owner's hand."),
    );
  });

  test("a file's text cannot give orders to the terminal", async () => {
    save('escape.fizzle', 'game magic\nscenario S\n  A hand: [\x1b]0;Imp\x07]\n');
    const { out } = await fizzle('check', 'escape.fizzle');
    expect(out).toContain('Imp');
    expect(out).not.toContain('\x1b');
  });

  test.each([
    [['check']],
    [['check', '--format', 'yaml', 'dart.fizzle']],
    [['check', '--cards', 'absent.cdb', 'jester.fizzle']],
    [['dance']],
  ])('%j cannot run', async (args) => expect(await fizzle(...args)).toEqual({ status: 2, out: '', err: expect.stringMatching(/\w/) }));
});
