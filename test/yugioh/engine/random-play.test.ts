import { expect, test } from 'vitest';
import { dice } from '../../../scripts/checks/magic-engine/player';
import { Duelist, type Placing } from '../../../scripts/checks/yugioh-engine/duelist';
import { BLANK } from '../../../server/src/core/card';
import { PLAYERS } from '../../../server/src/core/move';
import { parseDocument } from '../../../server/src/document';
import { belongsInExtra, inZone, isOptional, type Note, type State } from '../../../server/src/yugioh/engine';
import { narrate } from '../../../server/src/yugioh/judge/narrate';
import { modelOf } from '../../../server/src/yugioh/reader';
import { CARDS } from '../judge/cards';

const cards = parseDocument(CARDS, undefined, 'yugioh').blocks.flatMap(({ content }) => (content.kind === 'card' ? [content.card] : []));
const ACTIONS = 200;

function dealt(seed: number) {
  const roll = dice(seed);
  const board = PLAYERS.flatMap((owner): Placing[] => [
    ...Array.from({ length: 36 }, (_, index): Placing => {
      const card = cards[roll(cards.length)]!;
      return { card, owner, zone: belongsInExtra(modelOf(card, [])) ? 'extra' : index < 12 ? 'hand' : 'deck' };
    }),
    { card: BLANK.yugioh, owner, zone: 'deck' },
  ]);
  return { board, duelist: new Duelist(board, (['today', 'edison', 'ocg'] as const)[seed % 3]!, seed) };
}

function misplaced({ pieces }: State, dealtCards: number) {
  const all = [...pieces.values()];
  const seats = all
    .filter(inZone)
    .map(({ place, slot, controller }) => `${place} ${slot} ${place === 'monster' && slot >= 5 ? '' : controller}`);
  const real = all.filter(({ model }) => !model.kinds.includes('token'));
  return (
    new Set(seats).size !== seats.length ||
    real.length !== dealtCards ||
    real.some(({ place }) => place === 'gone') ||
    all.some(({ place, model }) => model.kinds.includes('token') && place !== 'monster' && place !== 'gone')
  );
}

const told = (log: readonly Note[], { rules }: State) =>
  log.map((note) => narrate(note, { rules, spanOf: (line) => ({ line, start: 0, end: 0 }) }).text);

test('thousands of random legal actions keep the invariants', () => {
  const seen = { plays: 0, longChains: 0, misses: 0 };
  // A miss is rare at random, so play goes on until one has been seen.
  for (let seed = 1; seed <= (seen.misses === 0 ? 100 : 30); seed++) {
    const { board, duelist } = dealt(seed);
    for (let count = 0; count < ACTIONS && duelist.state.losers.length === 0; count++) {
      const before = duelist.state;
      const pieces = [...before.pieces.values()];
      seen.plays += Number(duelist.act());
      if (misplaced(duelist.state, board.length)) expect.fail(`Seed ${seed}: a card is not in exactly one place`);
      if ([...before.pieces.values()].some((piece, index) => piece !== pieces[index]))
        expect.fail(`Seed ${seed}: a step changed the state before it`);
    }
    const open: number[] = [];
    duelist.log.forEach((note, index) => {
      if (note.is === 'link') seen.longChains += Number(open.push(index) > 1);
      if (note.is === 'outcome') expect(note.link.note).toBe(open.pop());
      if (note.is !== 'missed') return;
      seen.misses++;
      expect([isOptional(note.trigger.effect), note.trigger.effect.trigger?.word]).toEqual([true, 'when']);
    });
  }
  expect(seen.plays).toBeGreaterThan(600);
  expect(seen.longChains).toBeGreaterThan(20);
  expect(seen.misses).toBeGreaterThan(0);
}, 60_000);

test('the same choices give the same events', () => {
  const [first, second] = [dealt(7).duelist, dealt(7).duelist].map((duelist) => {
    for (let count = 0; count < ACTIONS && duelist.state.losers.length === 0; count++) duelist.act();
    return told(duelist.log, duelist.state);
  });
  expect(first!.length).toBeGreaterThan(100);
  expect(second).toEqual(first);
});
