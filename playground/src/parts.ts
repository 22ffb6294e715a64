// What this page is made of: enough to start the server, and to write a shared page.
import { type PageCargo, unpacked } from '../../server/src/lsp/protocol';
import { byId } from './dom';

/** Taken before anything is drawn. The script stands last, so all of the page is there. */
export const template = `<!doctype html>\n${document.documentElement.outerHTML}`;

/** Null, unless this is a shared page. */
export const cargo = JSON.parse(byId('cargo').textContent) as PageCargo | null;

/** The address at which links open. A page on a disk has none, unless it was told one. */
export const address = cargo ? cargo.playground : location.origin + location.pathname;

async function fetchWorker(): Promise<string> {
  const reply = await fetch(document.body.dataset.worker ?? '').catch(() => undefined);
  if (!reply?.ok) throw new Error('Fizzle could not load its rules. Check that you are online, then reload the page.');
  return reply.text();
}

/** The language server's script. */
export const worker: Promise<string> = cargo ? unpacked(cargo.worker).then((text) => text ?? '') : fetchWorker();
