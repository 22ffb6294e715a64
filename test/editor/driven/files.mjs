import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/tools.mjs';

const template = (game) => readFileSync(join(root, `client/templates/${game}.fizzle`), 'utf8');

export const MAGIC = template('magic');
export const YUGIOH = template('yugioh');

export const TRIGGER = `${YUGIOH.slice(0, YUGIOH.indexOf('# Then list'))}scenario An optional trigger
  A field: [Pale Jester]
  A activates [Stock Quick Destroy] targeting [Pale Jester]
  resolve
  A activates [Pale Jester]
  expect A hand 1
`;
