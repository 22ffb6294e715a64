import type { Page } from '../page';
import { latest, type Loader } from '../signal';
import type { Tab } from './tabs';

/** Long enough to skip the lines passed while an arrow key is held, short enough to feel immediate. */
const SETTLE_MS = 60;

/** Keeps a view up to date with the cursor and the results while it is in sight. Returns what refreshes it at other times. */
export function follow({ server, editor, tabs }: Page, tab: Tab, load: Loader): () => void {
  const refresh = latest(async () => (tabs.current === tab ? load() : undefined), SETTLE_MS);
  for (const signal of [editor.moved, editor.opened, tabs.changed]) signal.on(refresh);
  server.on('fizzle/checked', refresh);
  return refresh;
}

/** Shows a line in the text, which on a phone means leaving the view. */
export function reveal({ editor, tabs }: Page, line: number): void {
  tabs.show('text');
  editor.goToLine(line);
  if (!tabs.narrow) editor.view.focus();
}
