// The example beside each alternative of the card grammars is its test.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { GRAMMARS, compile } from '../../scripts/grammar/compile';
import { type Alternative, asking, askingRule, examplesIn, needsExample } from '../../scripts/grammar/examples';
import type { Outcome } from '../../server/src/core/matcher';
import { lexiconOf } from '../../server/src/magic/reader/syntax/lexicon';
import { makersOf } from '../../server/src/magic/reader/syntax/tree';

type Parse = (rule: string, text: string) => Outcome;
interface Module {
  createParser(options: object): Parse;
  readonly kinds: readonly string[];
}

/** What each game's reader tells its grammar. The Magic examples have one keyword action of their own. */
const PARSERS = {
  magic({ createParser, kinds }: Module): Parse {
    const lexicon = lexiconOf([{ defines: 'action', name: 'Sift', text: 'Mill a card.' }]);
    const options = { makers: makersOf(kinds), lexicon, coined: lexicon.coined };
    const parse = createParser(options);
    return (rule, text) => {
      const lookUp = (what: 'keyword' | 'action' | 'name' | 'awaited', offset: number) => lexicon[what](text, offset);
      Object.assign(options, { lookUp, holes: rule === askingRule('Hole') });
      return parse(rule, text);
    };
  },
  yugioh({ createParser }: Module): Parse {
    const options = { fuel: 0 };
    const parse = createParser(options);
    return (rule, text) => ((options.fuel = 1500), parse(rule, text));
  },
};

describe.each(['magic', 'yugioh'] as const)('the %s grammar', (game) => {
  const alternatives: Alternative[] = [];
  let parse: Parse;
  beforeAll(async () => {
    const file = resolve(GRAMMARS[game].out, 'asking.js');
    writeFileSync(file, compile(GRAMMARS[game], [asking(alternatives)]).code);
    parse = PARSERS[game](await import(file));
  }, 120_000);

  /** Each line that has examples or needs some, with both. */
  const lines = () =>
    [...new Set(alternatives.map(({ file }) => file))].flatMap((file) => {
      const own = alternatives.filter((each) => each.file === file && needsExample(each.expression));
      return examplesIn(file).map((examples, at) => ({
        place: `${file}:${at + 1}`,
        examples,
        ending: own.filter(({ line }) => line === at + 1),
      }));
    });

  test('has an example for each alternative that is more than fixed words or another rule', () => {
    expect(lines().flatMap(({ place, examples, ending }) => (examples.length === ending.length ? [] : place))).toEqual([]);
  });

  test('takes each example by its own alternative, and not by an earlier one', () => {
    const isTaken = ({ rule, index }: Alternative, words: string, after: string) => {
      const { end, result } = parse(askingRule(rule), words + after);
      return end === words.length && result === index;
    };
    const checked = lines().flatMap(({ place, examples, ending }) =>
      examples.map(({ words, after }, at) => {
        const [own, next] = [ending[at], after && `${after} `];
        // A few rules take only part of a word.
        return { place, words, taken: own !== undefined && (isTaken(own, words && `${words} `, next) || isTaken(own, words, next || ' ')) };
      }),
    );
    expect(checked.filter(({ taken }) => !taken)).toEqual([]);
    expect(checked.length).toBeGreaterThan(1000);
  });
});
