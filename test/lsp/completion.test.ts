import { describe, expect, it } from 'vitest';
import { JESTER, MAGIC_CARDS, scryfall, TYRANT, useEditor } from './fixtures';

const editor = useEditor();
const BOARD = `${MAGIC_CARDS}
scenario Typing
  A hand: [Ember Dart], [Moss Warden]
  B hand: [Slip Away]
  B battlefield: [Glass Heron], [Moss Warden] (as warden)
`;

async function offered(marked: string) {
  const file = editor.open(marked.replace('|', ''));
  return { file, items: await file.complete(marked) };
}
const labels = async (marked: string, detail?: RegExp) =>
  (await offered(marked)).items.filter((item) => !detail || detail.test(item.detail ?? '')).map(({ label }) => label);

describe('in a scenario', () => {
  it('offers names from the file, its libraries and the stock, and closes the bracket once', async () => {
    editor.write('library.jsonl', scryfall('Émber Storm') + scryfall('Last Ember') + scryfall('Other'));
    const { file, items } = await offered(`${MAGIC_CARDS}use "library.jsonl"\nscenario Names\n  A hand: [embe|], [Other]\n`);
    expect(items.map(({ label }) => label).filter((label) => /^.mber (Dart|Storm)|^Last/.test(label))).toEqual([
      'Ember Dart',
      'Émber Storm',
      'Last Ember',
    ]);
    file.apply([items[0].textEdit]);
    expect(file.text).toContain('A hand: [Ember Dart], [Other]');
    expect(await labels('game magic\nscenario Stock\n  A hand: [Fores|\n')).toContain('Forest');
  });

  it('offers the plays that are legal at that line', async () => {
    const plays = await labels(`${BOARD}  A casts [Ember Dart] targeting [warden]\n  |\n`, /legal/);
    expect(plays).toContain('B responds with [Slip Away]');
    expect(plays).toContain('A casts [Moss Warden]');
    expect(plays).not.toContain('A responds with [Moss Warden]');
    expect(await labels(`game yugioh\n${JESTER}${TYRANT}scenario S\n  A hand: [Pale Jester], [Iron Tyrant]\n  A nor|\n`, /legal/)).toEqual([
      'A normal summons [Pale Jester]',
    ]);
  });

  it('offers only legal targets', async () => {
    expect(await labels(`${BOARD}  A casts [Ember Dart] targeting [|\n`)).toEqual(['warden', 'Moss Warden']);
    expect(await labels(`${BOARD}  A casts [Ember Dart] targeting |\n`)).toEqual(['warden', 'Moss Warden', 'nothing']);
  });

  it.each([
    ['go to decl|', 'declare blockers', 'go to declare blockers'],
    ['go to end of c|', 'end of combat', 'go to end of combat'],
    ['A battlefield: [Moss Warden] (summ|', 'summoning sick', '(summoning sick'],
    ['expect [warden] |', 'fizzles', 'expect [warden] fizzles'],
    ['expect illegal wrong-|', 'wrong-timing', 'illegal wrong-timing'],
    ['B responds w|', 'responds with', 'B responds with'],
    ['A gra|', 'graveyard', 'A graveyard'],
  ])('completes %s', async (typed, label, result) => {
    const { file, items } = await offered(`${BOARD}  ${typed}\n`);
    file.apply([items.find((item) => item.label === label).textEdit]);
    expect(file.text.trimEnd().endsWith(result)).toBe(true);
  });

  it("leaves out the other game's words, and comments", async () => {
    expect(await labels(`${BOARD}  A |\n`)).not.toContain('normal summons');
    expect(await labels(`${BOARD}  # A |\n`)).toEqual([]);
  });
});

