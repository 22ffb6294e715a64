// The other engines' recordings hold few refused plays. So here each playable Yu-Gi-Oh! card is activated with what it needs taken
// away: on an empty table, and with no free zone. An effect that could only resolve with no effect at all has to be refused.
// Without `--all` it takes a third of the cards.
import type { Card } from '../../server/src/core/card';
import { nameKey } from '../../server/src/core/text';
import { bracketed, parseDocument } from '../../server/src/document';
import { fromYgoprodeck } from '../../server/src/library/formats/ygoprodeck';
import { playScenario, scenariosOf, tableOf } from '../../server/src/scenario';
import { GAMES } from '../../server/src/service/games';
import { faultless, rowsOf, sampled } from './reading/figures';

const game = GAMES.yugioh;
const stock = tableOf(parseDocument('game yugioh'), game);

function boardsFor(card: Card): Record<string, string[]> {
  const isMonster = card.faces[0].power !== undefined;
  const own = isMonster ? [`A field: ${bracketed(card.name)}`] : [];
  return { 'an empty table': own, 'a full field': [...own, `A field: ${isMonster ? 4 : 5}x [Stock Level 1]`] };
}

const faults: string[] = [];
const counts = { tried: 0, refused: 0 };
for (const card of sampled(rowsOf<unknown>('../shared/corpus/yugioh/cards.jsonl'), 3).flatMap((row) => fromYgoprodeck(row) ?? [])) {
  const { playable, abilities } = game.read(card, []);
  const numbered = abilities.filter(({ number }) => number !== undefined);
  const table = { ...stock, find: (key: string) => (key === nameKey(card.name) ? card : stock.find(key)) };
  // A card that stays on the field may be activated just to be there.
  const stays = /Continuous|Field|Equip/.test(card.faces[0].typeLine) || card.faces[0].text.includes('remains on the field');
  for (const { kind, number, face } of playable ? numbered : []) {
    if (face !== 0 || stays || !['activation', 'ignition', 'quick'].includes(kind)) continue;
    for (const [board, setup] of Object.entries(boardsFor(card))) {
      const play = `A activates ${bracketed(card.name)}${numbered.length > 1 ? ` effect ${number}` : ''}`;
      const [scenario] = scenariosOf(parseDocument(['scenario Bare', ...setup, play].join('\n  '), undefined, 'yugioh'));
      const result = scenario && playScenario(scenario, table, { verdictOnly: true, trusting: true });
      counts.tried++;
      if (result?.verdict === 'failed' && !result.findings.some(({ code }) => code === 'choice-needed')) counts.refused++;
      const idle = result?.findings.find((finding) => finding.code === 'no-effect' && finding.card === card.name);
      // A mandatory trigger that the effect sets off activates whether or not it can do anything.
      const words = /"(.+?)"/.exec(idle?.message ?? '')?.[1];
      const isForced = words !== undefined && abilities.some((each) => each.kind === 'trigger-mandatory' && each.text.includes(words));
      if (idle && !isForced && result?.verdict === 'passed') faults.push(`${card.name}, on ${board}: ${idle.message}`);
    }
  }
}
console.log(`${counts.refused} of ${counts.tried} activations were refused.`);
faultless('allowed, though it could do nothing', faults);
