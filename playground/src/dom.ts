import { icon, type IconName } from './icons';

export type Child = Node | string | false | null | undefined;
type Attributes = Readonly<Record<string, string | boolean | undefined>>;

export const present = (children: readonly Child[]): (Node | string)[] => children.flatMap((child) => child || []);

/** Strings become text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes || undefined } : attributes))
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : value);
  element.append(...present(children));
  return element;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Work that fails is reported by the page's handler of unhandled rejections. */
export function button(attributes: Attributes & { readonly icon?: IconName }, act: () => unknown, ...children: Child[]): HTMLButtonElement {
  const { icon: name, ...rest } = attributes;
  const element = el('button', { type: 'button', ...rest }, name && icon(name), ...children);
  element.addEventListener('click', async () => act());
  return element;
}

/** A button that is nothing but its icon. */
export function iconButton(name: IconName, label: string, act: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  return button({ 'class': 'bare', 'icon': name, 'aria-label': label, 'title': label, ...attributes }, act);
}

/** Replaces what is in an element. The focus stays on whatever has the same `data-key`. */
export function fill(parent: HTMLElement, ...children: Child[]): void {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && parent.contains(focused) ? focused.dataset.key : undefined;
  parent.replaceChildren(...present(children));
  if (key !== undefined) parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export const counted = (count: number, thing: string): string => `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;

/** What a view says when it has nothing to show, and the way on. */
export function emptyState(headline: string, advice: string, ...buttons: Child[]): HTMLElement {
  return el('div', 'empty', el('h2', {}, headline), el('p', {}, advice), el('div', 'buttons', ...buttons));
}
