// The search against a slow one that knows nothing of windows: it writes a response after every play and every run of passes.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { GameId } from '../../server/src/core/card';
import type { ScenarioResult } from '../../server/src/scenario';
import { serviceOver } from '../service/memory';
import { fileOf, lineOf, played, setupOf } from './random-lines';

const SEED = 17;
const LINES = 8;

/** Each answer, where it waits, and every way to aim it. */
const ANSWERS: Record<GameId, Record<string, { setup: string; aims?: string[] }>> = {
  yugioh: {
    'Stock Burn': { setup: 'B field: [Stock Burn] (set)' },
    'Stock Negate': { setup: 'B field: [Stock Negate] (set)' },
    'Stock Summon Negate': { setup: 'B field: [Stock Summon Negate] (set)' },
    'Stock Attack Trap': { setup: 'B field: [Stock Attack Trap] (set)' },
  },
  magic: {
    'Stock Fog': { setup: 'B hand: [Stock Fog]' },
    'Stock Counterspell': {
      setup: 'B hand: [Stock Counterspell]',
      aims: ['Ash Herald', 'Stock Sorcery', 'Stock Aura', 'Stock Pump', 'Stock Blink'].map((name) => ` targeting [${name}]`),
    },
  },
};

const story = (events: ScenarioResult['events']) =>
  events.filter(({ kind }) => kind !== 'pass' && kind !== 'heading' && kind !== 'stack').map(({ text }) => text);

/** The moment of a response: all that had happened before it, and the step. Undefined if it was not made. */
function momentOf(result: ScenarioResult, card: string) {
  const index = result.events.findIndex((event) => event.kind === 'object' && event.card.name === card);
  const board = result.lines.find(({ line }) => line === result.events[index]?.line)?.match?.board();
  const before = story(result.events.slice(0, index)).filter((text) => !text.includes(card));
  return board && { before, time: `${board.turn} ${board.step}` };
}

const timeAt = (result: ScenarioResult, line: number) => {
  const board = result.lines.find((each) => each.line === line)?.match?.board();
  return `${board?.turn} ${board?.step}`;
};

/** Every run of passes after some plays that leaves the line as it is. */
function* pauses(game: GameId, setup: string[], line: string[], at: number) {
  const base = played(fileOf(game, [...setup, ...line]));
  const same = (passes: string[]) => {
    const result = played(fileOf(game, [...setup, ...line.toSpliced(at, 0, ...passes)]));
    const next = setup.length + at + 1;
    const onTime =
      at < line.length
        ? timeAt(result, next + passes.length) === timeAt(base, next)
        : timeAt(result, next + passes.length - 1) === timeAt(base, next - 1);
    return result.verdict === 'passed' && onTime && story(result.events).join() === story(base.events).join();
  };
  for (let passes: string[] | undefined = []; passes;) {
    const sofar: string[] = passes;
    // B has the chance to act where B could pass, at once or after A has.
    const handed = [sofar, [...sofar, 'A passes']].find((each) => same([...each, 'B passes']));
    if (handed) yield handed;
    passes = handed && [...handed, 'B passes'];
  }
}

function slowMoments(game: GameId, line: string[], card: string) {
  const { setup: own, aims = [''] } = ANSWERS[game][card]!;
  const setup = [...setupOf(game), own];
  const moments = new Set<string>();
  for (let at = 1; at <= line.length; at++) {
    for (const passes of pauses(game, setup, line, at)) {
      for (const aim of aims) {
        const result = played(fileOf(game, [...setup, ...line.slice(0, at), ...passes, `B responds with [${card}]${aim}`]));
        const moment = result.verdict === 'passed' && momentOf(result, card);
        if (moment) moments.add(JSON.stringify(moment));
      }
    }
  }
  return moments;
}

describe.each(['yugioh', 'magic'] as const)('on seeded random lines of %s', (game) => {
  const lines = fc
    .sample(fc.array(fc.nat(1000), { minLength: 3, maxLength: 6 }), { seed: SEED, numRuns: LINES })
    .map((picks) => lineOf(game, picks))
    .filter(({ length }) => length > 0);

  it.each(lines.map((line) => [line.join(' / '), line] as const))('%s', async (_, line) => {
    const text = fileOf(game, [...setupOf(game), ...line]);
    const { service } = serviceOver({ 'line.fizzle': text });
    const steps = await service.interrupt('line.fizzle', {}, { with: Object.keys(ANSWERS[game]) });
    let step = steps.next();
    while (!step.done) step = steps.next();
    const { tries, line: top } = step.value[0]!;
    expect(tries.length).toBeGreaterThan(0);

    const found = new Set<string>();
    for (const { card, draft, result } of tries) {
      expect(result).not.toBe('unknown');
      const kept = played(`${text}\n${(await service.tried('line.fizzle', top, draft)).text}\n`);
      expect(kept.verdict, draft).toBe('passed');
      expect(momentOf(kept, card), draft).toBeDefined();
      found.add(`${card} ${JSON.stringify(momentOf(kept, card))}`);
    }
    const legal = Object.keys(ANSWERS[game]).flatMap((card) => [...slowMoments(game, line, card)].map((moment) => `${card} ${moment}`));
    expect(legal.length).toBeGreaterThan(0);
    expect(legal.filter((moment) => !found.has(moment))).toEqual([]);
  });
});
