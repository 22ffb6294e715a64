// A scenario's resolved stack, as nested rows.
import { type ScenarioInfo, type StackNode, verdictWords } from '../../../server/src/lsp/protocol';
import { button, el, fill, iconButton } from '../dom';
import { icon } from '../icons';
import { lookOf, VERDICTS } from './tones';

export const titleOf = ({ title }: { readonly title: string }): string => title || 'Untitled scenario';

export const verdictPill = (scenario: Pick<ScenarioInfo, 'verdict' | 'assumed'>): HTMLElement =>
  el('span', `pill ${VERDICTS[scenario.verdict].tone}`, verdictWords(scenario));

/** Draws trees, and remembers which rows the visitor has opened or closed. */
export class Rows {
  private readonly opened = new Map<string, boolean>();

  /** `choose` is told the line of a row that is picked. */
  constructor(private readonly choose: (line: number) => unknown) {}

  /** `key` tells one tree from another. */
  list(nodes: readonly StackNode[], key: string): HTMLElement {
    return el('ul', 'rows', ...nodes.map((node, index) => this.row(node, `${key}/${index}${node.kind}`)));
  }

  private row(node: StackNode, key: string): HTMLElement {
    const { kind, label, description, detail, line, children } = node;
    const { icon: name, tone } = lookOf(node);
    const item = el('li', `${tone} kind-${kind}`);
    const draw = (): void => {
      const open = children.length > 0 && (this.opened.get(key) ?? node.open === true);
      const toggle = (): void => (this.opened.set(key, !open), draw());
      const told = open && children.some((child) => child.detail === detail || child.label === detail);
      const reason = detail !== undefined && detail !== label && !told && tone !== 'good' && el('span', 'reason', detail);
      const words = el('span', {}, el('span', 'label', label), description && ' ', description && el('span', 'about', description), reason);
      const state = { 'aria-expanded': String(open), 'data-key': `${key} toggle` };
      const head =
        kind === 'steps'
          ? [button({ class: 'row', ...state }, toggle, icon('right'), words)]
          : [
              button({ 'class': 'row', 'data-key': key }, () => this.choose(line), icon(name, tone), words),
              children.length > 0 && iconButton('right', `Steps of ${label}`, toggle, state),
            ];
      fill(item, el('div', 'head', ...head), open && this.list(children, key));
    };
    draw();
    return item;
  }
}
