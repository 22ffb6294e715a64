import type { Desk } from './desk';
import type { Editor } from './editor/editor';
import type { Files } from './files';
import type { Server } from './server';
import type { Tabs } from './views/tabs';

/** What the views and dialogs work with. */
export interface Page {
  readonly server: Server;
  readonly files: Files;
  readonly editor: Editor;
  readonly desk: Desk;
  readonly tabs: Tabs;
}
