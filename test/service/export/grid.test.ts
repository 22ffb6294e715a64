import { XMLValidator } from 'fast-xml-parser';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { gridHtml, gridMarkdown, gridSvg } from '../../../server/src/service/export';
import { MARKUP } from './fixtures';

const gridWith = (text = 'Reef Bell') => {
  const tried = (afterLine, result, more = {}) => ({
    card: text,
    afterLine,
    window: text,
    play: text,
    result,
    why: '',
    draft: '',
    ...more,
  });
  return {
    title: text,
    line: 0,
    player: 'B',
    plays: [1, 2, 3].map((line) => ({ line, text: `${text} ${line}`, stoppedBy: line === 1 ? [text] : [] })),
    answers: [{ name: text }, { name: 'Late Trap', never: text }],
    tries: [tried(1, 'stops', { cause: 'negated', why: text }), tried(1, 'survives'), tried(2, 'survives')],
    notes: [text],
  };
};

test('a cell shows the try that stops the line, and an answer with no window is a remark', () => {
  expect(gridMarkdown([gridWith()])).toContain(
    [
      '**Where can “Reef Bell” be stopped?** B can stop this line at 1 of its 3 plays.',
      '',
      '| After | Reef Bell |',
      '| --- | --- |',
      '| Reef Bell 1 | ❌ stops: negated |',
      '| Reef Bell 2 | ✅ survives |',
      '| Reef Bell 3 |  |',
    ].join('\n'),
  );
  for (const text of [gridMarkdown([gridWith()]), gridSvg([gridWith()]), gridHtml([gridWith()]).body])
    expect(text).toContain('No window for Late Trap');
});

test('a line with a try in doubt is not called safe', () => {
  const grid = {
    ...gridWith(),
    plays: [{ line: 1, text: 'A passes', stoppedBy: [] }],
    tries: [{ ...gridWith().tries[1], result: 'unknown' }],
  };
  expect(gridMarkdown([grid])).toContain('No answer is known to stop this line. Fizzle cannot tell');
});

test('every try has a button that shows it and one that keeps it', () => {
  const { body } = gridHtml([gridWith(), gridWith()]);
  expect(new Set(body.match(/data-grid="\d" data-try="\d" data-act="\w+"/g)).size).toBe(2 * 3 * 2);
});

test.each(MARKUP)('%s stays text', (text) => {
  const tags = (markup: string) => new Set(markup.match(/(?<=<)[^\s/>]+/g));
  const rendered = (grid) => new MarkdownIt({ html: true, linkify: true }).render(gridMarkdown([grid]));
  expect(tags(gridHtml([gridWith(text)]).body)).toEqual(tags(gridHtml([gridWith()]).body));
  expect(tags(rendered(gridWith(text)))).toEqual(tags(rendered(gridWith())));
  expect(tags(gridSvg([gridWith(text)]))).toEqual(tags(gridSvg([gridWith()])));
  expect(XMLValidator.validate(gridSvg([gridWith(text)]))).toBe(true);
});
