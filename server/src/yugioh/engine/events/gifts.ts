import type { Ability, CardModel } from '../../model';
import { recalled } from '../query/references';
import { Duel, FIRST_GIFT, scopeOf } from '../state/duel';
import { untilOf } from './durations';
import { passes } from '../query/traits';
import type { Gift, Lingering, Piece } from '../state/state';
import { changesOn, summonRules } from '../query/view';
import { onField } from '../state/zones';

// Effects that a monster gains from other cards. They go into its model, so the rest of the engine takes them for its own.

interface Given extends Gift {
  readonly abilities: readonly Ability[];
  /** Where the effect that this takes the place of begins. */
  readonly replaces?: number;
  /** A continuous effect gives it, and may do so because the monster is a Normal Monster. */
  readonly isContinuous?: boolean;
}

/** What a copy of a monster's effects takes in: not its ways of being Summoned, nor its Pendulum Effect. */
const isCopied = (ability: Ability): boolean =>
  ability.face === 0 && ability.kind !== 'rule' && ability.kind !== 'procedure' && !(ability.kind === 'unread' && ability.as === 'other');

function givenTo(duel: Duel, piece: Piece): Given[] {
  if (!onField(piece) || !piece.faceUp) return [];
  const isEquip = piece.place === 'spell-trap';
  const written = changesOn(duel, piece, 'gains')
    .filter(({ is }) => (is.asEquip ?? false) === isEquip)
    .map(({ is, scope, words, ability }): Given => ({
      isContinuous: ability !== undefined,
      key: `${scope.self.id}@${words.start}:`,
      card: words.card,
      face: words.face,
      abilities: is.abilities,
    }));
  const copied = changesOn(duel, piece, 'copies-effects').flatMap(({ is, scope, words, since }) =>
    recalled(duel, scope, is.of).map(({ card, model, gained }): Given => ({
      key: `${since}:`,
      card,
      face: 0,
      abilities: (gained?.own ?? model).abilities.filter(isCopied),
      replaces: is.replacing && words.start,
    })),
  );
  const shared = changesOn(duel, piece, 'shares-effect').map(({ is, scope: { self } }): Given => ({
    isContinuous: true,
    key: `${self.id}#${is.number}:`,
    card: self.card,
    face: 0,
    abilities: self.model.abilities.filter((ability) => 'number' in ability && ability.number === is.number),
  }));
  return [...written, ...copied, ...shared];
}

function modelWith(own: CardModel, gifts: readonly Given[], isMonster: boolean): CardModel {
  const isReplaced = ({ face, at }: Ability): boolean =>
    face === 0 && gifts.some(({ replaces }) => replaces !== undefined && replaces >= at.start && replaces < at.end);
  let number = Math.max(0, ...own.abilities.map((ability) => ('number' in ability ? (ability.number ?? 0) : 0)));
  const gained = gifts.flatMap(({ abilities }, index) =>
    abilities.map((ability): Ability => ({ ...ability, face: FIRST_GIFT + index, ...('number' in ability && { number: (number += 1) }) })),
  );
  return {
    ...own,
    kinds: !isMonster
      ? own.kinds
      : [
          ...own.kinds.filter((kind) => kind !== 'effect' && (kind !== 'normal' || gifts.some(({ isContinuous }) => isContinuous))),
          'effect',
        ],
    abilities: [...own.abilities.filter((ability) => !isReplaced(ability)), ...gained],
  };
}

/** Brings each monster's model into line with what it is being given. Says whether any changed. */
export function settleGifts(duel: Duel): boolean {
  const keys = (gifts: readonly Gift[] = []): string => gifts.map(({ key }) => key).join();
  const stale = duel
    .whereOut(({ place, host }) => place === 'monster' || (place === 'spell-trap' && host !== undefined))
    .map((piece) => ({ piece, gifts: givenTo(duel, piece) }))
    .filter(({ piece, gifts }) => keys(gifts) !== keys(piece.gained?.gifts));
  for (const { piece, gifts } of stale) {
    const own = piece.gained?.own ?? piece.model;
    duel.change(
      piece,
      gifts.length > 0
        ? { model: modelWith(own, gifts, piece.place === 'monster'), gained: { own, gifts } }
        : { model: own, gained: undefined },
    );
  }
  return stale.length > 0;
}

/** Gives a monster that has just been Summoned what its materials leave to it. */
export function endow(duel: Duel, monster: Piece): void {
  const { arrival } = monster;
  if (!arrival?.materials || !monster.faceUp) return;
  for (const material of arrival.materials) {
    const scope = { ...scopeOf(material), player: arrival.player };
    for (const { rule, words } of summonRules(material, 'endows')) {
      if (!passes(duel, scope, monster, rule.monsters) || !passes(duel, scope, material, rule.from)) continue;
      const left = rule.changes.map((change): Lingering => ({
        standing: { cards: { ref: 'affected' }, change },
        cards: [monster],
        scope: { ...scope, affected: monster },
        until: untilOf(duel, scope, rule.until),
        words,
        since: duel.tick(),
      }));
      duel.set({ lingering: [...duel.state.lingering, ...left] });
    }
  }
}
