// A counter or a status with a rule of its own, which holds for the whole game.
import type { Card, Keyword } from '../../../core/card';
import type { Setup } from '../../../core/game';
import { abilitiesIn } from '../lower/keywords';
import { read } from '../index';
import { type Parser, parserFor } from '../syntax/parse';
import { AbilityScope } from '../lower/scope';
import { expansionOf } from '../syntax/source';
import { attempt, Unclear } from '../unclear';
import { asRules, bareName } from './language';

const NOBODY = { name: '', types: ['enchantment'], subtypes: [], hasX: false } as const;
const NOWHERE = { start: 0, end: 0 };

/** The words by which rules text uses it. */
export const wordsOfRule = (rule: Keyword): string => (rule.defines === 'counter' ? `${bareName(rule)} counter` : bareName(rule));

/** Such a rule belongs to no player and no card, so it cannot say "you" or "this", or be activated. */
export function isPlayedRule(rule: Keyword, parser: Parser): boolean {
  const text = asRules(rule);
  if (rule.only || / (?:you|your|opponents?|~|:) /.test(` ${expansionOf(text.replace(/"[^"]*"/g, ''), NOWHERE).text}`)) return false;
  return !(attempt(() => abilitiesIn(new AbilityScope(expansionOf('', NOWHERE), NOBODY, parser), text, NOBODY)) instanceof Unclear);
}

const cards = new WeakMap<Keyword, Card>();

function ruleCardOf(rule: Keyword): Card {
  const name = `The rule for “${wordsOfRule(rule)}”`;
  const card = cards.get(rule) ?? {
    game: 'magic',
    name,
    layout: 'single',
    faces: [{ name, typeLine: 'Enchantment', text: asRules(rule) }],
  };
  cards.set(rule, card);
  return card;
}

/** The rules that a game needs, as cards. One that cannot be played stops the cards that use it, so only a counter of the setup needs it. */
export function rulesIn({ cards, keywords }: Pick<Setup, 'cards' | 'keywords'>): Card[] {
  const parser = parserFor(keywords);
  const { rules } = parser.lexicon;
  if (rules.length === 0) return [];
  const texts = [...new Set(cards.flatMap(({ card }) => (read(card, keywords).asRead ?? card).faces))].map(({ text }) =>
    text.toLowerCase(),
  );
  const uses = (words: string): boolean => texts.some((text) => text.includes(words));
  // A keyword or token may use it for a card.
  const usedBy = (words: string): boolean =>
    uses(words) || keywords.some((each) => !rules.includes(each) && each.text.toLowerCase().includes(words) && uses(bareName(each)));
  const placed = (rule: Keyword): boolean => cards.some(({ counters }) => counters?.[bareName(rule)] !== undefined);
  return rules.filter((rule) => placed(rule) || (usedBy(wordsOfRule(rule)) && isPlayedRule(rule, parser))).map(ruleCardOf);
}
