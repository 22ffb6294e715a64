import { button, byId, el, iconButton } from './dom';
import { plainNames } from './files';
import { icon } from './icons';

const SHOWN_MS = 7_000;

interface Offer {
  readonly label: string;
  act(): unknown;
}

/** An open dialog makes the rest of the page inert, so it has a place of its own for notices. */
function post(tone: 'good' | 'bad', message: string, offer?: Offer): HTMLElement {
  const notice: HTMLElement = el(
    'div',
    'notice',
    icon(tone === 'good' ? 'passed' : 'warning', tone),
    el('p', {}, plainNames(message)),
    offer && button({}, () => (notice.remove(), offer.act()), offer.label),
    iconButton('close', 'Dismiss', () => notice.remove()),
  );
  (document.querySelector('dialog[open] .notices') ?? byId('notices')).replaceChildren(notice);
  return notice;
}

/** It goes by itself, unless it has a button. */
export function tell(message: string, offer?: Offer): void {
  const notice = post('good', message, offer);
  if (!offer) setTimeout(() => notice.remove(), SHOWN_MS + message.length * 30);
}

/** It stays until it is dismissed. */
export function warn(message: string, offer?: Offer): void {
  post('bad', message, offer);
}

/** The server's refusals are plain objects. */
export const messageOf = (error: unknown): string => String((error as Partial<Error> | undefined)?.message ?? error);
