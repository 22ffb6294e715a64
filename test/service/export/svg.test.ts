import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { svgOf } from '../../../server/src/service/export/svg';
import { everywhere, FIZZLE, MARKUP, node, scenario } from './fixtures';

function read(svg: string) {
  expect(XMLValidator.validate(svg)).toBe(true);
  const options = {
    ignoreAttributes: false,
    attributeNamePrefix: '',
    htmlEntities: true,
    parseTagValue: false,
    isArray: (name) => name === 'text',
  };
  const picture = new XMLParser(options).parse(svg).svg;
  const lines = picture.text.filter((text) => !text['text-anchor']);
  return { height: Number(picture.height), words: lines.map((text) => text['#text']), tops: lines.map((text) => Number(text.y)) };
}

test('rows run down the picture in order, inside it, without the passes', () => {
  const { words, tops, height } = read(svgOf([FIZZLE, scenario('Another', [], 'unknown')]));
  expect(words).toEqual([
    'The target leaves',
    "passed · Today's rules",
    'WHAT HAPPENS',
    'Stack',
    'B · Slip Away — resolved',
    'Moss Warden returns to hand',
    'A · Ember Dart — fizzled',
    'Its only target has left.',
    'Another',
    "unknown · Today's rules",
  ]);
  [...tops, height].reduce((above, top) => (expect(top - above).toBeGreaterThanOrEqual(20), top));
});

test.each([
  ['word '.repeat(80).trim(), ' ', 100],
  ['x'.repeat(400), '', 100],
  ['龍'.repeat(200), '', 50],
])('long text wraps and loses nothing (%#)', (text, gap, most) => {
  const lines = read(svgOf([scenario('Long', [node('effect', text)])])).words.slice(3);
  expect(lines.join(gap)).toBe(text);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(most);
});

test.each(MARKUP)('%s stays text', (text) => {
  const svg = svgOf([scenario(text, [node('effect', text)], 'passed', everywhere(text))]);
  expect(new Set(svg.match(/(?<=<)[^\s/>]+/g))).toEqual(new Set(['svg', 'title', 'rect', 'circle', 'text']));
  expect(read(svg).words.at(-1)).toBe(text);
});

test('characters that XML forbids are left out', () => {
  expect(read(svgOf([scenario('a\u0000b\ud800c\uffffd', [])])).words[0]).toBe('a b c d');
});
