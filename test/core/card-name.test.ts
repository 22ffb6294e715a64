import { expect, test } from 'vitest';
import { plainName } from '../../server/src/core/card-name';

test.each([
  'CW01 Reed Pilot',
  'UZ12b - Reed Pilot',
  '[MM03] Reed Pilot',
  'Reed Pilot_2',
  'Reed Pilot_ZZZ',
  'Reed Pilot (Anime)',
  'Reed Pilot (Pre-Errata)',
  'CW01 Reed Pilot (v2)',
])('%s is known as Reed Pilot', (name) => {
  expect(plainName(name)).toBe('Reed Pilot');
});

test.each(['M32 Reed Unit', 'Reed Drake LV10', 'CW01', 'Reed XX - The Sky (The Verdict)', '3K Reed Party'])(
  '%s is a name in full',
  (name) => {
    expect(plainName(name)).toBe(name);
  },
);
