// The first page for a webview or the playground. It has no script: the host answers its buttons.
import { counted } from '../../core/text';
import { escapeMarkup, type Panel } from '../export/markup';
import type { Listed, Overview } from './types';
import { gainOf, HEADINGS, headlineOf, NO_RISKS, stateOf } from './words';

const CARDS_SHOWN = 12;

const STYLE = `
.overview { --faint: var(--vscode-descriptionForeground, #555); --good: var(--vscode-charts-green, #1a7f37);
  --open: var(--vscode-charts-purple, #6639ba); max-width: 760px; margin-bottom: 28px; line-height: 1.5; overflow-wrap: break-word; }
.overview h2 { margin: 0; font-size: 1.6em; } .overview h3 { margin: 24px 0 4px; font-size: 1.1em; } .overview p { margin: 2px 0; }
.overview svg { display: block; width: 100%; height: 8px; margin: 8px 0; border-radius: 4px; background: #8884; fill: var(--good); }
.overview ul, .overview ol { margin: 0; padding: 0; list-style: none; }
.overview li { margin: 10px 0; padding-left: 10px; border-left: 3px solid var(--vscode-charts-yellow, #bf8700); }
.overview li.good { border-color: var(--good); } .overview li.open { border-color: var(--open); }
.overview .faint { color: var(--faint); } .overview summary { color: var(--faint); cursor: pointer; }
.overview button { min-height: 24px; margin-right: 12px; padding: 0; border: 0; background: none; font: inherit; text-align: left; cursor: pointer;
  color: var(--vscode-textLink-foreground, #0969da); }
.overview button:hover { text-decoration: underline; }
.overview :is(button, summary):focus-visible { outline: 2px solid var(--vscode-focusBorder, #0969da); }
`;

const link = ({ name, line }: Listed): string => `<button type="button" data-line="${line}">${escapeMarkup(name)}</button>`;

function links(cards: readonly Listed[]): string {
  const rest = cards.slice(CARDS_SHOWN);
  const more = rest.length > 0 ? `<details><summary>${rest.length} more</summary>${rest.map(link).join(' ')}</details>` : '';
  return `<p>${cards.slice(0, CARDS_SHOWN).map(link).join(' ')}</p>${more}`;
}

/** A `button` with `data-line` asks to go to that line. */
export function overviewHtml(overview: Overview): Panel {
  const share = Math.floor((100 * overview.playable) / overview.cards);
  const risks = overview.risks.map(
    ({ title, explanation, cards }) =>
      `<li><p><b>${escapeMarkup(title)}</b> · ${counted(cards.length, 'card')}</p><p class="faint">${escapeMarkup(explanation)}</p>${links(cards)}</li>`,
  );
  const mechanics = overview.mechanics.map(
    (mechanic) =>
      `<li class="${mechanic.unread === undefined ? 'good' : 'open'}">${link(mechanic)}` +
      `<span class="faint">${mechanic.kind} on ${counted(mechanic.cards, 'card')} ·</span> ${escapeMarkup(stateOf(mechanic))}</li>`,
  );
  const steps = overview.steps.map(
    (step) => `<li class="open"><p>${escapeMarkup(step.advice)} <span class="faint">${gainOf(step)}.</span></p>${links(step.frees)}</li>`,
  );
  const body = [
    `<section class="overview"><h2>${share}% of this set plays</h2>`,
    `<svg aria-hidden="true"><rect width="${share}%" height="100%"/></svg><p>${headlineOf(overview)}</p>`,
    `<h3>${HEADINGS.risks}</h3>${risks.length > 0 ? `<ul>${risks.join('')}</ul>` : `<p class="faint">${NO_RISKS}</p>`}`,
    mechanics.length > 0 ? `<h3>${HEADINGS.mechanics}</h3><ul>${mechanics.join('')}</ul>` : '',
    steps.length > 0 ? `<h3>${HEADINGS.steps}</h3><ol>${steps.join('')}</ol>` : '',
    '</section>',
  ];
  return { body: body.join(''), style: STYLE };
}
