// A word that is one slip away from an official keyword or counter is not the designer's own.
import { Vocabulary } from '../../../core/correcting/common';
import { KEYWORD_ACTIONS } from './actions';
import { KEYWORDS, RULE_KEYWORDS } from './keywords';
import { UNPLAYED_KEYWORDS } from './unplayed';

/** After a dash comes the name of a group of partners, in everyday words. */
const NAMES = [...RULE_KEYWORDS, ...[...KEYWORDS, ...UNPLAYED_KEYWORDS, ...KEYWORD_ACTIONS].map(({ name }) => name.replace(/ - .*/, ''))];
const OTHERS =
  'enchant scry surveil mill proliferate regenerate transform protection toxic finality shield stun poison loyalty energy experience';

export const KEYWORD_WORDS: ReadonlySet<string> = new Set([...NAMES, OTHERS].flatMap((name) => name.match(/[a-z]{4,}/g) ?? []));

export const opensWithKeywordWord = (text: string): boolean => KEYWORD_WORDS.has(text.slice(0, text.indexOf(' ')));

const vocabulary = new Vocabulary(KEYWORD_WORDS);

export const isMisspelt = (word: string): boolean => vocabulary.meantBy(word).length > 0;
