// A word that is one slip away from an official keyword or counter is not the designer's own.
import { isSlipFor } from '../../../core/correcting/common';
import { recent } from '../../../core/recent';
import { KEYWORD_ACTIONS } from './actions';
import { KEYWORDS, RULE_KEYWORDS } from './keywords';
import { UNPLAYED_KEYWORDS } from './unplayed';

const NAMES = [...RULE_KEYWORDS, ...[...KEYWORDS, ...UNPLAYED_KEYWORDS, ...KEYWORD_ACTIONS].map(({ name }) => name)];
const OTHERS = 'scry surveil mill proliferate regenerate transform protection toxic finality shield stun poison loyalty energy experience';

export const KEYWORD_WORDS: ReadonlySet<string> = new Set([...NAMES, OTHERS].flatMap((name) => name.match(/[a-z]{4,}/g) ?? []));

export const isMisspelt = recent((word) => !KEYWORD_WORDS.has(word) && [...KEYWORD_WORDS].some((known) => isSlipFor(word, known)));
