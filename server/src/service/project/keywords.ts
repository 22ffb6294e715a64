import type { Card, Keyword } from '../../core/card';
import { nameKey } from '../../core/text';
import { remembered, sameItems } from '../../core/memo';

interface Branch {
  list?: readonly Keyword[];
  readonly next: WeakMap<Keyword, Branch>;
}

const ROOT: Branch = { next: new WeakMap() };

/** The same array for the same keywords, since the readers cache by the identity of the list. */
export function interned(keywords: readonly Keyword[]): readonly Keyword[] {
  const last = keywords.reduce((branch, keyword) => {
    const next = branch.next.get(keyword) ?? { next: new WeakMap() };
    branch.next.set(keyword, next);
    return next;
  }, ROOT);
  return (last.list ??= keywords);
}

/** The longest run of a keyword's name that holds no parameter: "Kindle" of "Kindle N". */
export const stemOf = remembered((keyword: Keyword): string =>
  keyword.name
    .split(/\b(?:N|COST|KIND|X|\d+)\b|\{[^}]*\}/)
    .map((part) => part.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ''))
    .reduce((longest, part) => (part.length > longest.length ? part : longest)),
);

const searchable = remembered((item: Card | Keyword): string =>
  nameKey(
    'faces' in item
      ? [...item.faces.flatMap(({ typeLine, text }) => [typeLine, text]), ...(item.readLines ?? []).map(({ text }) => text)].join(' ')
      : item.text,
  ),
);
/** Without a last letter that a plural or another form of a verb would change. */
const stemKey = remembered((keyword: Keyword): string => nameKey(stemOf(keyword)).replace(/(?<=...)(?:fe|[efy])$/, ''));

/** The keywords that some cards may use, directly or through another keyword. */
export function keywordsUsed(cards: readonly Card[], keywords: readonly Keyword[]): Keyword[] {
  const users = new Set<Card | Keyword>(cards);
  for (const user of users) for (const keyword of keywords) if (searchable(user).includes(stemKey(keyword))) users.add(keyword);
  return keywords.filter((keyword) => users.has(keyword));
}

/** Whether some cards mean the same under both lists, so that editing a keyword re-reads only the cards that use it. */
export function meanTheSame(cards: readonly Card[], before: readonly Keyword[], after: readonly Keyword[]): boolean {
  return before === after || sameItems(keywordsUsed(cards, before), keywordsUsed(cards, after));
}
