import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { previewHtml } from '../../../server/src/service/export';
import { MARKUP } from './fixtures';

const face = (more) => ({ name: 'Moss Warden', typeLine: 'Creature — Elf', text: '', marks: [], abilities: [], ...more });
const page = (game, ...faces) =>
  previewHtml({ game, name: faces[0].name ?? 'Moss Warden', layout: 'single', playable: true, faces: faces.map(face) });
const body = (html: string) => html.slice(html.indexOf('<body>'));

test('the policy admits the style sheet, by its hash, and nothing else', () => {
  const html = page('magic', {});
  const hash = createHash('sha256')
    .update(/<style>([^]*)<\/style>/.exec(html)![1])
    .digest('base64');
  expect(/Content-Security-Policy" content="([^"]*)"/.exec(html)![1]).toBe(
    `default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`,
  );
});

test('marks wrap their words, also over a line break, and only those used are in the key', () => {
  const marks = [
    { start: 0, end: 4, role: 'timing' },
    { start: 8, end: 17, role: 'cost' },
  ];
  const html = body(page('magic', { text: 'When it pays\n{G}: go', marks }));
  expect(html).toContain(
    '<p><mark class="is-timing" title="timing word">When</mark> it <mark class="is-cost" title="cost">pays</mark></p>',
  );
  expect(html).toContain('<p><mark class="is-cost" title="cost"><span class="symbol symbol-g">G</span>:</mark> go</p>');
  expect(html).toContain('<p class="legend"><span class="is-timing">timing word</span><span class="is-cost">cost</span></p>');
});

test.each([
  ['magic', { cost: '{2}{G}', power: '2', toughness: '3' }, 'green', '2/3'],
  ['magic', { cost: '{W/U}', loyalty: '4' }, 'gold', 'Loyalty 4'],
  ['magic', { colors: 'R', defense: '5' }, 'red', 'Defense 5'],
  ['yugioh', { typeLine: 'Level 3 DARK Spellcaster Effect Monster', power: '500', toughness: '0' }, 'effect', 'ATK 500 / DEF 0'],
  ['yugioh', { typeLine: 'Link-2 (top, left) FIRE Cyberse Link Effect Monster', power: '1400' }, 'link', 'ATK 1400'],
  ['yugioh', { typeLine: '', scale: '4' }, 'spell', 'Scale 4'],
])('a %s face gets its frame and numbers (%#)', (game, fields, frame, stats) => {
  expect(page(game, fields)).toMatch(new RegExp(`class="card ${frame}".*<div class="stats">${stats}</div>`));
});

test('every face is drawn', () => {
  expect(page('magic', { name: 'Day' }, { name: 'Night' }).match(/(?<=<h2>)\w+/g)).toEqual(['Day', 'Night']);
});

test.each(MARKUP)('%s stays text in every field', (text) => {
  const filled = (words: string) => ({
    ...Object.fromEntries(['name', 'typeLine', 'text', 'cost', 'power', 'toughness', 'flavor', 'note'].map((field) => [field, words])),
    colors: '',
    marks: [{ start: 1, end: 3, role: 'unread' }],
    abilities: [{ start: 0, end: 3, title: words, notes: [{ headline: words, reason: words, risk: true }] }],
  });
  const tags = (html: string) => html.match(/<[^>]*>/g);
  const html = page('magic', filled(text));
  expect(tags(html)).toEqual(tags(page('magic', filled('plain'))));
  expect(html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)))).toContain(`<h2>${text}</h2>`);
});
