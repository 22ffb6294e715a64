// Which card plays a part that an ability asks for.
import type { Card } from '../../core/card';
import { remembered } from '../../core/memo';
import { nameKey } from '../../core/text';
import { stockOf, type Table } from '../../scenario';
import { archetypeKey, mayPass, modelOf, namesKey } from '../../yugioh';
import type { CardModel, Filter, Kind, Stat, Trait } from '../../yugioh/model';
import { standInFor } from './stand-in';

export const kind = (kind: Kind): Trait => ({ is: 'kind', kind });
export const sized = (stat: Stat, to: number, compare: '=' | '<=' = '='): Trait => ({ is: 'stat', stat, compare, to });
export const unlike = (...filter: Filter): Trait => ({ is: 'not', filter });

const EXTRA: readonly Kind[] = ['fusion', 'synchro', 'xyz', 'link'];
export const MAIN_DECK: Filter = EXTRA.map((each) => unlike(kind(each)));
export const extraKindOf = (model: CardModel): Kind | undefined => EXTRA.find((each) => model.kinds.includes(each));

const PLAIN_SPELLS = ['Stock Trap', 'Stock Continuous', 'Stock Draw'];

/** The stock cards that do nothing by themselves, the most ordinary first. */
const extrasOf = remembered((game: Table['game']): readonly Card[] => {
  const isPlain = (card: Card): boolean => {
    const { kinds } = modelOf(card, []);
    return kinds.includes('monster') ? !kinds.includes('effect') : PLAIN_SPELLS.includes(card.name);
  };
  const plain = [...new Set(stockOf(game).values())].filter(isPlain);
  return [...plain.filter(({ name }) => name === 'Stock Level 4'), ...plain.filter(({ name }) => name !== 'Stock Level 4')];
});

/** Picks from the stock, then from the designer's own cards, and then, where it is given `standIns` to keep them in, makes one up. */
export class Cast {
  private readonly names: (string | undefined)[] = [];
  /** By a filter's JSON: the own cards so far that pass it, and where to go on. */
  private readonly searched = new Map<string, { readonly found: Card[]; next: number }>();

  constructor(
    private readonly table: Table,
    private readonly own: readonly Card[],
    private readonly standIns?: Map<string, Card>,
  ) {}

  model(card: Card): CardModel {
    return modelOf(card, this.table.keywords);
  }

  fitting(filter: Filter, except: readonly Card[] = []): Card | undefined {
    const fits = (card: Card): boolean => !except.includes(card) && this.passes(card, filter);
    return (
      extrasOf(this.table.game).find(fits) ?? this.ownPassing(filter, except) ?? [this.madeUp(filter)].find((card) => card && fits(card))
    );
  }

  /** A card that does what a stock card does, and passes the filter. */
  doing(stock: string, filter: Filter = []): Card | undefined {
    const card = stockOf(this.table.game).get(nameKey(stock));
    if (!card || this.passes(card, filter)) return card;
    return [this.madeUp(filter, card)].find((each) => each && this.passes(each, filter));
  }

  /** A large set is searched for the same few filters again and again. */
  private ownPassing(filter: Filter, except: readonly Card[]): Card | undefined {
    const { own, searched } = this;
    const key = JSON.stringify(filter);
    const search = searched.get(key) ?? { found: [], next: 0 };
    searched.set(key, search);
    const known = search.found.find((card) => !except.includes(card));
    if (known) return known;
    const archetype = archetypeKey(filter);
    while (search.next < own.length) {
      const at = search.next++;
      const card = own[at] as Card;
      if (!(this.names[at] ??= namesKey(this.model(card))).includes(archetype) || !this.passes(card, filter)) continue;
      search.found.push(card);
      if (!except.includes(card)) return card;
    }
    return undefined;
  }

  private passes(card: Card, filter: Filter): boolean {
    const model = this.model(card);
    return !model.faulty && mayPass(model, filter);
  }

  private madeUp(filter: Filter, like?: Card): Card | undefined {
    const card = standInFor(filter, like);
    const key = nameKey(card.name);
    const known = this.table.find(key) ?? this.standIns?.get(key);
    if (known || !this.standIns) return known;
    this.standIns.set(key, card);
    return card;
  }
}
