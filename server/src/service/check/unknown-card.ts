import type { GameId } from '../../core/card';
import type { Finding } from '../../core/finding';
import { type CardRef, namesToken } from '../../core/move';
import { isCardWords, type Span } from '../../core/place';
import { bracketed } from '../../document';
import type { Block } from '../../document/syntax';
import { laidOut } from '../project/places';
import { refsOf, type Scope } from '../project/scope';
import { blockRange, type BlockOf, blocksOf } from '../project/source';
import type { QuickFix } from '../types';
import type { Found } from './found';
import type { ScenarioContent } from './scenarios';

/** A body that is valid as it stands, for the designer to write over. */
const STARTER: Readonly<Record<GameId, string>> = {
  magic: ' {1}\n  Creature\n  1/1',
  yugioh: '\n  Level 4 LIGHT Warrior Effect Monster\n  ATK 1000 / DEF 1000',
};

const TOKEN_STARTER: Readonly<Record<GameId, string>> = {
  magic: '\n  Token Creature\n  1/1',
  yugioh: '\n  Level 1 EARTH Warrior Token\n  ATK 0 / DEF 0',
};

/** Puts the new card after the last one above the scenario, else just before the scenario. */
function createCard({ section }: Scope, scenario: Block, game: GameId, ref: CardRef): QuickFix {
  const { name } = ref;
  const text = `card ${bracketed(name)}${(namesToken(ref) ? TOKEN_STARTER : STARTER)[game]}`;
  const { blocks } = section.document;
  const above = blocksOf(section, 'card').findLast((block) => block.line < scenario.line) ?? blocks[blocks.indexOf(scenario) - 1];
  const at = above ? blockRange(section, above).end : blockRange(section, scenario).start;
  const newText = laidOut(section, above ? `\n\n${text}` : `${text}\n\n`);
  return { title: `Create the card ${name}`, safe: false, edits: [{ file: section.file, range: { start: at, end: at }, newText }] };
}

const overlaps = (ref: CardRef, at: Span): boolean => ref.span.line === at.line && ref.span.start < at.end && at.start < ref.span.end;

/** Adds two more ways out of `unknown-card`: a new card, and the download. */
export function withUnknownCardHelp(scope: Scope, block: BlockOf<ScenarioContent>, finding: Finding): Found {
  const { at } = finding;
  const { table } = scope;
  const ref = isCardWords(at)
    ? undefined
    : refsOf(block.content).find((candidate) => overlaps(candidate, at) && !table?.find(candidate.key));
  if (!ref || !table) return { finding, block };
  const download =
    ' If it is an official card, download those first: “Fizzle: Download Official Cards”, ' + `or “fizzle download ${table.game.id}”.`;
  const message = scope.downloaded || namesToken(ref) ? finding.message : finding.message + download;
  return { block, finding: { ...finding, message }, offers: () => [createCard(scope, block, table.game.id, ref)] };
}
