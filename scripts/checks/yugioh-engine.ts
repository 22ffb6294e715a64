// Every ability of every playable card goes through the engine on a generated board, with no internal error and no "unknown".
// Without `--all` it takes a third of the cards.
import type { Card } from '../../server/src/core/card';
import type { Zone } from '../../server/src/core/move';
import type { ProfileName } from '../../server/src/core/profile';
import { fromYgoprodeck } from '../../server/src/library/formats/ygoprodeck';
import { attemptOf, belongsInExtra, Duel, EndlessLoop, Illegal, type Piece } from '../../server/src/yugioh/engine';
import { addLink } from '../../server/src/yugioh/engine/flow/chain';
import { effectObjections } from '../../server/src/yugioh/engine/flow/legality';
import { awaitResponse } from '../../server/src/yugioh/engine/flow/windows';
import { Unstated } from '../../server/src/yugioh/engine/state/unstated';
import { narrate } from '../../server/src/yugioh/judge/narrate';
import { explain } from '../../server/src/yugioh/judge/refusals';
import type { CardModel, Effect } from '../../server/src/yugioh/model';
import { modelOf } from '../../server/src/yugioh/reader';
import { faultless, rowsOf, sampled, share } from './reading/figures';
import { boardFor } from './yugioh-engine/board';
import { Duelist, type Placing } from './yugioh-engine/duelist';

const NO_KEYWORDS: never[] = [];
const PROFILES: readonly ProfileName[] = ['today', 'edison', 'ocg'];
const RANDOM_ACTIONS = 16;

const isPlayable = ({ abilities, faulty, materials }: CardModel): boolean =>
  abilities.length > 0 && !faulty && materials !== 'unread' && abilities.every(({ kind }) => kind !== 'unread');

const cards = ['cards', 'custom', 'edison']
  .flatMap((file) => sampled(rowsOf<unknown>(`../shared/corpus/yugioh/${file}.jsonl`), 6))
  .flatMap((row) => fromYgoprodeck(row) ?? [])
  .filter((card) => isPlayable(modelOf(card, NO_KEYWORDS)));

function placingFor(card: Card, model: CardModel, effect: Effect): Placing {
  if (effect.kind === 'activation') return { card, owner: 'A', zone: 'field', set: true };
  const zone = effect.from.find((area) => ['hand', 'graveyard', 'banished', 'deck', 'extra'].includes(area)) as Zone | undefined;
  return { card, owner: 'A', zone: zone === 'hand' && belongsInExtra(model) ? 'graveyard' : (zone ?? 'field') };
}

/** Runs the effect's real conditions, costs and targets through the checks for activation. */
function appraise(duelist: Duelist, effect: Effect): void {
  const duel = new Duel(duelist.state, duelist.host);
  for (const self of duel.where(({ id }) => id === 0)) effectObjections(duel, attemptOf(duel, self, effect).scope, effect).forEach(explain);
}

/** Puts an effect on the chain whether or not its moment has come, as answering the other player's monster. Says whether its cost could be paid. */
function force(duelist: Duelist, effect: Effect): boolean {
  const duel = new Duel(duelist.state, duelist.host);
  const [self] = duel.where(({ id, place }) => id === 0 && place !== 'gone');
  const others = duel.where(({ controller, place }) => controller === 'B' && place === 'monster').slice(0, 1);
  if (!self) return false;
  const { scope } = attemptOf(duel, self, effect);
  const fact = { on: 'lp-gained', player: 'A', amount: 1000, beat: 0, turn: duel.state.turn, line: 1 } as const;
  try {
    addLink(duel, {
      effect: { ...effect, optional: false, throughout: undefined },
      scope: { ...scope, answered: { fact, cards: others } },
    });
  } catch (error) {
    if (error instanceof Illegal) return false;
    throw error;
  }
  awaitResponse(duel);
  duelist.state = duel.state;
  while (duelist.state.wait.at === 'chain' && duelist.state.losers.length === 0) duelist.idle();
  return true;
}

function playOn(duelist: Duelist, actions: number, cares: (piece: Piece) => boolean): void {
  for (let count = 0; count < actions && duelist.state.losers.length === 0; count++) duelist.act(cares);
  const context = { rules: duelist.state.rules, spanOf: (line: number) => ({ line, start: 0, end: 0 }) };
  for (const note of duelist.log)
    if (/undefined|NaN/.test(narrate(note, context).text)) throw new Error(`A broken event: ${narrate(note, context).text}`);
  if (Number.isNaN(duelist.state.lp.A + duelist.state.lp.B)) throw new Error('LP that are no number');
}

const totals = { effects: 0, acted: 0 };

function trial(card: Card, seed: number): void {
  const model = modelOf(card, NO_KEYWORDS);
  const profile = PROFILES[seed % PROFILES.length] ?? 'today';
  const effects = model.abilities
    .filter((ability) => 'steps' in ability && 'speed' in ability)
    .flatMap((effect): Effect[] => [effect, ...(effect.followUps ?? [])]);
  for (const effect of effects.filter(({ steps, modes }) => steps.length > 0 || modes)) {
    const board = boardFor(model, [placingFor(card, model, effect)]);
    const duelist = new Duelist(board, profile, seed);
    appraise(duelist, effect);
    if (!force(duelist, effect))
      force(duelist, {
        ...effect,
        costs: [],
        modes: effect.modes && { ...effect.modes, options: effect.modes.options.map((mode) => ({ ...mode, costs: [] })) },
      });
    totals.effects++;
    if (duelist.log.some((note) => note.is === 'outcome' && note.outcome !== 'no-effect')) totals.acted++;
    playOn(duelist, 0, () => false);
  }
  // Continuous effects, procedures and Summoning rules are met in ordinary play.
  if (model.abilities.every((ability) => 'speed' in ability)) return;
  const copies: Placing[] = [
    { card, owner: 'A', zone: 'field', set: model.kinds.includes('trap') },
    { card, owner: 'A', zone: belongsInExtra(model) ? 'extra' : 'hand' },
  ];
  const staying = model.kinds.includes('monster') || model.kinds.includes('trap') ? copies : copies.slice(1);
  playOn(new Duelist(boardFor(model, staying), profile, seed), RANDOM_ACTIONS, (piece) => piece.card === card || piece.place === 'monster');
}

const faults: string[] = [];
cards.forEach((card, seed) => {
  try {
    trial(card, seed);
  } catch (error) {
    // Two copies of one card may really set each other off; the engine is right to cut that short.
    // Nor does a generated board say which zones are used, or what its monsters were Summoned with.
    if (!(error instanceof EndlessLoop) && !(error instanceof Unstated))
      faults.push(`${card.name}: ${error instanceof Error ? error.stack?.split('\n', 3).join(' ') : String(error)}`);
  }
});

faultless(`of ${cards.length} playable cards with abilities, those that break the engine`, faults);
share('effects that found something to do on the generated board', totals.acted, totals.effects, 0.6);
