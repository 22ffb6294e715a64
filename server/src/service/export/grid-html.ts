// The interruption grid for a webview or the playground. It has no script: the host answers its buttons.
import type { Interruption, InterruptionGrid } from '../interrupt-types';
import { columnsOf, KEY, remarksOf, RESULT_TONES, resultWords, summaryOf, tryIn } from './grid-cells';
import { escapeMarkup, type Panel } from './markup';
import { SIGNS } from './rows';

const STYLE = `
.grid { --line: var(--vscode-panel-border, #8885); --faint: var(--vscode-descriptionForeground, #555);
  --ground: var(--vscode-editor-background, #fff); margin-bottom: 28px; overflow-wrap: break-word; }
.grid .bad { --tone: var(--vscode-charts-red, #cf222e); } .grid .good { --tone: var(--vscode-charts-green, #1a7f37); }
.grid .unknown { --tone: var(--vscode-charts-purple, #6639ba); }
.grid h2 { margin: 0; font-size: 1.2em; } .grid h3 { margin: 20px 0 4px; font-size: 1em; } .grid p { margin: 4px 0 10px; }
.grid .remark { margin-top: 8px; color: var(--faint); font-size: .92em; }
.grid .scroll { position: relative; overflow-x: auto; width: fit-content; max-width: 100%; border: 1px solid var(--line); border-radius: 8px; }
.grid table { border-collapse: separate; border-spacing: 0; font-size: .92em; }
.grid th, .grid td { padding: 0; text-align: left; } .grid tbody tr > * { border-top: 1px solid var(--line); }
.grid td, .grid th + th { border-left: 1px solid var(--line); }
.grid thead th { min-width: 84px; padding: 6px 8px; vertical-align: bottom; font-weight: 600; }
.grid tr > :first-child { position: sticky; left: 0; min-width: 132px; max-width: 280px; background: var(--ground); }
.grid button { border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
.grid :is(button, summary, .scroll):focus-visible { outline: 2px solid var(--vscode-focusBorder, #0969da); outline-offset: -2px; }
.grid table button { box-sizing: border-box; width: 100%; min-height: 44px; padding: 6px 8px; }
.grid tbody th { font-weight: normal; } .grid tbody .choke { font-weight: 600; box-shadow: inset 3px 0 var(--tone); }
.grid td[class] { background: color-mix(in srgb, var(--tone) 13%, transparent); } .grid td.good { background: none; }
.grid td[class]:hover { background: color-mix(in srgb, var(--tone) 26%, transparent); }
.grid .result { white-space: nowrap; } .grid td.bad .result { font-weight: 600; } .grid small { display: block; font-size: .92em; }
.grid .sign { display: inline-block; width: 1.2em; color: var(--tone); font-weight: bold; }
.grid .sign::before { content: attr(data-sign) / ''; }
.grid .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.grid ul { margin: 0; padding: 0; list-style: none; }
.grid li { margin: 8px 0; padding: 2px 0 2px 10px; border-left: 3px solid var(--tone); } .grid li p { margin: 0; }
.grid li button { min-height: 28px; margin-right: 14px; padding: 0; color: var(--vscode-textLink-foreground, #0969da); }
.grid li button:hover { text-decoration: underline; } .grid summary { margin-top: 14px; padding: 4px 0; font-weight: 600; cursor: pointer; }
`;

const sign = ({ result }: Interruption): string => `<span class="sign" data-sign="${SIGNS[RESULT_TONES[result]]}"></span>`;

function gridOf(grid: InterruptionGrid, index: number): string {
  const button = (tried: Interruption, act: 'show' | 'keep', html: string): string =>
    `<button type="button" data-grid="${index}" data-try="${grid.tries.indexOf(tried)}" data-act="${act}" title="${escapeMarkup(`${tried.play}, ${tried.window}`)}">${html}</button>`;
  const cell = (tried: Interruption | undefined): string => {
    if (!tried) return '<td><span class="unseen">no window</span></td>';
    const words = `<span class="result">${sign(tried)}${tried.result}</span>${tried.cause ? ` <small>${tried.cause}</small>` : ''}`;
    return `<td class="${RESULT_TONES[tried.result]}">${button(tried, 'show', words)}</td>`;
  };
  const item = (tried: Interruption): string =>
    `<li class="${RESULT_TONES[tried.result]}"><p><b>${escapeMarkup(tried.play)}</b>, ${escapeMarkup(tried.window)}</p>` +
    `<p>${escapeMarkup(tried.why || resultWords(tried))}</p>` +
    `${button(tried, 'show', 'Show this play')}${button(tried, 'keep', 'Keep as a scenario')}</li>`;
  const list = (result: Interruption['result']): string =>
    grid.tries
      .filter((tried) => tried.result === result)
      .map(item)
      .join('');

  const columns = columnsOf(grid);
  const rows = grid.plays.map(
    ({ line, text, stoppedBy }) =>
      `<tr><th scope="row"${stoppedBy.length > 0 ? ' class="choke bad"' : ''}><button type="button" data-line="${line}">${escapeMarkup(text)}</button></th>` +
      `${columns.map((card) => cell(tryIn(grid, line, card))).join('')}</tr>`,
  );
  const head = ['After', ...columns].map((name) => `<th scope="col">${escapeMarkup(name)}</th>`).join('');
  const table = `<div class="scroll"><table aria-label="Plays against answers"><thead><tr>${head}</tr></thead><tbody>${rows.join('')}</tbody></table></div>`;
  const [stops, unknown, survives] = [list('stops'), list('unknown'), list('survives')];
  return [
    `<section class="grid"><h2>${escapeMarkup(grid.title || 'Scenario')}</h2><p>${summaryOf(grid)}</p>`,
    grid.tries.length > 0 ? `${table}<p class="remark">${KEY}</p>` : '',
    stops && `<h3>What stops it</h3><ul>${stops}</ul>`,
    unknown && `<h3>Where Fizzle cannot tell</h3><ul>${unknown}</ul>`,
    survives && `<details><summary>What it survives</summary><ul>${survives}</ul></details>`,
    ...remarksOf(grid).map((remark) => `<p class="remark">${escapeMarkup(remark)}</p>`),
    '</section>',
  ].join('');
}

/** A `button` with `data-grid`, `data-try` and `data-act` asks to `show` or `keep` that try. One with `data-line` is a play. */
export function gridHtml(grids: readonly InterruptionGrid[]): Panel {
  return { body: grids.map(gridOf).join(''), style: STYLE };
}
