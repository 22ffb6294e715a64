// The names are on Fizzle's list of changed cards. All the words are invented.
import { beforeAll, expect, test } from 'vitest';
import { mockService } from '../library/mock-service';
import { commandLine } from './fizzle';

const mock = await mockService();
const { save, fizzle } = commandLine(mock.env);
const TODAY = { data: ['Cost Down', 'Wild Fire', 'Quick Sip'].map((name) => ({ name, type: 'Spell Card', desc: 'Gain 500 LP.' })) };

beforeAll(async () => {
  mock.replies['/cardinfo.php'] = (response) => response.end(JSON.stringify(TODAY));
  expect((await fizzle('download', 'yugioh')).out).toContain('1 card came with an older wording');
  save('today.json', JSON.stringify(TODAY));
});

async function play(head: string, own: string, card: string, life: number) {
  save('a.fizzle', `game yugioh ${head}\nscenario S\n  ${own}\n  A activates [${card}]\n  expect A life ${life}\n`);
  const { diagnostics, scenarios } = JSON.parse((await fizzle('check', '--format', 'json', 'a.fizzle')).out);
  return { verdict: scenarios[0].verdict, notes: diagnostics.filter(({ code }) => code === 'changed-card') };
}

test.each([
  ['edison', '', 'Cost Down', 10010],
  ['', 'game yugioh edison', 'Cost Down', 10010],
  ['', '', 'Cost Down', 8500],
  ['edison', 'game yugioh today', 'Cost Down', 8500],
  ['edison', 'rule cards-of-2010: off', 'Wild Fire', 8500],
  ['edison', '', 'Quick Sip', 8500],
])('a download is worded for the rules in play: "%s", "%s", %s', async (head, own, card, life) => {
  expect(await play(head, own, card, life)).toEqual({ verdict: 'passed', notes: [] });
});

test('with no older wording the verdict is unknown, even where today’s would fail', async () => {
  expect(await play('edison', '', 'Wild Fire', 1)).toMatchObject({
    verdict: 'unknown',
    notes: [{ severity: 'warning', message: expect.stringMatching(/card \[Wild Fire\].*paste/) }],
  });
});

test.each([
  ['use "today.json"', 'Cost Down', 8500],
  ['card [Wild Fire]\n  Normal Spell\n  Gain 7 LP.', 'Wild Fire', 8007],
])('the user’s own wording is played, with a note: %s', async (source, card, life) => {
  expect(await play(`edison\n${source}`, '', card, life)).toMatchObject({ verdict: 'passed', notes: [{ severity: 'information' }] });
});

test('comparing rules names the wording as the cause', async () => {
  await play('', '', 'Cost Down', 8500);
  expect((await fizzle('compare', 'a.fizzle')).out).toContain('“cards-of-2010”');
});
