// The views, one in sight at a time. On a phone the text is one of them, and on a desktop it stands beside them.
import { byId } from '../dom';
import { Signal } from '../signal';

const NAMES = ['text', 'stack', 'card', 'set', 'grid'] as const;
export type Tab = (typeof NAMES)[number];

/** The same width as in the style sheet. */
const NARROW = matchMedia('(max-width: 820px)');

export class Tabs {
  readonly changed = new Signal();
  current: Tab = 'stack';

  constructor() {
    for (const name of NAMES) byId(`tab-${name}`).addEventListener('click', () => this.show(name));
    byId('tabs').addEventListener('keydown', (event) => this.step(event));
    NARROW.addEventListener('change', () => this.show(this.current === 'text' ? 'stack' : this.current));
    this.show(this.current);
  }

  get narrow(): boolean {
    return NARROW.matches;
  }

  show(tab: Tab): void {
    if (tab === 'text' && !this.narrow) return;
    this.current = byId('main').dataset.tab = tab;
    for (const name of NAMES) {
      Object.assign(byId(`tab-${name}`), { ariaSelected: String(name === tab), tabIndex: name === tab ? 0 : -1 });
      byId(name).hidden = name !== tab && (name !== 'text' || this.narrow);
    }
    byId('text').role = this.narrow ? 'tabpanel' : null;
    this.changed.fire();
  }

  private step(event: KeyboardEvent): void {
    const names = NAMES.slice(this.narrow ? 0 : 1);
    const at = names.indexOf(this.current);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : names.at(index);
    if (!next) return;
    event.preventDefault();
    this.show(next);
    byId(`tab-${next}`).focus();
  }
}
