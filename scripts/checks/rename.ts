// Renaming a real card, in its own text or in another's, must leave what that text means as it was but for the name.
import type { Card, Face } from '../../server/src/core/card';
import type { Game } from '../../server/src/core/game';

import { magic } from '../../server/src/magic';
import { yugioh } from '../../server/src/yugioh';
import { nodesIn } from '../../server/src/yugioh/model';
import { modelOf } from '../../server/src/yugioh/reader';
import { corpusCards } from './reading/corpus';
import { sampled } from './reading/figures';

const NEW_NAME = 'Quillon Vex';

function renamed(card: Card, game: Game, name: string): Card {
  const uses = game.usesOfName(card, name, []).filter(({ unsure }) => !unsure);
  const faces = card.faces.map((face, index) => ({
    ...face,
    name: face.name === name ? NEW_NAME : face.name,
    text: uses
      .filter((use) => use.face === index)
      .toSorted((first, second) => second.start - first.start)
      .reduce((text, use) => text.slice(0, use.start) + (use.renamed?.(NEW_NAME) ?? NEW_NAME) + text.slice(use.end), face.text),
  }));
  return { ...card, name: card.name === name ? NEW_NAME : card.name, faces: faces as [Face, ...Face[]] };
}

function faultOf(card: Card, game: Game, name: string): string | undefined {
  const after = renamed(card, game, name);
  if (!game.read(after, []).playable) return 'is no longer playable';
  if (game !== yugioh) return undefined;
  const { abilities, materials } = modelOf(after);
  const traits = [
    ...nodesIn('ability', abilities, 'trait'),
    ...nodesIn('trait', typeof materials === 'object' ? materials.terms.map(({ filter }) => filter) : [], 'trait'),
  ];
  const has = (is: string, spelling: string): boolean =>
    traits.some((trait) => trait.is === is && 'name' in trait && trait.name === spelling);
  if (has('archetype', NEW_NAME) || modelOf(after).alsoNamed.includes(NEW_NAME)) return 'has an archetype renamed';
  return has('named', name) || has('mentions', name) ? 'keeps the old name' : undefined;
}

async function main(): Promise<void> {
  for (const game of [magic, yugioh]) {
    const cards = await corpusCards(game.id, 'cards', 'custom');
    const known = new Set(cards.map(({ name }) => name));
    let tried = 0;
    for (const card of sampled(cards, 4)) {
      const text = card.faces.map((face) => face.text).join('\n');
      const quoted = game === yugioh ? [...text.matchAll(/"([^"]+)"/g)].map(([, name = '']) => name).filter((name) => known.has(name)) : [];
      const names = [...new Set([card.name, ...quoted])].filter((name) =>
        text.toLowerCase().includes(name.toLowerCase().split(/[ ,]/)[0] ?? ''),
      );
      if (names.length === 0 || !game.read(card, []).playable) continue;
      for (const name of names) {
        tried++;
        const fault = faultOf(card, game, name);
        if (fault === undefined) continue;
        console.log(`${card.name}, with ${name} renamed, ${fault}`);
        process.exitCode = 1;
      }
    }
    console.log(`${game.id}: ${tried} renamings`);
  }
}

void main();
