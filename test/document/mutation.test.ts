import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument } from '../../server/src/document';

const examples = readdirSync('examples')
  .filter((name) => name.endsWith('.fizzle'))
  .map((name) => readFileSync(`examples/${name}`, 'utf8'));
const scraps = fc.oneof(
  fc.constantFrom('[', ']', '[[', '"', '#', '\n', '\n  ', ', ', '(', '9999999x ', '//', ':', "'s "),
  fc.string({ unit: 'grapheme', maxLength: 4 }),
);
const edit = fc.tuple(fc.nat(2000), fc.nat(12), scraps);

test('damaged files parse, with every error inside its line', () => {
  fc.assert(
    fc.property(fc.constantFrom(...examples), fc.array(edit, { minLength: 1, maxLength: 8 }), (example, edits) => {
      const text = edits.reduce(
        (all, [at, cut, scrap]) => all.slice(0, at % all.length) + scrap + all.slice((at % all.length) + cut),
        example,
      );
      for (const { lines, content } of parseDocument(text).blocks) {
        for (const { at, message } of content.findings) {
          expect('line' in at && at.start <= at.end && at.end <= lines[at.line]!.length).toBe(true);
          expect(message).not.toMatch(/undefined|silent/);
        }
      }
    }),
    { seed: 11, numRuns: 500 },
  );
});

test('a file that is parsed edit by edit comes out as it does when parsed afresh', () => {
  const breaks = fc.constantFrom(
    '\r',
    '\r\n',
    '\n\n',
    '\n# note\n',
    '\nscenario Z\n',
    '\nA passes\n',
    '\nA [X]\n',
    '\ncard [X]\n',
    ' ',
    '',
    '\0',
  );
  const edits = fc.array(fc.tuple(fc.nat(2000), fc.oneof(fc.nat(3), fc.nat(300)), fc.oneof(scraps, breaks)), { maxLength: 10 });
  fc.assert(
    fc.property(fc.constantFrom(...examples), fc.constantFrom('\n', '\r\n'), fc.boolean(), edits, (example, newline, flush, all) => {
      let text = (flush ? example.replace(/^ +(?=[AB] |expect)/gm, '') : example).replaceAll('\n', newline);
      let document = parseDocument(text);
      for (const [at, cut, scrap] of all) {
        const start = at % (text.length + 1);
        text = text.replace('\0', '').slice(0, start) + scrap + text.slice(start + cut);
        document = parseDocument(text, document);
        expect(document).toEqual(parseDocument(text));
      }
    }),
    { seed: 12, numRuns: 300 },
  );
});
