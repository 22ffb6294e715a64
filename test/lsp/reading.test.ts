import { describe, expect, it } from 'vitest';
import type { CodeLens, InlayHint, SemanticTokens } from 'vscode-languageserver';
import { TOKEN_TYPES } from '../../server/src/lsp/protocol';
import { MAGIC, useEditor, YUGIOH } from './fixtures';

const editor = useEditor();
const WHOLE = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };

describe('hover', () => {
  it('shows the card behind a name or a label', async () => {
    const file = editor.open(MAGIC);
    expect(await file.hover('casts [Em|ber')).toMatch(/\*\*Ember Dart\*\* \{1\}\{R\}[^]*Instant[^]*Draw a card/);
    expect(await file.hover('targeting [war|den')).toMatch(/label[^]*Moss Warden[^]*2\/3/);
  });

  it('explains keywords and timing words, and says how the ability was read', async () => {
    expect(await editor.open(MAGIC).hover('hex|proof')).toMatch(/Hexproof.*702\.11/);
    expect(await editor.open(MAGIC).hover('deals 2 dam|age')).toMatch(/Spell ability[^]*Target: target creature[^]*Can fizzle/);
    expect(await editor.open(YUGIOH).hover('Wh|en this')).toMatch(
      /When[^]*---[^]*Optional Trigger Effect · Spell Speed 1[^]*Condition: When this card[^]*Can miss/,
    );
  });

  it("explains a designer's keyword, steps, named rules and the language's own words", async () => {
    const file = editor.open(`game magic
rule fizzle-is-countered: on
keyword Kindle N
  When this creature enters, it deals N damage to any target.
card [Spark Imp] {R}
  Creature — Imp
  Kindle 2
  1/1
scenario Words # resolve
  go to end step
  B responds with [resolve]
  expect illegal wrong-timing: A casts [Spark Imp]
`);
    expect(await file.hover('Kin|dle 2')).toMatch(/Kindle N[^]*deals N damage/);
    expect(await file.hover('end st|ep')).toMatch(/end step.*513/i);
    expect(await file.hover('is-coun|tered')).toContain('counts as countered');
    expect(await file.hover('responds wi|th')).toContain('before anything more resolves');
    expect(await file.hover('wrong-ti|ming')).toContain('wrong turn');
    expect(await file.hover('scen|ario')).toContain('Starts a scenario');
    expect(await file.hover('[reso|lve]')).toBeUndefined();
    expect(await file.hover('# reso|lve')).toBeUndefined();
  });

  it('keeps HTML, Markdown and command links as text', async () => {
    const text = '<img src=x> [run](command:quit) **loud** `code` https://example.invalid $(zap)';
    const file = editor.open(
      `game magic\nkeyword <i>Odd\n  ${text}\ncard [<b>Imp</b>]\n  Sorcery *_\n  Draw a card. ${text}\n  1. <i>Odd\n`,
    );
    for (const marked of ['<b>I|mp', 'Draw a ca|rd. <img', '1. <i>O|dd']) {
      const unescaped = (await file.hover(marked)).replace(/\\./g, '');
      expect(unescaped).not.toMatch(/[<[\]`$]|:\/\/|\*\*loud|^1\. /m);
    }
    expect(await file.hover('<b>I|mp')).toContain('\\[run\\](command:quit)');
  });
});

describe('annotations', () => {
  it('colours condition, cost, target and effect apart', async () => {
    const file = editor.open(
      'game yugioh\ncard [Tide Snare]\n  Normal Trap\n  When a monster declares an attack: Discard 1 card,\n  then target 1 monster on the field; destroy that target.\n',
    );
    const { data } = await file.ask<SemanticTokens>('semanticTokens/full');
    const seen = {};
    for (let index = 0, line = 0, character = 0; index < data.length; index += 5) {
      character = data[index] === 0 ? character + data[index + 1] : data[index + 1];
      line += data[index];
      seen[TOKEN_TYPES[data[index + 3]]] ??= file.under({
        start: { line, character },
        end: { line, character: character + data[index + 2] },
      });
    }
    expect(seen).toMatchObject({
      cardTiming: 'When',
      cardCondition: expect.stringContaining('declares an attack'),
      cardCost: expect.stringContaining('Discard 1 card'),
      cardTarget: expect.stringContaining('1 monster on the field'),
      cardEffect: expect.stringContaining('destroy'),
    });
    expect((await file.ask<SemanticTokens>('semanticTokens/range', { range: WHOLE })).data).toEqual(data);
  });

  it("hints at each play's place and outcome", async () => {
    const hints = await editor.open(MAGIC).ask<InlayHint[]>('inlayHint', { range: WHOLE });
    expect(hints.map(({ label }) => label)).toEqual(['#1 · fizzled', '#2 · resolved', '✓']);
    const file = editor.open(YUGIOH);
    expect(await file.ask('inlayHint', { range: WHOLE })).toMatchObject([
      { label: 'Pale Jester misses the timing', position: file.at('tributing [Pale Jester]|') },
    ]);
  });

  it('keeps hints out of the way of typing', async () => {
    const file = editor.open('game magic\nscenario S\n  expect A life 20 # why \n  B chains \n');
    expect(await file.ask('inlayHint', { range: WHOLE })).toMatchObject([{ label: '✓', position: file.at('why |') }]);
  });

  it('puts a verdict over each scenario', async () => {
    const file = editor.open(`${MAGIC}\nscenario Wrong\n  expect A life 3\n`);
    const lenses = (await file.ask<CodeLens[]>('codeLens')).filter(({ command }) => command.command === 'fizzle.showStack');
    expect(lenses.map(({ command }) => command.title)).toEqual(['✓ passed', '✗ failed']);
    expect(lenses[1].command.arguments).toEqual([{ uri: file.uri, line: file.at('scenario Wrong').line }]);
  });
});
