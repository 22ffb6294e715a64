import { describe, expect, test } from 'vitest';
import { wordingFindings } from '../../scripts/wording/fixing';
import { parseDocument } from '../../server/src/document';
import { cardsOf } from '../../server/src/scenario';
import { GAMES } from '../../server/src/service/games';

describe.each(Object.values(GAMES))('the stock cards of $id', (game) => {
  const document = parseDocument(game.stock);
  const cards = cardsOf(document);

  test('parse, and have different names', () => {
    expect([...document.findings, ...document.blocks.flatMap(({ content }) => content.findings)]).toEqual([]);
    expect(new Set(cards.map((card) => card.name)).size).toBe(game.stock.match(/^card /gm)!.length);
  });

  test('are all playable', () => {
    expect(cards.filter((card) => !game.read(card, []).playable).map((card) => card.name)).toEqual([]);
  });

  test('get no wording finding that they do not ask for', () => {
    const found = document.blocks.flatMap(({ content }) =>
      content.kind !== 'card'
        ? []
        : wordingFindings(game, content.card)
            .filter(({ code }) => !content.ignored.includes(code))
            .map(({ code }) => `${content.card.name}: ${code}`),
    );
    expect(found).toEqual([]);
  });
});
