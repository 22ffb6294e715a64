import { describe, expect, test } from 'vitest';
import type { TextEdit } from '../../server/src/service';
import { overviewHtml } from '../../server/src/service/overview/html';
import { check, serviceOver } from './memory';

const FILE = 'main.fizzle';

function edited(text: string, edits: readonly TextEdit[]) {
  const lines = text.split('\n');
  const offset = ({ line, character }: TextEdit['range']['start']) => lines.slice(0, line).join('\n').length + Math.sign(line) + character;
  return edits.reduce((sofar, { range, newText }) => sofar.slice(0, offset(range.start)) + newText + sofar.slice(offset(range.end)), text);
}

/** The file after the quick fix of that title, on the last `unread-text` warning. */
async function fixed(text: string, title: RegExp, others = {}) {
  const { service } = serviceOver({ [FILE]: text, ...others });
  const { range } = (await service.check(FILE)).diagnostics.findLast(({ code }) => code === 'unread-text')!;
  const fixes = (await service.actions(FILE, range)).flatMap((action) => (action.kind === 'fix' ? [action.fix] : []));
  expect(fixes.map((fix) => fix.title).join('\n')).toMatch(title);
  return edited(text, fixes.find((fix) => title.test(fix.title))!.edits);
}

const HERON = 'card [Grey Heron] {W}\n  Creature — Bird\n  When this creature enters, it befuddles you.\n  1/1\n';
const CASTING = 'scenario Cast\n  A casts [Grey Heron]\n  expect A life 22\n';
const verdictsOf = async (text: string) => (await check(text)).scenarios.map(({ verdict }) => verdict);

describe('a read line', () => {
  test.each([
    ['in the card', `game magic\n${HERON}  read "it befuddles you" as "you gain 2 life"\n${CASTING}`],
    ['at the margin', `game magic\nread "IT  befuddles you" as "you gain 2 life"\n${HERON}${CASTING}`],
    ['with curly quotes or backticks', `game magic\n${HERON}  Read “it befuddles you” as \`you gain 2 life\`  # so\n${CASTING}`],
  ])('works %s', async (_, text) => {
    expect(await check(text)).toMatchObject({ diagnostics: [], scenarios: [{ verdict: 'passed' }] });
  });

  test('in a card leaves other cards alone', async () => {
    const other = HERON.replace('Grey', 'Blue');
    expect(await verdictsOf(`game magic\n${other}  read "it befuddles you" as "you gain 2 life"\n${HERON}${CASTING}`)).toEqual(['unknown']);
  });

  test('at the margin reaches the cards of a used file', async () => {
    const text = `game magic\nuse "set"\nread "it befuddles you" as "you gain 2 life"\n${CASTING}`;
    const { service } = serviceOver({ [FILE]: text, set: `game magic\n${HERON}` });
    expect((await service.check(FILE)).scenarios).toMatchObject([{ verdict: 'passed' }]);
  });

  test('leaves the card its own words, in previews and under diagnostics', async () => {
    const card = 'card [Owl Song] {U}\n  Instant\n  Peek. Befuddle the nearest owl.\n  read "Peek" as "Draw two cards"\n';
    const { service } = serviceOver({ [FILE]: `game magic\n${card}` });
    const [{ range }] = (await service.check(FILE)).diagnostics as [{ range: TextEdit['range'] }];
    expect(range.start).toEqual({ line: 3, character: '  Peek. '.length });
    expect((await service.preview(FILE, range.start))?.faces[0]?.text).toBe('Peek. Befuddle the nearest owl.');
  });

  test('that matches nothing, or is malformed, says so', async () => {
    const codes = async (line: string) => (await check(`game magic\n${HERON}  ${line}\n`)).diagnostics.map(({ code }) => code);
    expect(await codes('read "it baffles you" as nothing')).toContain('unused-reading');
    expect(await codes('read "it befuddles you"')).toContain('syntax');
  });

  test('whose second words are not understood either quotes both', async () => {
    const { diagnostics } = await check(`game magic\n${HERON}  read "befuddles" as "baffles"\n`);
    expect(diagnostics[0]?.message).toMatch(/baffles.*in place of.*befuddles/);
  });

  test('travels with a shared file', async () => {
    const set = `game magic\nread "it befuddles you" as "you gain 2 life"\n${HERON}`;
    const { service } = serviceOver({ [FILE]: `game magic\nuse "set"\n${CASTING}`, set });
    expect(await verdictsOf((await service.selfContained(FILE)).text)).toEqual(['passed']);
  });
});

