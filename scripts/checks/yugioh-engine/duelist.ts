// Plays both sides of a Duel by chance, straight on the engine.
import type { Card } from '../../../server/src/core/card';
import type { Placed } from '../../../server/src/core/game';
import { opponent, type Player } from '../../../server/src/core/move';
import { rulesFor, type ProfileName } from '../../../server/src/core/profile';
import {
  type Action,
  attemptOf,
  Duel,
  emptyState,
  type Host,
  Illegal,
  isActivatable,
  isTrigger,
  type Note,
  objectionsTo,
  PENDULUM_ACTIVATION,
  phaseOf,
  type Piece,
  type Play,
  printed,
  type State,
  step,
  withCards,
} from '../../../server/src/yugioh/engine';
import { explain } from '../../../server/src/yugioh/judge/refusals';
import { modelOf } from '../../../server/src/yugioh/reader';
import { dice, randomPlayer } from '../magic-engine/player';

const NO_KEYWORDS: never[] = [];

export type Placing = Pick<Placed, 'owner' | 'zone' | 'set' | 'defense' | 'attachedTo'> & { readonly card: Card };

function playsWith(duel: Duel, card: Piece, player: Player): Play[] {
  const effects = [...card.model.abilities.filter(isActivatable), ...(printed(card, 'pendulum') ? [PENDULUM_ACTIVATION] : [])];
  const plays = effects
    .filter((effect) => !isTrigger(effect) || phaseOf(effect).length > 0)
    .map((effect): Play => ({ do: 'activate', attempt: attemptOf(duel, card, effect) }));
  const { wait, step: now } = duel.state;
  if (wait.at !== 'open' && wait.at !== 'replay') return plays;
  if (card.place === 'monster' && now === 'battle step') {
    const targets = [undefined, ...duel.where(({ place, controller }) => place === 'monster' && controller === opponent(player))];
    return [...plays, ...targets.map((target): Play => ({ do: 'attack', player, card, target }))];
  }
  if (!now.startsWith('main') || card.place === 'deck') return plays;
  if (card.place === 'monster')
    return [...plays, { do: card.faceUp ? 'change-position' : 'flip-summon', player, card, position: card.defense ? 'attack' : 'defense' }];
  if (!printed(card, 'monster')) return [...plays, { do: 'set', player, card }];
  return [
    ...plays,
    ...(['normal', 'set', 'special', 'pendulum'] as const).map((method): Play => ({ do: 'summon', player, method, cards: [card] })),
  ];
}

export class Duelist {
  readonly log: Note[] = [];
  readonly host: Host;
  state: State;
  private readonly roll: (bound: number) => number;

  constructor(cards: readonly Placing[], profile: ProfileName, seed: number) {
    this.roll = dice(seed);
    this.host = { choose: randomPlayer(this.roll), log: this.log, line: 1, explain };
    const placed = cards.map((card, id) => ({ ...card, id, face: 0 }));
    const empty = emptyState({
      rules: rulesFor('yugioh', profile),
      keywords: NO_KEYWORDS,
      cards: placed,
      life: { A: 40_000, B: 40_000 },
      manaTracked: false,
    });
    this.state = step(
      withCards(empty, placed, ({ card }) => modelOf(card, NO_KEYWORDS), this.host),
      { do: 'begin', midPhase: true },
      this.host,
    );
  }

  /** Takes an action. A play can still be refused for the choices made in it, such as a cost that leaves it nothing to do. */
  try(action: Action): boolean {
    const notes = this.log.length;
    try {
      this.state = step(this.state, action, this.host);
      return true;
    } catch (error) {
      if (!(error instanceof Illegal)) throw error;
      this.log.length = notes;
      return false;
    }
  }

  /** Lets one moment go by with nobody doing anything. */
  idle(): void {
    const { wait } = this.state;
    if (wait.at === 'triggers' && this.try({ do: 'close-triggers' })) return;
    if (wait.at === 'triggers') this.state = { ...this.state, wait: { ...wait, picks: [] } };
    this.state = step(
      this.state,
      { do: wait.at === 'triggers' ? 'close-triggers' : wait.at === 'replay' ? 'cancel-attack' : 'pass' },
      this.host,
    );
  }

  /** One legal action, picked at random among the plays of the cards that `cares` about. Says whether it was a play. */
  act(cares: (card: Piece) => boolean = () => true): boolean {
    const { wait } = this.state;
    const duel = new Duel(this.state, this.host);
    const plays: Play[] =
      wait.at === 'triggers'
        ? wait.offers.map(({ id }) => ({ do: 'pick', trigger: id }))
        : 'player' in wait
          ? duel
              .where((card) => card.controller === wait.player && card.model.kinds.length > 0 && cares(card))
              .flatMap((card) => playsWith(duel, card, wait.player))
          : [];
    const eager = this.roll(wait.at === 'open' || wait.at === 'triggers' ? 8 : 2) > 0;
    while (eager && plays.length > 0) {
      const [play] = plays.splice(this.roll(plays.length), 1);
      if (play && objectionsTo(duel, play).length === 0 && this.try(play)) return true;
    }
    this.idle();
    return false;
  }
}
