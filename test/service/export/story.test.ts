import { expect, test } from 'vitest';
import { STORY_FORMS } from '../../../server/src/service/export';
import { serviceOver } from '../memory';
import { node, scenario } from './fixtures';

const CARDS = `game magic
keyword Smolder N
  When this creature dies, it deals N damage to any target.
keyword Unused
  When this creature dies, you gain 1 life.
card [Thorn Lash] 1G
  Instant
  Thorn Lash deals 1 damage to target creature. You gain 3 life.
card [Coal Hound] 1R
  Creature — Dog
  Smolder 2
  2/2
card [Odd Chant] G
  Instant
  Wibble the wobble.
`;
const LASH = 'scenario Lash\n  B battlefield: [Coal Hound] (tapped)\n  A casts [Thorn Lash] targeting [Coal Hound]\n';
const stories = (scenarios: string) => serviceOver({ 'main.fizzle': CARDS + scenarios }).service.stories('main.fizzle');

test('a story has the text of its cards and their keywords, and the board before and after', async () => {
  const markdown = STORY_FORMS.markdown(await stories(LASH));
  expect(markdown).toContain('> **Thorn Lash** · {1}{G} · Instant  \n> Thorn Lash deals 1 damage to target creature. You gain 3 life.');
  expect(markdown).toContain('> **Smolder N** · keyword');
  expect(markdown).not.toMatch(/Unused|Odd Chant|Blank/);
  expect(markdown).toContain('**Before**\n- A: 20 life · hand: Thorn Lash\n- B: 20 life · battlefield: Coal Hound (2/2, tapped)');
  expect(markdown).toContain(
    '**After**\n- A: 23 life · graveyard: Thorn Lash\n- B: 20 life · battlefield: Coal Hound (2/2, tapped, 1 damage)',
  );
  expect(STORY_FORMS.svg(await stories(LASH))).toMatch(/CARDS[^]*Smolder 2[^]*BEFORE[^]*A · 20 life[^]*AFTER[^]*A · 23 life/);
});

test('a card is quoted once in an export', async () => {
  expect((await stories(LASH + LASH)).map(({ quotes }) => quotes.length)).toEqual([3, 0]);
});

test.each([
  ['in doubt', 'A casts [Odd Chant]'],
  ['refused', 'A casts [Thorn Lash] targeting B'],
])('play that is %s has no board after', async (_, play) => {
  const [story] = await stories(`scenario Stops\n  ${play}\n`);
  expect([story.before.length, story.after.length]).toEqual([2, 0]);
});

test('the short form keeps everything but the routine where that fits', async () => {
  const text = STORY_FORMS.discord(await stories(LASH));
  expect(text).toMatch(/Smolder 2[^]*Before[^]*Thorn Lash\*\* — resolved[^]*After/);
  expect(text).not.toContain('Shortened');
});

test('a long combo fits one message, and keeps its verdict and its surprise', async () => {
  const round = '  A casts [Thorn Lash] targeting [Coal Hound]\n  B casts [Stock Blink] targeting [Coal Hound]\n';
  const setup = '  A hand: 25x [Thorn Lash]\n  B hand: 25x [Stock Blink]\n  B battlefield: [Coal Hound]\n';
  const long = await stories(`scenario Long\n${setup}${round.repeat(24)}${round.replace('B casts', 'B responds with')}`);
  const text = STORY_FORMS.discord(long);
  expect(STORY_FORMS.markdown(long).length).toBeGreaterThan(2_000);
  expect(text.length).toBeLessThanOrEqual(2_000);
  expect(text).toMatch(/^✅ \*\*Long\*\* — passed[^]*You gain 3 life[^]*fizzled[^]*Shortened/);
});

test.each([1, 40, 400])('%i scenarios of any length fit one message, and those left out are counted', (count) => {
  const long = '*'.repeat(5_000);
  const text = STORY_FORMS.discord(Array.from({ length: count }, () => scenario(long, [node('missed', long, { detail: `${long}.` })])));
  expect(text.length).toBeLessThanOrEqual(2_000);
  expect(text.match(/— passed/g)!.length + Number(/No room for (\d+)/.exec(text)?.[1] ?? 0)).toBe(count);
});
