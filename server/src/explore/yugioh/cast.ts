// Which card plays a part that an ability asks for.
import type { Card } from '../../core/card';
import { remembered } from '../../core/memo';
import { nameKey } from '../../core/text';
import { stockOf, type Table } from '../../scenario';
import { mayPass, modelOf } from '../../yugioh';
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
    return extrasOf(this.table.game).find(fits) ?? this.own.find(fits) ?? [this.madeUp(filter)].find((card) => card && fits(card));
  }

  /** A card that does what a stock card does, and passes the filter. */
  doing(stock: string, filter: Filter = []): Card | undefined {
    const card = stockOf(this.table.game).get(nameKey(stock));
    if (!card || this.passes(card, filter)) return card;
    return [this.madeUp(filter, card)].find((each) => each && this.passes(each, filter));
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
