import { describe, expect, test } from 'vitest';
import { parseDocument } from '../../server/src/document';
import { magic } from '../../server/src/magic';
import { factsOf, playScenario, scenariosOf, tableOf, treeOf, tryLine, type TreeNode } from '../../server/src/scenario';
import { yugioh } from '../../server/src/yugioh';
import { play, scenarios } from '../support/play';

const RIDDLE = 'card [Riddle] {U}\n  Instant\n  Befuddle the nearest owl.\n';

const NO_CARDS = 'card [Owlet]\n  Token Creature — Bird\n  1/1\ncard [Crest]\n  Emblem\n  You have hexproof.\ncard [Blot]\n  Smudge\n';

function run(...lines: string[]) {
  const document = parseDocument(`game magic\n${RIDDLE}${NO_CARDS}scenario One\n${lines.map((line) => `  ${line}`).join('\n')}`);
  const table = tableOf(document, magic);
  const result = playScenario(scenariosOf(document)[0]!, table);
  return {
    ...result,
    result,
    table,
    codes: result.findings.map((finding) => finding.code),
    tree: treeOf(result, document.blocks.at(-1)!.lines),
  };
}

const FIZZLE = [
  'B battlefield: [Stock Bear]',
  'A casts [Stock Burn] targeting [Stock Bear]',
  'B responds with [Stock Bounce] targeting [Stock Bear]',
];

test.each([
  '[Stock Burn] resolves',
  '[Stock Burn] is countered',
  '[Stock Bounce] fizzles',
  '[Stock Bear] on battlefield',
  '[Stock Bear] in A hand',
  '2x [Stock Bear] in hand',
  '[Stock Bear] is 3/3',
  '[Stock Bear] has flying',
  '[Stock Bear] is tapped',
  '[Stock Bear] triggers',
  'B life 17',
  'B hand 0',
  'B loses',
  'stack: [Stock Burn]',
  'priority B',
  'step upkeep',
  'legal: B casts [Stock Bear]',
  'illegal: A casts [Stock Elf]',
  'illegal cannot-pay: B casts [Stock Bear]',
])('“expect %s” fails, and holds with “not”', (claim) => {
  expect(run(...FIZZLE, 'resolve all', `expect ${claim}`)).toMatchObject({
    verdict: 'failed',
    codes: expect.arrayContaining(['expectation-failed']),
  });
  expect(run(...FIZZLE, 'resolve all', `expect not ${claim}`).verdict).toBe('passed');
});

test('a surprise is a warning unless it is expected', () => {
  expect(run(...FIZZLE)).toMatchObject({ verdict: 'passed', codes: ['fizzle'] });
  expect(run(...FIZZLE, 'expect [Stock Burn] fizzles').codes).toEqual([]);
});

test('a refused play ends the scenario; a false expectation does not', () => {
  const { lines } = run('expect A life 3', 'B casts [Stock Bear]', 'expect A life 20');
  expect(lines.map((line) => line.status)).toEqual(['played', 'failed', 'refused', 'not-checked']);
});

test('unread text makes the verdict unknown only once it could matter', () => {
  expect(run('A hand: [Riddle]', 'expect A hand 1').verdict).toBe('passed');
  expect(run('A casts [Riddle]', 'expect A life 3')).toMatchObject({ verdict: 'unknown', codes: ['unread-text'] });
  expect(run('A casts [Riddle] targeting B')).toMatchObject({ verdict: 'unknown', codes: ['unread-text'] });
});

test('a card of no known type could apply from the command zone', () => {
  expect(run('A command: [Blot]', 'A casts [Stock Instant]').verdict).toBe('unknown');
});

