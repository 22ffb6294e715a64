import type { Corrector, Slip } from '../../../core/correcting';
import { doubledWords, misspellings, wordsIn } from '../../../core/correcting/common';
import { matchesOf, nameKey } from '../../../core/text';
import { GAME_WORDS } from '../syntax/expected';
import { literals } from '../generated/parser';
import { SYNONYMS } from '../syntax/synonyms';
import { ADJECTIVES } from '../syntax/vocabulary';
import { UnreadSentence } from '../unread';
import { type Holed, smallSlips } from './small-slips';
import { hiddenTargets } from './hidden-targets';
import { dashedBullets, fullStops, headings, newSentences, numberedEffects, OPENING_GAP, runOn } from './layout';
import { otherMarks, ownNameUnquoted } from './names';
import { grammar, hideNames, limitComma, materials, OPEN_LIMIT, quotes, spacing, terms } from './phrasings';
import { punctuation, quickMark, standingColon } from './punctuation';

const vocabulary = (): string[] => [
  ...wordsIn([...literals(), ...GAME_WORDS, ...ADJECTIVES.keys()]),
  ...[...SYNONYMS.values()].flat().flatMap(({ from }) => wordsIn(from)),
];

/** Japanese cards say "this card's name" where English ones give it. */
const ownName: Slip = {
  reason: 'Official English cards give the name here.',
  mendings: (card, within) => [
    matchesOf(/(?:(?:an? )?cards? with )?this card's name(?= (?:once )?per)(?<=only (?:use|activate) [^.]*)/gi, within.text).map(
      ({ index, 0: words }) => ({ start: within.start + index, end: within.start + index + words.length, read: `"${card.name}"` }),
    ),
  ],
};

/** A name left over from an earlier draft, or from the card that this one was copied from. "1 "Heron" per turn" may mean an archetype. */
const staleName: Slip = {
  reason: 'A limit on a card’s own effects gives that card’s name.',
  mendings: (card, within) => [
    matchesOf(
      /(?<=^you can only (?:use|activate|special summon(?=.* this way)) (1 )?(?:[^".]* of )?")[^"]+(?=" (?:effect )?(?:once |twice )?per )/gi,
      within.text,
    )
      .filter(({ 0: name, 1: one }) => (one ? !nameKey(card.name).includes(nameKey(name)) : nameKey(card.name) !== nameKey(name)))
      .map(({ index, 0: name }) => ({ start: within.start + index, end: within.start + index + name.length, read: card.name })),
  ],
};

export const corrector: Corrector<Holed> = {
  faults: ({ unread }) =>
    unread
      .filter((each, index) => unread.findIndex(({ face, start }) => face === each.face && start === each.start) === index)
      .map(({ face, start, end }) => ({
        face,
        start,
        end,
        holes: unread.flatMap((each) =>
          each instanceof UnreadSentence && each.face === face && each.start === start ? (each.hole ?? []) : [],
        ),
      })),
  layout: [otherMarks, headings, numberedEffects, dashedBullets],
  sure: [
    fullStops,
    ownNameUnquoted,
    quotes,
    misspellings(hideNames, vocabulary),
    doubledWords(hideNames),
    spacing,
    limitComma,
    grammar,
    terms,
    materials,
    ownName,
    staleName,
    quickMark,
    hiddenTargets,
    smallSlips,
  ],
  tried: [punctuation, standingColon, runOn],
  preferred: [
    { sign: OPENING_GAP, slip: newSentences },
    { sign: OPEN_LIMIT, slip: limitComma },
  ],
};
