// The pages of the manual that are made from the wording rules, the doubts and the stock cards.
import type { Card, GameId } from '../../server/src/core/card';
import type { Game } from '../../server/src/core/game';
import type { WordingRule } from '../../server/src/core/lint';
import { LONGEST_PASSAGE, LONGEST_TEXT } from '../../server/src/core/lint-text';
import type { DoubtKind } from '../../server/src/core/reading';
import { DOUBTS as MAGIC_DOUBTS } from '../../server/src/magic/reader/doubts';
import { DOUBTS as YUGIOH_DOUBTS } from '../../server/src/yugioh/reader/doubts';
import { GAME_TITLES, parseDocument } from '../../server/src/document';
import { cardsOf } from '../../server/src/scenario';
import { GAMES } from '../../server/src/service/games';
import { wordingFindings } from './fixing';

const games = Object.values(GAMES);
const NOTICE = '<!-- Made by `node scripts/run.mjs scripts/rule-docs.ts`. Change its sources, not this file. -->';

const RULES_INTRO = `# Wording rules

Fizzle checks every card against these rules, with no scenario needed and even where it cannot play the card.

| Level | Means |
|---|---|
| warning | The card does not work as written, or plays differently from how it reads |
| hint | Legal, and printed cards do it on purpose, but often not what was meant |
| information | Style |

A **safe** fix cannot change how the card plays, and is applied by fix-all and \`fizzle check --fix\`. An **offered** fix can,
so it is applied only when you pick it, and its title says what will change.

To switch a rule off for one card, put \`# fizzle-ignore: CODE\` in or above the card. To switch it off everywhere, or change its
level, use \`fizzle.json\`: \`{ "rules": { "enters-short": "off", "when-can-miss": "warning" } }\`.

Rules marked *dated* are silent under \`game magic 2012\` and \`game yugioh edison\`. On a Yu-Gi-Oh! card that is worded
throughout as before 2011, faults of the modern form are only information, and a term is brought up to date unasked only if
that leaves the card playing the same.

The rules know English wording only. They skip a Magic line or a Yu-Gi-Oh! sentence of more than
${LONGEST_PASSAGE.toLocaleString('en')} characters, and a card face of more than ${LONGEST_TEXT.toLocaleString('en')}.`;

const STOCK_INTRO = `# Stock cards

Any scenario can name these cards with no download, and "show me" builds its lines of play from them. A card of the same name
in your own file or library is used first.`;

function cardsIn(game: Game, text: string): Card[] {
  return cardsOf(parseDocument(text, undefined, game.id));
}

function fixKind(game: Game, rule: WordingRule): string {
  const fixes = cardsIn(game, rule.wrong)
    .flatMap((card) => wordingFindings(game, card))
    .flatMap((finding) => (finding.code === rule.code ? (finding.fixes ?? []) : []));
  if (fixes.length === 0) return 'none';
  return fixes.every((fix) => fix.safe) ? 'safe' : 'offered';
}

/** The wrong and the right card as one listing. */
function difference(rule: WordingRule): string {
  const [wrong, right] = [rule.wrong.split('\n'), rule.right.split('\n')];
  const first = wrong.findIndex((line, index) => line !== right[index]);
  const last = wrong.toReversed().findIndex((line, index) => line !== right.at(-1 - index));
  const changed = (lines: string[], sign: string): string[] =>
    lines.slice(first, lines.length - Math.max(last, 0)).map((line) => sign + line);
  const same = (lines: string[]): string[] => lines.map((line) => ` ${line}`);
  const tail = last > 0 ? wrong.slice(-last) : [];
  return ['```diff', ...same(wrong.slice(0, first)), ...changed(wrong, '-'), ...changed(right, '+'), ...same(tail), '```'].join('\n');
}

function overview(game: Game): string {
  const row = (rule: WordingRule): string =>
    `| [\`${rule.code}\`](#${rule.code}) | ${rule.title} | ${rule.severity}${rule.dated ? ', *dated*' : ''} | ${fixKind(game, rule)} |`;
  const rules = ['warning', 'hint', 'information'].flatMap((level) => game.wordingRules.filter((rule) => rule.severity === level));
  return [`## ${GAME_TITLES[game.id]}\n`, '| Code | Finds | Level | Fix |', '|---|---|---|---|', ...rules.map(row)].join('\n');
}

/** Diagnostics link to a code's heading, so a code that both games use has one. */
function entry(code: string): string {
  const parts = games.flatMap((game) =>
    game.wordingRules
      .filter((rule) => rule.code === code)
      .map((rule) => `**${rule.title}** (${GAME_TITLES[game.id]}). ${rule.explanation}\n\n${difference(rule)}`),
  );
  return [`### ${code}`, ...parts].join('\n\n');
}

function stockTable(game: Game): string {
  const rows = cardsIn(game, game.stock).map(({ faces: [face] }) => {
    const size = face.loyalty ?? [face.power, face.toughness].filter(Boolean).join('/');
    const kind = [face.cost, face.typeLine, size].filter(Boolean).join(' ');
    return `| ${face.name} | ${kind} | ${face.text.replaceAll('\n', '<br>')} |`;
  });
  return [`## ${GAME_TITLES[game.id]}\n`, '| Name | Card | Text |', '|---|---|---|', ...rows].join('\n');
}

/** The text of each page, by its path. */
const DOUBTS_INTRO = `# Doubts

Where Fizzle knows every word of a sentence but cannot be sure of its meaning, it gives no ruling on it. It says which of these stands in
the way. To keep the card's words and still get a ruling, add a [\`read\` line](own-cards.md#when-the-verdict-is-unknown).`;

function doubtsPage(): string {
  const tables = Object.entries({ magic: MAGIC_DOUBTS, yugioh: YUGIOH_DOUBTS }).map(([game, doubts]) => {
    const rows = Object.entries<DoubtKind>(doubts).map(([code, { reason, advice }]) => `| \`${code}\` | ${reason} | ${advice} |`);
    return [`## ${GAME_TITLES[game as GameId]}\n`, '| Code | Why | What to do |', '|---|---|---|', ...rows].join('\n');
  });
  return `${[NOTICE, DOUBTS_INTRO, ...tables].join('\n\n')}\n`;
}

export function generatedPages(): Record<string, string> {
  const codes = [...new Set(games.flatMap((game) => game.wordingRules.map((rule) => rule.code)))].sort();
  const page = (...sections: string[]): string => `${[NOTICE, ...sections].join('\n\n')}\n`;
  return {
    'docs/wording-rules.md': page(RULES_INTRO, ...games.map(overview), '## Every rule', ...codes.map(entry)),
    'docs/doubts.md': doubtsPage(),
    'docs/stock-cards.md': page(STOCK_INTRO, ...games.map(stockTable)),
  };
}