test.each([
  ['unknown-card', ['A casts [Nobody Home]']],
  ['unknown-card', ['A battlefield: 3x [Nobody Home]']],
  ['ambiguous-card', ['A battlefield: [Stock Bear]', 'B battlefield: [Stock Bear]', 'expect [Stock Bear] on battlefield']],
  ['ambiguous-card', ['A battlefield: [Stock Bear] (as one), [Stock Elf] (as one)']],
  ['wrong-zone', ['A battlefield: [Stock Aura] (attached to [Stock Bear])']],
  ['wrong-zone', ['A battlefield: [Stock Instant]']],
  ['unknown-card', ['A battlefield: [Owl Token]']],
  ['wrong-zone', ['A hand: [Owlet]']],
  ['wrong-zone', ['A battlefield: [Crest]']],
  ['wrong-zone', ['A casts [Owlet]']],
  ['wrong-zone', ['A casts [Stock Instant]', 'A casts [Stock Instant]']],
])('%s: %j', (code, lines) => expect(run(...lines)).toMatchObject({ verdict: 'failed', codes: [code] }));

describe('cards that are filled in', () =>
  scenarios(
    yugioh,
    `
scenario A Trap is Set, a Spell is in the hand, and each deck has its Blanks
  expect A hand 1
  expect B field 1
  expect B deck 20
  A activates [Stock Draw]
  B chains [Stock Trap]
scenario A card that a line Sets starts in the hand
  expect [Stock Trap] in hand
  A sets [Stock Trap]
  next turn
  A activates [Stock Trap]
scenario A card that is only tried is not there afterwards
  expect legal: A activates [Stock Draw]
  expect A hand 0
`,
  ));

test('the tree lists a stack in the order that it resolved, then the expectations', () => {
  const flat = (nodes: readonly TreeNode[]): TreeNode[] => nodes.flatMap((node) => [node, ...flat(node.children)]);
  const nodes = flat(run(...FIZZLE, 'expect B hand 1').tree);
  expect(nodes.filter((node) => node.kind === 'object').map((node) => [node.outcome, node.line])).toEqual([
    ['resolved', 3],
    ['fizzled', 2],
  ]);
  expect(nodes.at(-1)).toMatchObject({ kind: 'held', label: 'expect B hand 1' });
});

test('every fact of a board holds as an expectation', () => {
  const lines = [
    'A battlefield: [Stock Flyer] (tapped, 1 +1/+1 counter), 2x [Stock Bear]',
    'B battlefield: [Stock Bear] (1 damage)',
    'A casts [Stock Instant]',
  ];
  const { lines: played, labels } = run(...lines);
  const facts = factsOf(played.at(-1)!.match!.board(), 'magic', labels).map((fact) => fact.line);
  expect(facts).toContain('expect now [Stock Flyer] is 3/3');
  expect(run(...lines, ...facts)).toMatchObject({ verdict: 'passed', codes: [] });
});

test('a line can be tried after any line that was played', () => {
  const { result, table } = run('A casts [Stock Bear]', 'resolve');
  expect(tryLine(result, 1, 'B responds with [Stock Counterspell] targeting [Stock Bear]', table)).toBe(true);
  expect(tryLine(result, 2, 'B responds with [Stock Counterspell] targeting [Stock Bear]', table)).toBe(false);
  expect(tryLine(result, 2, 'not a play', table)).toBeUndefined();
});

test('an unknown name that a card gives to a token is offered with "Token"', () => {
  const maker = 'card [Owl Call] {U}\n  Instant\n  Create a 1/1 blue Bird creature token.\n';
  const [{ findings }] = play(magic, `${maker}scenario One\n  A casts [Owl Call]\n  expect [Bird] is 1/1`);
  expect(findings[0].fixes[0].edits[0].text).toBe('[Bird Token]');
});

test('an amount is not divided where unread text may put another in its place', () => {
  const text = 'Flare deals 2 damage divided as you choose among any number of targets. If the moon is full, it waxes twice instead.';
  const [{ verdict }] = play(magic, `card [Flare] {R}\n  Instant\n  ${text}\nscenario One\n  A casts [Flare] targeting B (4)`);
  expect(verdict).toBe('unknown');
});
