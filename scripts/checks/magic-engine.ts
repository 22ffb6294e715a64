// Every ability of every playable card goes through the engine on a generated board, with no internal error and no "unknown".
// Without `--all` it takes a quarter of the cards.
import { fromScryfall } from '../../server/src/library/formats/scryfall';
import { read } from '../../server/src/magic/reader';
import { dice, randomPlayer } from './magic-engine/player';
import { Trial } from './magic-engine/trial';
import { faultless, rowsOf, sampled, share } from './reading/figures';

const cards = ['cards', 'custom']
  .flatMap((file) => sampled(rowsOf<unknown>(`../shared/corpus/magic/${file}.jsonl`), 8))
  .flatMap((row) => fromScryfall(row) ?? [])
  .filter((card) => read(card, []).playable);

const faults: string[] = [];
const totals = { tried: 0, used: 0 };
cards.forEach((card, seed) => {
  const trial = new Trial(randomPlayer(dice(seed)));
  try {
    trial.run(card);
  } catch (error) {
    faults.push(`${card.name}: ${error instanceof Error ? error.stack?.split('\n', 2).join(' ') : String(error)}`);
  }
  totals.tried += trial.tried;
  totals.used += trial.used;
});

faultless(`of ${cards.length} playable cards, those that break the engine`, faults);
share('distinct spells and abilities that the generated board let be used', totals.used, totals.tried, 0.9);