describe('elsewhere', () => {
  it('offers snippets, games, eras and rules at the margin', async () => {
    expect(await labels('game yugioh\n\n|')).toEqual(expect.arrayContaining(['card (monster)', 'scenario', 'use']));
    expect(await labels('game |')).toEqual(['magic', 'yugioh']);
    expect(await labels('game yugioh |')).toEqual(['ocg', 'edison']);
    expect(await labels('game magic\nrule |')).toContain('fizzle-is-countered');
  });

  it('offers folders and card files on a use line', async () => {
    for (const name of ['sets/core.cdb', 'sets/art.png', 'sets/old/a.fizzle']) editor.write(name, '');
    expect(await labels('game magic\nuse "sets/|"\n')).toEqual(['core.cdb', 'old/']);
  });

  it('does not pop up at each space of card text', async () => {
    const file = editor.open('game magic\ncard [New]\n  Instant\n  Destroy target \n');
    const context = { triggerKind: 2, triggerCharacter: ' ' };
    expect(await file.ask('completion', { position: file.at('target |'), context })).toMatchObject({ items: [] });
  });

  it('offers a type line, then the next words of valid wording', async () => {
    expect(await labels('game magic\ncard [New]\n  Ins|\n')).toContain('Instant');
    expect(await labels('game magic\ncard [New]\n  Instant\n  Destroy target |\n')).toContain('creature');
    expect(await labels('game magic\ncard [New]\n  Instant\n  Dr|\n')).toContain('Draw');
    expect(await labels('game yugioh\ncard [New]\n  Normal Spell\n  Draw 1 |\n')).toContain('card');
  });
});

describe('at the end of a finished line, where Enter must give a new one', () => {
  const card = (game: string, ...lines: string[]) => `game ${game}\ncard [New]\n${lines.map((line) => `  ${line}`).join('\n')}|\n`;

  it.each([
    card('yugioh', 'Counter Trap'),
    card('yugioh', 'Quick-Play Spell'),
    card('yugioh', 'Level 4 LIGHT Warrior Effect Monster'),
    card('yugioh', 'Level 4 LIGHT Warrior Synchro Monster'),
    card('yugioh', 'Level 4 LIGHT Warrior Effect Monster', 'ATK 100 / DEF 100'),
    card('yugioh', 'Normal Spell', 'Draw 1 card'),
    card('magic', 'Creature — Cat'),
    card('magic', 'Artifact'),
    card('magic', 'Creature — Cat', 'Flash'),
    card('magic', 'Creature — Cat', '2/2'),
    card('magic', 'Instant', 'Draw a card.'),
    'game magic|\n',
    'game yugioh edison|\n',
    ...['resolve', 'go to combat', 'go to draw', 'A passes', 'A casts [Ember Dart] targeting B', 'expect [warden] is tapped'].map(
      (line) => `${BOARD}  ${line}|\n`,
    ),
  ])('offers nothing: %#', async (marked) => {
    expect(await labels(marked)).toEqual([]);
  });

  it.each([
    [card('yugioh', 'Counter Tr'), 'Counter Trap'],
    [card('yugioh', 'Level 4 LIGHT Warrior Effect Mon'), 'Level 4 LIGHT Warrior Effect Monster'],
    [card('magic', 'Enchantment — Au'), 'Enchantment — Aura'],
  ])('finishes a type line without doubling a word: %#', async (marked, line) => {
    const { file, items } = await offered(marked);
    file.apply([items[0].textEdit]);
    expect(file.text.split('\n')[2]).toBe(`  ${line}`);
  });

  it('is asked again at each letter, and takes a stray space in Markdown for no cue', async () => {
    const file = editor.open('```fizzle\ngame magic\nscenario S\n  resolve \n  A \n```\n', 'notes.md');
    const context = { triggerKind: 2, triggerCharacter: ' ' };
    expect(await file.ask('completion', { position: file.at('resolve |'), context })).toEqual({ isIncomplete: true, items: [] });
    expect(await file.ask('completion', { position: file.at('  A |'), context })).toHaveProperty('items.0');
  });
});
