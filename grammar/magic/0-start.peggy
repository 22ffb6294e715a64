// Magic's wording. The input is a Source (reader/syntax/source.ts): lower case, one space after every word and
// mark, and ~ for the card itself. So a literal ends in a space, and then it matches only a whole word.
// Every `b.name(…)` makes a node of that kind. The function of that name in reader/lower or reader/bind gives its meaning.
// A comment that ends a line with ">" and some words is an example of the alternative there: see docs/reading.md.
//
// @start Line
// @start Sentences
// @start TriggerOpening
// @start TokenShape
// @start Aims

{{
import * as words from '../vocabulary/words';
import { isMisspelt } from '../vocabulary/misspelt';
import { isRulesEnglish } from '../vocabulary/bearings';
}}

{
  const b = options.makers;

  // What the latest lookup in the lexicon found.
  let found;
}

Word "word" = @$[^ ]+ " " // > moon
