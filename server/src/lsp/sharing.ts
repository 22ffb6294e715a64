// The requests that carry cards and rulings into Fizzle and out of it.
import { Declined } from '../service';
import { gridHtml, gridMarkdown, gridSvg, previewHtml, previewPanel, STORY_FORMS } from '../service/export';
import { pastedCards } from '../service/paste';
import type { SharingRequests } from './protocol';
import type { Session } from './session';

type Handlers = { [Name in keyof SharingRequests]: (params: SharingRequests[Name]['params']) => Promise<SharingRequests[Name]['result']> };

export function sharingHandlers(session: Session): Handlers {
  const { service } = session;
  return {
    'fizzle/preview': async ({ uri, line, character }) => {
      const card = await service.preview(session.fileOf(uri), { line, character });
      return card ? { name: card.name, html: previewHtml(card), panel: previewPanel(card), card } : null;
    },
    'fizzle/export': async ({ uri, line, format }) => {
      const stories = await service.stories(session.fileOf(uri), { line });
      if (stories.length > 0) return STORY_FORMS[format](stories);
      throw new Declined(line === undefined ? 'This file has no scenarios yet.' : 'Put the cursor in a scenario first.');
    },
    'fizzle/share': ({ uri }) => service.selfContained(session.fileOf(uri)),
    'fizzle/gridHtml': async ({ grids }) => gridHtml(grids),
    'fizzle/exportGrid': async ({ grids, format }) => (format === 'svg' ? gridSvg(grids) : gridMarkdown(grids)),
    'fizzle/pasted': async ({ text, game }) => pastedCards(text, game),
  };
}