describe('every unknown has a way on', () => {
  const unknown = `game magic\n${HERON}${CASTING.replace('22', '20')}`;

  test('an assumption, which the verdict then names', async () => {
    expect(await verdictsOf(unknown)).toEqual(['unknown']);
    expect((await check(await fixed(unknown, /assume/))).scenarios).toMatchObject([{ verdict: 'passed', assumed: ['Grey Heron'] }]);
  });

  test('reading the sentence as nothing', async () => {
    expect(await check(await fixed(unknown, /as nothing/))).toMatchObject({
      diagnostics: [],
      scenarios: [{ verdict: 'passed', assumed: [] }],
    });
  });

  test('a read line to fill in, at the margin for a card of a database', async () => {
    const face = {
      name: 'Grey Heron',
      typeLine: 'Creature — Bird',
      text: 'When this creature enters, it befuddles you.',
      power: '1',
      toughness: '1',
    };
    const card = { game: 'magic', name: face.name, layout: 'single', faces: [face] };
    const library = {
      game: 'magic',
      keywords: [],
      names: [card.name],
      cards: () => [card],
      find: (key: string) => (key === 'grey heron' ? card : undefined),
    };
    const text = await fixed(`game magic\nuse "set.json"\n${CASTING}`, /“read” line/, { 'set.json': { kind: 'library', library } });
    expect(text).toMatch(/^use "set.json"\n\nread "(.*befuddles you.*)" as "\1"$/m);
  });
});

const CARDS = 9;
const wordy = (index: number) =>
  `card [Newt ${index}] {U}\n  Creature — Newt\n  When this creature enters the battlefield, draw a card.\n  1/1\n`;

test('a habit of wording is one note for the set, and Fix All still mends every card', async () => {
  const { service } = serviceOver({ [FILE]: `game magic\n${Array.from({ length: CARDS }, (_, index) => wordy(index)).join('')}` });
  const notes = (await service.check(FILE)).diagnostics.filter(({ code }) => code === 'enters-short');
  expect(notes).toMatchObject([{ message: expect.stringContaining(`${CARDS - 1} other cards`) }]);
  expect((await service.diagnostics(FILE)).filter(({ severity }) => severity === 'hint')).toHaveLength(CARDS - 1);
  expect((await service.fixAll(FILE)).text).not.toContain('the battlefield');
});

test('the first page sums up risks, mechanics and the best next steps', async () => {
  const spell = (name: string, text: string) => `card [${name}] {U}\n  Instant\n  ${text}\n`;
  const { service } = serviceOver({
    [FILE]: [
      'game magic\nkeyword Glint\n  Flying\n',
      'card [Moth] {U}\n  Creature — Insect\n  Glint\n  1/1\n',
      spell('<b>Jab</b>', 'Destroy target creature. Draw a card.'),
      spell('One', 'Befuddle the nearest owl.'),
      spell('Two', 'Draw a card. Befuddle the nearest owl.'),
      spell('Three', 'Flummox a passing goose.'),
    ].join(''),
  });
  const steps = await service.overview(FILE);
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect(step.value).toMatchObject({
    cards: 5,
    playable: 2,
    risks: [{ cards: [{ name: '<b>Jab</b>' }] }],
    mechanics: [{ name: 'Glint', cards: 1, line: 1, unread: undefined }],
    steps: [{ frees: [{ name: 'One' }, { name: 'Two' }] }, { frees: [{ name: 'Three' }] }],
  });
  expect(overviewHtml(step.value).body).not.toContain('<b>Jab');
});

test('an official keyword whose reminder text has another amount is played as neither', async () => {
  const card = 'card [Reed Scout] {G}\n  Creature — Elf\n  Cycling {3} ({2}, Discard this card: Draw a card.)\n  1/1\n';
  const { diagnostics, scenarios } = await check(`game magic\n${card}scenario Cycle\n  A hand: [Reed Scout]\n  A activates [Reed Scout]\n`);
  expect(scenarios.map(({ verdict }) => verdict)).toEqual(['unknown']);
  expect(diagnostics[0]!.message).toMatch(/^The card says “Cycling \{3\}”, but its reminder text has another amount/);
});

test('an official keyword whose reminder text does something unread is not played as the official one', async () => {
  const card = 'card [Reed Sage] {G}\n  Creature — Elf\n  Cycling {3} ({3}, Discard this card: Befuddle an owl.)\n  1/1\n';
  expect(await verdictsOf(`game magic\n${card}scenario Cycle\n  A hand: [Reed Sage]\n  A activates [Reed Sage]\n`)).toEqual(['unknown']);
});
