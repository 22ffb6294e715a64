import { discordOf } from './discord';
import { markdownOf } from './markdown';
import { svgOf } from './svg';

export { gridHtml } from './grid-html';
export { gridMarkdown } from './grid-markdown';
export { gridSvg } from './grid-svg';
export { linkFragment } from './link';
export { sharedPage } from './page';
export { previewHtml, previewPanel } from './preview';

/** The forms in which scenarios can be passed on. */
export const STORY_FORMS = { markdown: markdownOf, discord: discordOf, svg: svgOf } as const;
