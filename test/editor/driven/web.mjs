const sheet = (toughness) => `Name,Mana Cost,Type,Text,Power,Toughness\nReed Heron,1U,Creature — Bird,Flying,1,${toughness}\n`;
const PLAYS = `game magic
use "birds.csv"

scenario Saved by a blink
  B battlefield: [Reed Heron]
  A casts [Stock Burn] targeting [Reed Heron]
  B responds with [Stock Blink] targeting [Reed Heron]
  expect [Reed Heron] is 1/2
`;

export const web = {
  async 'the extension plays a file that uses another, and follows changes to that'(window) {
    const { page } = window;
    window.write('birds.csv', sheet(2));
    await window.open('plays.fizzle', PLAYS, 'B responds');
    await window.lens('passed').waitFor();
    await window.command('Developer: Show Running Extensions');
    await page.locator('.runtime-extensions-editor .extension', { hasText: 'Fizzle' }).filter({ hasText: 'web worker' }).waitFor();
    await window.command('View: Close Editor');
    await window.command('Fizzle: Show the Stack');
    await window.row(/Stock Burn.*fizzled/).waitFor();
    await window.row('Reed Heron').first().waitFor();
    await window.picture('web');
    window.write('birds.csv', sheet(3));
    await window.lens('failed').waitFor();
  },
};
