import { describe, expect, it } from 'vitest';
import { JESTER, MAGIC, MAGIC_CARDS } from '../lsp/fixtures';
import { check, serviceOver } from './memory';

describe('exploring a file', () => {
  it.each([`game yugioh edison\nrule first-turn-draw: off\n${JESTER}`, MAGIC_CARDS])(
    'gives a file that passes on its own',
    async (main) => {
      const { text, found } = await serviceOver({ main }).service.explore('main');
      const { scenarios, diagnostics } = await check(text);
      expect(found).toBeGreaterThan(1);
      expect(scenarios.map(({ verdict }) => verdict)).toEqual(Array(found).fill('passed'));
      expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(text.split(/\n+card /)[0]).toBe(main.split(/\n+card /)[0]);
    },
  );

  it('says when there is nothing to look for, or no such card', async () => {
    const { service } = serviceOver({ main: MAGIC_CARDS });
    expect(await service.explore('main', { card: 'moss warden' })).toMatchObject({
      found: 0,
      notes: [expect.stringContaining('Moss Warden')],
    });
    await expect(service.explore('main', { card: 'Ember Drat' })).rejects.toThrow(/Ember Dart/);
  });
});

describe('running a file', () => {
  it("replaces the file's profile but not a scenario's own", async () => {
    const { service } = serviceOver({ main: `${MAGIC}scenario Own\n  game magic\n` });
    expect((await service.trees('main', { profile: '2012' })).map(({ profile }) => profile)).toEqual(['2012', 'today']);
    await expect(service.trees('main', { profile: 'ocg' })).rejects.toThrow(/today, 2012 or commander/);
    await expect(service.trees('main', { title: 'saved' })).rejects.toThrow(/Saved in response/);
  });
});
