import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { safelyFixed, wordingFindings } from '../../scripts/wording/fixing';
import { generatedPages } from '../../scripts/wording/pages';
import { edited } from '../../server/src/core/lint-fixes';
import { LONGEST_PASSAGE, LONGEST_TEXT } from '../../server/src/core/lint-text';
import { isCardWords, wordsAt } from '../../server/src/core/place';
import { printCard } from '../../server/src/document';
import { GAMES } from '../../server/src/service/games';
import { cardOf, findingsOf } from './support';

const withText = (card, text) => ({ ...card, faces: [{ ...card.faces[0], text }, ...card.faces.slice(1)] });

describe.each(Object.values(GAMES))('$id', (game) => {
  test('lists every rule file, under its own code', () => {
    const files = readdirSync(`server/src/${game.id}/lint/rules`).map((file) => file.replace(/\.ts$/, ''));
    expect(game.wordingRules.map((rule) => rule.code).sort()).toEqual(files.sort());
  });

  describe.each(game.wordingRules)('$code', (rule) => {
    test('flags its wrong example, at its own level', () => {
      const found = findingsOf(game, cardOf(game, rule.wrong), rule.code);
      expect(found.length).toBeGreaterThan(0);
      for (const { at, severity } of found) {
        expect(severity).toBe(rule.severity);
        expect(isCardWords(at) && wordsAt(at).trim()).toBeTruthy();
      }
    });

    test('its right example gets nothing from it, and only hints from any other rule', () => {
      const found = wordingFindings(game, cardOf(game, rule.right));
      expect(found.filter(({ code, severity }) => code === rule.code || severity !== 'hint')).toEqual([]);
    });

    test('each fix mends what it is offered for, raises no warning, and leaves a card that parses', () => {
      const card = cardOf(game, rule.wrong);
      const found = findingsOf(game, card, rule.code);
      for (const fix of found.flatMap((finding) => finding.fixes ?? [])) {
        const fixed = cardOf(game, printCard(edited(card, fix.edits)));
        expect(findingsOf(game, fixed, rule.code).length).toBeLessThan(found.length);
        expect(wordingFindings(game, fixed).filter(({ code, severity }) => code !== rule.code && severity === 'warning')).toEqual([]);
      }
    });

    test('sees the same with curly quotes and no-break spaces', () => {
      const card = cardOf(game, rule.wrong);
      const fancy = withText(
        card,
        card.faces[0].text
          .replaceAll("'", '’')
          .replace(/"([^"]*)"/g, '“$1”')
          .replaceAll(' ', '\u00a0'),
      );
      const places = (each) => findingsOf(game, each, rule.code).map(({ at }) => [at.start, at.end]);
      expect(places(fancy)).toEqual(places(card));
    });
  });

  test('on jumbled wording, findings stay inside the text and safe fixes converge', () => {
    const cards = game.wordingRules.map((rule) => cardOf(game, rule.wrong));
    const words = cards.map((card) => card.faces[0].text.split(' '));
    const fragment = fc
      .tuple(fc.constantFrom(...words), fc.nat(6), fc.nat(14))
      .map(([all, from, count]) => all.slice(from, from + count).join(' '));
    const text = fc
      .array(fc.tuple(fragment, fc.constantFrom(' ', '. ', '\n', ': ', '; ', ' "', ' (', '')), { maxLength: 5 })
      .map((parts) => parts.flat().join(''));
    fc.assert(
      fc.property(fc.constantFrom(...cards), text, (host, jumble) => {
        const card = withText(host, jumble);
        const places = wordingFindings(game, card).flatMap(({ at, fixes = [] }) => [
          at,
          ...fixes.flatMap((fix) => fix.edits.map((edit) => edit.at)),
        ]);
        for (const at of places.filter((each) => !each.field && each.face === 0)) {
          expect(0 <= at.start && at.start <= at.end && at.end <= jumble.length).toBe(true);
        }
        safelyFixed(game, card);
      }),
      { seed: 7, numRuns: 400 },
    );
  });

  test('skips a passage or a face past the limit', () => {
    const rule = game.wordingRules.find(({ code }) => code === 'missing-duration')!;
    const card = cardOf(game, rule.wrong);
    const long = withText(card, card.faces[0].text.replace(/^Target /, `Target ${'big '.repeat(LONGEST_PASSAGE / 4)}`));
    expect(findingsOf(game, long, rule.code)).toEqual([]);
    expect(findingsOf(game, withText(card, `${card.faces[0].text}\n`.repeat(LONGEST_TEXT / 10)), rule.code)).toEqual([]);
  });
});

test.each(Object.entries(generatedPages()))('%s is up to date (node scripts/run.mjs scripts/rule-docs.ts)', (path, text) => {
  expect(readFileSync(path, 'utf8').replaceAll('\r\n', '\n')).toBe(text);
});
