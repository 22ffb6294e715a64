import fc from 'fast-check';
import peggy from 'peggy';
import { expect, test } from 'vitest';
import { asTables } from '../../scripts/grammar/tables';
import { Matcher, type Outcome } from '../../server/src/core/matcher';

/** Every kind of expression, with shared rules, rules that match nothing, and openings that collide. */
const GRAMMAR = String.raw`
{ const span = () => [range().start, range().end]; }
Line = head:Clause tail:(Then @Clause)* stop:". "? { return { head, tail, stop }; }
Then = ", then " / "and " / ", " &"tap"
Clause
  = "draw" S count:Count? "card" S { return ['draw', count, text()]; }
  / "drain "i @Things @Count
  / verb:$("tap" / "take") S what:Things more:("twice " &{ return verb === 'tap'; } { return [verb, offset()]; })? { return [what, more]; }
  / !"it " Things "die" S
  / "skip " count:Count .|{ return count; }| " " { return span(); }
  / Maybe "a " [A-C]i+ " "
  / &Loud word:Word "again "? { return ['shout', word]; }
  / "un" @Thing
  / Placed
S = "s " / " "
Maybe = "maybe "? !{ return options.sure; }
Count "number" = digits:$[0-9]|1..2| " " { return Number(digits); } / "x " { return 1; }
Things = Thing|1..3, ("and " / ", ")| / "it "
Thing "thing" = word:Word &{ return word.startsWith('e'); } { return { word, at: span() }; }
Loud = word:Word &{ return word.length > 1 && word === word.toUpperCase(); }
Placed "place" = word:Word &{ return word === 'x' && offset() > 2; } { return 'late'; }
Word = @$[^ ]+ " "`;

const WORDS =
  'draw draws drain DRAIN card cards tap taps take twice it die dies elf eel skip 1 12 123 x maybe a ab Cb and , then . d'.split(' ');
const CLAUSES = [
  'draw 2 cards',
  'Drain elf and eel x',
  'tap it twice',
  'takes elf , eel',
  'elf dies',
  'skip 2 ab',
  'maybe a Cb',
  'a ab',
  'DRAIN again',
  'uneel',
  'tap extraordinarily-long-eel',
];
const sentence = fc
  .array(fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...CLAUSES) }, fc.constantFrom(...WORDS)), { minLength: 1, maxLength: 3 })
  .chain((parts) => fc.constantFrom(' , then ', ' and ', ' , ', ' ').map((joiner) => `${parts.join(joiner)} `));

function tabled(grammar: string, options: object = {}): (rule: string, text: string, explainFrom?: number) => Outcome {
  const source = peggy.generate(grammar, { output: 'source', plugins: [asTables('')], allowedStartRules: ['Line'] });
  return new Function('Matcher', `${source.replace(/^import .*|^export /gm, '')} return createParser;`)(Matcher)(options);
}

const named = (expected: readonly object[]) =>
  [...new Set(expected.flatMap((each) => ('text' in each ? each.text : 'description' in each ? each.description : [])))].sort();

test.each([true, false])("the tables give what peggy's own code gives, in results and in failures (option %s)", (sure) => {
  const [ours, theirs] = [tabled(GRAMMAR, { sure }), peggy.generate(GRAMMAR)];
  const seen = { read: 0, refused: 0 };
  fc.assert(
    fc.property(sentence, (text) => {
      const [quick, explained] = [ours('Line', text), ours('Line', text, 0)];
      expect([quick.end, quick.result]).toEqual([explained.end, explained.result]);
      let result;
      try {
        result = theirs.parse(text, { sure });
      } catch (error) {
        const { location, expected } = error as peggy.parser.SyntaxError;
        expect(quick.end).not.toBe(text.length);
        expect([explained.offset, named(explained.expected)]).toEqual([location.start.offset, named(expected ?? [])]);
        const near = ours('Line', text, quick.offset);
        if (explained.offset < quick.offset) expect(near.offset).toBeLessThan(quick.offset);
        else expect([near.offset, named(near.expected)]).toEqual([explained.offset, named(explained.expected)]);
        return void seen.refused++;
      }
      expect([quick.end, quick.result]).toEqual([text.length, result]);
      return void seen.read++;
    }),
    { seed: 7, numRuns: 1500 },
  );
  expect(Math.min(seen.read, seen.refused)).toBeGreaterThan(300);
});

test('a word that only some texts coin is tested afresh for each', () => {
  const options: { coined?: Set<string> } = {};
  const grammar = `Line = "tap " @Noun\nNoun = @word:Word &{ return word === 'elf' || options.coined?.has(word); }\nWord = @$[^ ]+ " "`;
  const parse = tabled(grammar, options);
  const nouns = (...coined: string[]) => {
    options.coined = coined.length > 0 ? new Set(coined) : undefined;
    return ['elf', 'wisp', 'gloam'].filter((word) => parse('Line', `tap ${word} `).result === word);
  };
  expect([nouns('gloam'), nouns(), nouns('wisp'), nouns('gloam')]).toEqual([['elf', 'gloam'], ['elf'], ['elf', 'wisp'], ['elf', 'gloam']]);
});

test('an action that throws leaves the next parse as it would have been', () => {
  const parse = tabled(`Line = Named / "b"\nNamed "name" = "a" { throw new Error('no'); }`);
  expect(() => parse('Line', 'a', 0)).toThrow('no');
  expect(named(parse('Line', 'c', 0).expected)).toEqual(['b', 'name']);
});

test('what the matcher cannot do is refused when the parser is generated', () => {
  expect(() => tabled('Line = count:"a" "b"|count..|')).toThrow(/cannot have bounds that are not numbers/);
});
