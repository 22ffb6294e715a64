import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/tools.mjs';
import { eventually } from './window.mjs';

const COMBO = readFileSync(join(root, 'examples/5-where-it-breaks.fizzle'), 'utf8');
const SET = `game yugioh

card [Reef Lamp]
  Level 2 WATER Aqua Effect Monster
  ATK 500 / DEF 500
  When this card is sent to the GY: You can draw 1 card.

card [Reef Riddle]
  Normal Spell
  Befuddle the nearest owl.
`;

export const panels = {
  async 'the grid marks the choke points, shows a try in the Stack view, keeps it, and says when it is out of date'(window) {
    const { page } = window;
    await window.open('combo.fizzle', COMBO, 'scenario The main line');
    await window.lens('Where Can This Be Stopped?').click();
    const stops = await window.inWebview('td.bad button');
    await stops.first().click();
    await window.row(/The main line: Stock/).waitFor();
    await window.row(/expect illegal/).waitFor();
    await window.picture('grid-light');
    if (process.env.FIZZLE_TEST_PICTURES) {
      await window.command('Preferences: Toggle between Light/Dark Themes');
      await page.waitForTimeout(1500);
      await window.picture('grid-dark');
      await window.command('Preferences: Toggle between Light/Dark Themes');
    }

    await (await window.inWebview('button[data-act="markdown"]')).click();
    await eventually(async () => assert.match(await window.clipboard(), /\| After \|.*Stock/));
    await (await window.inWebview('button[data-act="keep"]')).first().click();
    await window.row(/The main line: Stock.*passed/).waitFor();
    await window.picture('grid-kept');
    // The kept scenario can show as passed before the cursor has gone to it.
    await page.locator('.editor-instance .monaco-editor.focused').waitFor();
    await page.keyboard.press('Control+Home');
    await window.type('# edited\n');
    await window.inWebview('#notice:has-text("has changed")');
  },

  async 'the first page of a set leads to its cards'(window) {
    await window.open('set.fizzle', SET);
    await window.command('Fizzle: Sum Up This Set');
    await window.inWebview('h2:has-text("50% of this set plays")');
    await (await window.inWebview('button:has-text("Reef Riddle")')).click();
    await window.page.locator('.statusbar', { hasText: 'Ln 8, Col 1' }).waitFor();
    await window.picture('overview');
  },
};
