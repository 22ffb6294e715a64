import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { WorkspaceEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { File } from './editor';
import { useEditor } from './fixtures';

const editor = useEditor();
const rename = (file: File, name: string, newName: string) =>
  file.ask<WorkspaceEdit>('rename', { position: file.at(`card [|${name}]`), newName });

/** `@` marks each place that names the card, and so must change. */
async function renames(name: string, newName: string, marked: string) {
  const file = editor.open(marked.replaceAll('@', name));
  editor.apply(await rename(file, name, newName));
  expect(file.text).toBe(marked.replaceAll('@', newName));
}

describe('in Magic text', () => {
  const magic = (own: string, other = 'Draw a card.') =>
    `game magic\ncard [@] {G}\n  Creature — Ox\n  ${own}\n  1/1\ncard [Other] {G}\n  Sorcery\n  ${other}\n`;

  it.each([
    ['First Strike', 'First strike', 'Target creature gains First Strike until end of turn.'],
    ['Flying', 'Flying\n  When @ dies, target creature gains flying until end of turn.', 'Flying creatures get +1/+1 until end of turn.'],
    ['Elf Warrior', 'When @ dies, create a 1/1 green Elf Warrior creature token.', 'Create a 1/1 green Elf Warrior creature token.'],
    ['Goblin', 'When @ dies, create a 1/1 red Goblin creature token.', 'Destroy target Goblin.'],
    ['Extra Turn', 'When @ dies, take an extra turn after this one.', 'Take an extra turn after this one.'],
    ['Exile', '{T}: Exile target creature. @ deals 1 damage to you.', 'Exile target creature named @.'],
  ])('leaves the rules wording %s', (name, own, other) => renames(name, 'Quiet Yak', magic(own, other)));

  it('changes a name after "named", but not a longer one', () =>
    renames('Way to Moss', 'Quiet Yak', magic('Reach', 'Destroy all creatures named @. Tap all creatures named Way to Moss, Reborn.')));

  it('leaves a name that ends another', () =>
    renames('Mossback', 'Quiet Yak', magic('{T}: If you control a creature named Herder of Mossback, @ deals 1 damage to you.')));

  it('changes a name in unread text and in a reminder', () =>
    renames('Moss Ox', 'Quiet Yak', magic('Whenever @ yodels, frobnicate. (@ is loud.)', 'Serenade @ and the Great Moss Ox.')));

  it('says where it cannot tell', async () => {
    await renames('Goblin', 'Quiet Yak', magic('Reach', 'Serenade each Goblin.'));
    expect(editor.messages.at(-1)).toMatch(/could not tell whether “Goblin” means this card in the text of Other/);
  });

  it('gives a legend its new short name', async () => {
    const file = editor.open('game magic\ncard [Ysa of the Reeds]\n  Legendary Creature — Elf\n  When Ysa dies, draw a card.\n  1/1\n');
    editor.apply(await rename(file, 'Ysa of the Reeds', 'Orla the Meek'));
    expect(file.text).toContain('When Orla dies');
  });
});

describe('in Yu-Gi-Oh! text', () => {
  const yugioh = (text: string) => `game yugioh\ncard [@]\n  Normal Spell\n  ${text}\ncard [Other]\n  Normal Spell\n  ${text}\n`;

  it.each([
    'Add 1 "Gloomtide" monster from your Deck to your hand. You can only activate 1 "@" per turn.',
    'Add 1 "Gloomtide" Quick-Play Spell from your Deck to your hand, except "@".',
    'Destroy 1 non-"Gloomtide" monster and 1 “@”.',
    'Send 1 "Gloomtide" or "Reef" card from your Deck to the GY, then add 1 "@" or 1 "Reef" monster from your GY to your hand.',
    '(This card is always treated as a "Gloomtide" card.)\n  Add 1 card that mentions "@" from your Deck to your hand.',
    'If a "Gloomtide" monster\'s effect is activated: Add 1 "@" from your Deck to your hand.',
    'Send 2 "Gloomtide" cards and 1 "@" from your Deck to the GY.',
    'Yodel at 1 card with "Gloomtide" in its name, 1 "Gloomtide" Tuner and 1 "@".',
  ])('leaves the archetype in: %s', (text) => renames('Gloomtide', 'Dawn Bell', yugioh(text)));

  it('changes a plural', () =>
    renames('Reed', 'Bell', 'game yugioh\ncard [@]\n  Normal Spell\n  Add 2 "@s" from your Deck to your hand.\n'));
});

describe('in other files', () => {
  const cards = (name: string) => `game magic\ncard [${name}] {G}\n  Creature — Ox\n  1/1\n`;
  const play = (path: string, name: string) => `game magic\nuse "${path}"\nscenario S\n  A casts [${name}]\n`;
  const after = (name: string, { changes = {} }: WorkspaceEdit) =>
    TextDocument.applyEdits(
      TextDocument.create('', '', 0, readFileSync(join(editor.folder, name), 'utf8')),
      changes[editor.uri(name)] ?? [],
    );

  it('reaches closed Markdown files', async () => {
    const notes = (name: string) => `About Tan Ox:\n\n\`\`\`fizzle\n${play('tan.fizzle', name)}\`\`\`\n`;
    editor.write('notes.md', notes('Tan Ox'));
    const edit = await rename(editor.open(cards('Tan Ox'), 'tan.fizzle'), 'Tan Ox', 'Dun Ox');
    expect(after('notes.md', edit)).toBe(notes('Dun Ox'));
  });

  it('follows links, and edits each file once', async () => {
    const link = (from: string, to: string) => symlinkSync(join(editor.folder, to), join(editor.folder, from));
    editor.write('red.fizzle', cards('Red Ox'));
    editor.write('.elsewhere/plays.fizzle', play('red.fizzle', 'Red Ox'));
    editor.write('by-alias.fizzle', play('alias.fizzle', 'Red Ox'));
    link('linked.fizzle', '.elsewhere/plays.fizzle');
    link('alias.fizzle', 'red.fizzle');
    link('loop', '.');
    const edit = await rename(editor.open(cards('Red Ox'), 'red.fizzle'), 'Red Ox', 'Roan Ox');
    expect(Object.keys(edit.changes!).sort()).toEqual(['by-alias.fizzle', 'linked.fizzle', 'red.fizzle'].map((name) => editor.uri(name)));
    expect(after('red.fizzle', edit)).toBe(cards('Roan Ox'));
    expect(after('linked.fizzle', edit)).toBe(play('red.fizzle', 'Roan Ox'));
  });

  it('reaches the text of a file that this one uses', async () => {
    const helper = (name: string) => `game magic\ncard [Ox Call] {G}\n  Sorcery\n  Untap all creatures named ${name}.\n`;
    editor.write('helper.fizzle', helper('Old Ox'));
    const edit = await rename(editor.open(`${cards('Old Ox')}use "helper.fizzle"\n`), 'Old Ox', 'New Ox');
    expect(after('helper.fizzle', edit)).toBe(helper('New Ox'));
  });

  it('refuses a name that a dependent file or a stock card has', async () => {
    editor.write('owner.fizzle', `${cards('Shy Yak')}use "shy.fizzle"\n`);
    editor.write('labels.fizzle', 'game magic\nuse "shy.fizzle"\nscenario S\n  A hand: [Shy Ox] (as pet)\n');
    editor.write('stranger.fizzle', cards('Far Yak'));
    const file = editor.open(cards('Shy Ox'), 'shy.fizzle');
    await expect(rename(file, 'Shy Ox', 'shy yak')).rejects.toThrow(/already a card named shy yak, in owner\.fizzle/);
    await expect(rename(file, 'Shy Ox', 'Pet')).rejects.toThrow(/already a label Pet, in labels\.fizzle/);
    await expect(rename(file, 'Shy Ox', 'Forest')).rejects.toThrow(/stock cards/);
    for (const free of ['Far Yak', 'SHY OX']) expect((await rename(file, 'Shy Ox', free)).changes).toHaveProperty([file.uri]);
  });
});
