import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { REFUSAL_CODES } from '../../server/src/core/finding';
import { GAMES } from '../../server/src/service/games';
import { MAGIC, YUGIOH } from '../lsp/fixtures';
import { check, codesOf, serviceOver } from './memory';

afterEach(() => vi.restoreAllMocks());

const gainer = (name: string, life: number) => `card [${name}] {W}\n  Sorcery\n  You gain ${life} life.\n`;
const gains = (name: string, life: number) => `scenario ${name}\n  A casts [${name}]\n  expect A life ${20 + life}\n`;
const verdicts = (report) => report.scenarios.map(({ verdict }) => verdict);

describe('looking names up', () => {
  it('goes from the file to each use, the libraries, the official cards and the stock', async () => {
    const names = ['Own', 'First', 'Second', 'Library', 'Official'];
    const shelf = (depth: number) =>
      `game magic\n${names
        .slice(0, depth + 1)
        .map((name) => gainer(name, depth + 1))
        .join('')}`;
    const main = `${shelf(0)}use "1"\nuse "2"\n${names.map((name, depth) => gains(name, depth + 1)).join('')}scenario Stock\n  A plays [Forest]\n`;
    const { service } = serviceOver({ main, 1: shelf(1), 2: shelf(2), 3: shelf(3), 4: shelf(4) }, { libraries: ['3'] }, '4');
    expect(verdicts(await service.check('main'))).toEqual(Array(6).fill('passed'));
  });

  it('does not follow a use of a use, and leaves the official cards unloaded until a name needs them', async () => {
    const files = {
      own: `game magic\n${gainer('Own', 1)}${gains('Own', 1)}`,
      near: 'game magic\nuse "own"\n',
      far: `game magic\nuse "near"\n${gains('Own', 1)}`,
    };
    const { service, loads } = serviceOver({ ...files, official: 'game magic\n' }, {}, 'official');
    await service.check('own');
    expect(loads).toEqual(['own']);
    expect((await service.check('far')).diagnostics.map(({ code }) => code)).toEqual(['unknown-card']);
  });

  it('reports duplicates, and a use of the other game or of nothing', async () => {
    const keyword = 'keyword Glow\n  Flying\n';
    const { service } = serviceOver({
      main: `game magic\nuse "duel"\nuse "gone"\n${gainer('Twin', 1)}${gainer('TWIN', 2)}${keyword}${keyword}${gains('Twin', 1)}`,
      duel: YUGIOH,
    });
    const report = await service.check('main');
    expect(report.diagnostics.map(({ code }) => code)).toEqual(['wrong-game', 'bad-use', 'duplicate-card', 'duplicate-keyword']);
    expect(verdicts(report)).toEqual(['passed']);
  });
});

describe('reporting', () => {
  it('marks only the words not understood, and says that the card may be right', async () => {
    const { diagnostics } = await check('game magic\ncard [Riddle] {U}\n  Sorcery\n  Draw a card. Destroy target cretur.\n');
    expect(diagnostics.find(({ code }) => code === 'unread-text')).toMatchObject({
      card: 'Riddle',
      range: { start: { line: 3, character: 30 }, end: { line: 3, character: 36 } },
      message: expect.stringMatching(/creature.*may well be right/),
    });
  });

  it('lets dated wording be under a dated profile', async () => {
    const card = 'card [Old Elf] {G}\n  Creature — Elf\n  When this creature enters the battlefield, you gain 1 life.\n  1/1\n';
    expect(await codesOf(`game magic\n${card}`)).toContain('enters-short');
    expect(await codesOf(`game magic 2012\n${card}`)).toEqual([]);
  });

  it('lets rules change what is reported, never a verdict', async () => {
    const report = await check('game magic\nscenario S\n  expect A life 1\n', { rules: { 'expectation-failed': 'off' } });
    expect(report).toMatchObject({ diagnostics: [], scenarios: [{ verdict: 'failed' }] });
  });

  it('reports an internal error on its block, and checks the rest', async () => {
    const { read, start } = GAMES.magic;
    vi.spyOn(GAMES.magic, 'read').mockImplementation((card, keywords) => (card.name === 'Cursed' ? JSON.parse('{') : read(card, keywords)));
    vi.spyOn(GAMES.magic, 'start').mockImplementation((setup) => (setup.life.A === 13 ? JSON.parse('{') : start(setup)));
    const report = await check(`game magic\n${gainer('Cursed', 1)}${gainer('Fine', 1)}scenario Unlucky\n  A life: 13\n${gains('Fine', 1)}`);
    expect(report.diagnostics.map(({ code, range }) => [code, range.start.line])).toEqual([
      ['internal-error', 1],
      ['internal-error', 7],
    ]);
    expect(verdicts(report)).toEqual(['unknown', 'passed']);
  });

  it('has a heading in the manual for every refusal', () => {
    const manual = readFileSync('docs/diagnostics.md', 'utf8');
    expect(REFUSAL_CODES.filter((code) => !manual.includes(`\n### ${code}\n`))).toEqual([]);
  });
});

