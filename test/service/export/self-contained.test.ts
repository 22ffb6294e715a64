import { expect, test } from 'vitest';
import { check, serviceOver } from '../memory';

const SET = `game magic
keyword Smolder N
  When this creature dies, you gain N life.
keyword Hush
  When this creature dies, draw a card.
card [Coal Hound] 1R
  Creature — Dog
  Smolder 2
  2/1
  note: Cut this before anyone sees it.
card [Secret Mythic] 5R
  Creature — Dragon
  Hush
  5/5
`;
const LASH = 'card [Thorn Lash] 1G\n  Instant\n  Thorn Lash deals 3 damage to target creature.\n';
const PLAY =
  'scenario Burn\n  B battlefield: [Coal Hound], [Stock Bear]\n  A casts [Thorn Lash] targeting [Coal Hound]\n  expect B life 22\n';
const share = (files, file = 'main.fizzle', settings = {}) => serviceOver(files, settings).service.selfContained(file);

test('the copy has what the file names, from its own uses and its libraries, and checks clean alone', async () => {
  const main = `# Mine\r\ngame magic\r\nuse "home/me/set.fizzle"\r\n${PLAY}`;
  const files = { 'sets/main.fizzle': main, 'home/me/set.fizzle': SET, 'staples.fizzle': `game magic\n${LASH}` };
  const { name, text, notes } = await share(files, 'sets/main.fizzle', { libraries: ['staples.fizzle'] });
  expect([name, notes]).toEqual(['main.fizzle', []]);
  expect(text.startsWith(`# Mine\ngame magic\n${PLAY}`)).toBe(true);
  const { diagnostics, scenarios } = await check(text);
  expect([diagnostics, scenarios.map(({ verdict }) => verdict)]).toEqual([[], ['passed']]);
});

test('the copy gives away no other card, keyword, note or folder', async () => {
  const { text } = await share({ 'main.fizzle': `game magic\nuse "home/me/set.fizzle"\n${LASH}${PLAY}`, 'home/me/set.fizzle': SET });
  expect(text).not.toMatch(/Secret|Hush|Cut this|home\/me|card \[Stock/);
});

test('a file that needs no other is shared as it is', async () => {
  expect((await share({ 'main.fizzle': SET + LASH + PLAY })).text).toBe(SET + LASH + PLAY);
});

test('a library that cannot be read is noted', async () => {
  const { notes } = await share({ 'main.fizzle': `game magic\nuse "gone.cdb"\n${LASH}` });
  expect(notes).toEqual([expect.stringContaining('There is no gone.cdb')]);
});

const fenced = (...blocks: string[]) => blocks.map((block) => `Words.\n\n\`\`\`fizzle\n${block}\`\`\`\n`).join('\n');

test('the code blocks of Markdown become one file, each scenario under its own rules', async () => {
  const { name, text, notes } = await share({ 'a.md': fenced(SET + LASH, `game magic 2012\n${PLAY}`, 'game yugioh\n') }, 'a.md');
  expect([name, notes]).toEqual(['a.fizzle', [expect.stringContaining('other game')]]);
  const trees = await serviceOver({ 'a.fizzle': text }).service.trees('a.fizzle');
  expect(trees.map(({ verdict, profile }) => [verdict, profile])).toEqual([['passed', '2012']]);
});

test('a scenario that would play otherwise in the copy is named', async () => {
  const weaker = LASH.replace('3 damage', '0 damage');
  const { notes } = await share({ 'a.md': fenced(SET + weaker, LASH + PLAY) }, 'a.md');
  expect(notes).toEqual([expect.stringContaining('“Burn” would not play as here')]);
});
