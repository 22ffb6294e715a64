import type { GameId } from '../../core/card';
import { plain } from '../../core/text';
import { type Analysis, type Scope, scopeAt } from '../project/scope';
import { cursorIn, holds, linesOf } from '../project/source';
import type { Completions, Position } from '../types';
import { cardOffers } from './card';
import type { Offer, Typing } from './context';
import { isFinished, languageOffers, scenarioOffers } from './scenario';

const KEYWORD = 'keyword ${1:Name}\n\t${0:The rules text that it stands for.}';

/** By label. A tab is one indent, as the editor has it set. */
const SNIPPETS: Readonly<Record<GameId, Readonly<Record<string, string>>>> = {
  magic: {
    'card (creature)':
      'card [${1:Name}] ${2:{1\\}{G\\}}\n\tCreature — ${3:Elf}\n\t${0:When this creature enters, draw a card.}\n\t${4:2/2}',
    'card (spell)': 'card [${1:Name}] ${2:{R\\}}\n\t${3|Instant,Sorcery|}\n\t${0:~ deals 2 damage to any target.}',
    'scenario': 'scenario ${1:Title}\n\tB battlefield: [$2]\n\tA casts [$3] targeting [$2]\n\texpect [$3] resolves$0',
    'keyword': KEYWORD,
  },
  yugioh: {
    'card (monster)':
      'card [${1:Name}]\n\tLevel ${2:4} ${3|LIGHT,DARK,EARTH,WATER,FIRE,WIND|} ${4:Warrior} Effect Monster' +
      '\n\tATK ${5:1500} / DEF ${6:1000}\n\t${0:If this card is sent to the GY: You can draw 1 card.}',
    'card (spell or trap)':
      'card [${1:Name}]' +
      '\n\t${2|Normal Spell,Quick-Play Spell,Continuous Spell,Normal Trap,Continuous Trap,Counter Trap|}' +
      '\n\t${0:Target 1 monster on the field; destroy that target.}',
    'scenario': 'scenario ${1:Title}\n\tB field: [$2]\n\tA activates [$3] targeting [$2]\n\texpect [$3] resolves$0',
    'keyword': KEYWORD,
  },
};

function marginOffers(typing: Typing, game: GameId | undefined): Offer[] {
  const { before } = typing;
  if (isFinished('Header', typing, game)) return [];
  const snippets = game && /^\w*$/.test(before) ? Object.entries(SNIPPETS[game]) : [];
  const templates = snippets.map(([label, text]): Offer => ({ kind: 'snippet', label, text, filter: label, start: 0 }));
  return [...templates, ...languageOffers(before, game).offers];
}

function offersAt(scope: Scope, position: Position, typing: Typing, unasked: boolean): Offer[] {
  const { table } = scope;
  if (!plain(typing.before).startsWith(' ')) return marginOffers(typing, table?.game.id);
  const cursor = cursorIn(scope.section, position);
  if (!table || !cursor) return [];
  const { block, line } = cursor;
  if (holds(block, 'scenario')) return scenarioOffers({ scope, table, scenario: block.content, line }, typing);
  return holds(block, 'card') && !unasked ? cardOffers(block.content, line, typing, table) : [];
}

export function completionsAt(analysis: Analysis, position: Position, unasked: boolean): Completions {
  const { line, character } = position;
  const scope = scopeAt(analysis, line);
  if (!scope) return { items: [], incomplete: false };
  const margin = scope.section.margins[line - scope.section.line]?.length ?? 0;
  const text = linesOf(analysis.source)[line] ?? '';
  const typing = { before: text.slice(margin, character), after: text.slice(character) };
  // A stray space after a finished line is no cue in Markdown, where Enter takes the first offer whatever Fizzle's settings say.
  const trimmed = { ...typing, before: typing.before.trimEnd() };
  const rule = plain(typing.before).startsWith(' ') ? 'ScenarioLine' : 'Header';
  const stray = unasked && analysis.source.format === 'markdown' && isFinished(rule, trimmed, scope.table?.game.id);
  const offers = stray ? [] : offersAt(scope, position, typing, unasked);
  const items = offers.map(({ start, swallow = 0, ...offer }) => ({
    ...offer,
    range: { start: { line, character: margin + start }, end: { line, character: character + swallow } },
  }));
  // The editor has to ask again at each letter, since that may finish the line.
  return { items, incomplete: true };
}