describe('editing', () => {
  const text = `game magic
keyword Glow
  When this creature enters, you gain 1 life.
card [Lamp] {W}
  Creature — Spirit
  Glow
  1/1
${gainer('One', 1)}${gainer('Two', 2)}${gains('One', 1)}${gains('Two', 2)}${gains('Lamp', 1)}`;

  it.each([
    ['a card', 'gain 2', 'gain 5', ['Two'], ['passed', 'failed', 'passed']],
    ['a keyword', 'you gain 1', 'you gain 5', ['Lamp'], ['passed', 'passed', 'failed']],
    ['a comment', 'game magic', '# moved down\ngame magic', [], ['passed', 'passed', 'passed']],
  ])('%s re-reads and replays only what uses it', async (_, old, typed, reread, expected) => {
    const { service } = serviceOver({});
    service.setText('main', text);
    await service.diagnostics('main');
    const read = vi.spyOn(GAMES.magic, 'read');
    const start = vi.spyOn(GAMES.magic, 'start');
    service.setText('main', text.replace(old, typed));
    await service.diagnostics('main');
    expect([...new Set(read.mock.calls.map(([card]) => card.name))]).toEqual(reread);
    expect(start).toHaveBeenCalledTimes(reread.length);
    expect((await service.scenarios('main')).map(({ verdict }) => verdict)).toEqual(expected);
  });

  it('gives what a fresh check gives after any edits, and no feature fails on the way', async () => {
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(12),
      fc.constantFrom('', '\n', '\n  ', '[', ']', ' ', 'x', '"', '#', 'card [Ember Dart]\n', 'resolve\n'),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(MAGIC, YUGIOH, text), fc.array(edit, { minLength: 1, maxLength: 4 }), async (first, edits) => {
        const { service } = serviceOver({});
        let current = first;
        for (const [place, length, typed] of edits) {
          const offset = (place * 7919) % (current.length + 1);
          current = current.slice(0, offset) + typed + current.slice(offset + length);
          service.setText('main.fizzle', current);
          const lines = current.slice(0, offset).split('\n');
          const at = { line: lines.length - 1, character: lines.at(-1).length };
          await Promise.all([service.hover('main.fizzle', at), service.complete('main.fizzle', at), service.preview('main.fizzle', at)]);
          await Promise.all([
            service.actions('main.fizzle', { start: at, end: at }),
            service.board('main.fizzle', at.line),
            service.trees('main.fizzle'),
          ]);
          await Promise.all([
            service.tokens('main.fizzle', 0, 99),
            service.hints('main.fizzle', 0, 99),
            service.references('main.fizzle', at, { files: async () => [], realPath: (file) => file }),
          ]);
        }
        const report = await service.check('main.fizzle');
        expect(report).toEqual(await check(current));
        expect(report.diagnostics.filter(({ code }) => code === 'internal-error')).toEqual([]);
      }),
      { seed: 11, numRuns: 100 },
    );
  });
});
