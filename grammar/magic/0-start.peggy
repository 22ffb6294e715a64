// Magic's wording. The input is a Source (server/src/magic/reader/source.ts): lower case, one space after every word and
// mark, and ~ for the card itself. So a literal ends in a space, and then it matches only a whole word.
// Every `b.name(…)` is a typed builder in server/src/magic/reader/builders/.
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
  const b = options.builders;

  // What the latest lookup in the lexicon found.
  let found;
}

Word "word" = @$[^ ]+ " "
