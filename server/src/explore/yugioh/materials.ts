// What a monster is Summoned with.
import type { Card } from '../../core/card';
import type { CardModel, Filter, Material } from '../../yugioh/model';
import { type Cast, kind, sized, unlike } from './cast';

const MOST_MATERIALS = 5;

/** For a materials line that is missing or unread. */
function usualTerms({ kinds }: CardModel): Material[] {
  const tuned = [[kind('tuner')], [unlike(kind('tuner'))]].map((filter) => ({ filter, min: 1 }));
  return kinds.includes('synchro') ? tuned : [{ filter: [], min: kinds.includes('link') ? 1 : 2 }];
}

/** Monsters that make up an Extra Deck monster. */
export function materialsFor(card: Card, cast: Cast): Card[] | undefined {
  const model = cast.model(card);
  const { terms, including = [] } = typeof model.materials === 'object' ? model.materials : { terms: usualTerms(model) };
  const slots = terms.flatMap((term) => Array<Material>(Math.min(term.min, MOST_MATERIALS)).fill(term));
  const open = terms.findLast(({ min, max }) => max !== min);
  while (open && slots.length < (model.link ?? 0)) slots.push(open);
  const picked: Card[] = [];
  for (const [index, { filter, alike }] of slots.entries()) {
    const left = (model.level ?? 0) - picked.reduce((sum, each) => sum + (cast.model(each).level ?? 0), 0);
    const later = slots.length - index - 1;
    const synchro: Filter = model.kinds.includes('synchro') ? [sized('level', left - later, later > 0 ? '<=' : '=')] : [];
    const xyz: Filter = model.rank === undefined ? [] : [sized('level', model.rank)];
    const differ = alike?.some(({ same }) => !same) ? picked : [];
    const next = cast.fitting([kind('monster'), ...filter, ...(including[index] ?? []), ...synchro, ...xyz], [card, ...differ]);
    if (!next) return undefined;
    picked.push(next);
  }
  return picked;
}

/** The names of the Tributes for a Normal Summon. */
export function tributesFor({ level = 0, abilities }: CardModel): string[] {
  const [stated] = abilities.flatMap((each) => (each.kind === 'rule' && each.rule.it === 'tributes' ? [each.rule.count] : []));
  return ['Stock Level 1', 'Stock Tuner 1', 'Stock Tuner 2'].slice(0, stated ?? Number(level > 4) + Number(level > 6));
}
