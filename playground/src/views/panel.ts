import DOMPurify from 'dompurify';
import type { Panel } from '../../../server/src/lsp/protocol';
import { el } from '../dom';

/** Shows HTML that the server drew. Its style sheet reaches no further than it. */
export class PanelHost {
  readonly element = el('div', 'panel');
  private readonly root = this.element.attachShadow({ mode: 'open' });
  private readonly sheet = new CSSStyleSheet();
  private shown?: Panel;

  /** `act` is given the data attributes of a button that is pressed. */
  constructor(act?: (data: DOMStringMap) => unknown) {
    this.root.adoptedStyleSheets = [this.sheet];
    this.root.addEventListener('click', async ({ target }) => {
      const pressed = (target as Element).closest('button');
      if (pressed) await act?.(pressed.dataset);
    });
  }

  show(panel: Panel): HTMLElement {
    if (panel.style !== this.shown?.style) this.sheet.replaceSync(panel.style);
    if (panel.body !== this.shown?.body) this.root.replaceChildren(DOMPurify.sanitize(panel.body, { RETURN_DOM_FRAGMENT: true }) ?? '');
    this.shown = panel;
    return this.element;
  }
}
