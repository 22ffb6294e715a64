// Which file is open, and the keeping of it. What was not made here never takes the place of something that was.
import { fileInLink, safeName, type SharedFile } from '../../server/src/lsp/protocol';
import type { Editor } from './editor/editor';
import { EXAMPLES } from './examples';
import { type Files, uriOf } from './files';
import { messageOf, warn } from './notices';
import { cargo } from './parts';
import type { Server } from './server';
import { Signal } from './signal';

/** An example or a shared file becomes the visitor's own when it is first changed. */
export type Origin = 'own' | 'example' | 'shared';

export class Desk {
  /** Another file is open, or the open one has a new name or origin. */
  readonly changed = new Signal();
  name = '';
  origin: Origin = 'example';

  constructor(
    private readonly files: Files,
    private readonly editor: Editor,
    server: Server,
  ) {
    editor.edited.on(() => this.keep());
    files.changed.on(({ name, elsewhere }) => {
      const content = files.get(name)?.content;
      if (name !== this.name || this.origin !== 'own') server.fileChanged(name);
      else if (elsewhere && typeof content === 'string') editor.follow(content);
    });
    addEventListener('hashchange', () => void this.openLink());
  }

  /** A link, else what this tab had open, else a shared page's file, else the latest work, else an example. */
  async start(): Promise<void> {
    if ((await this.openLink()) || this.open((history.state as { file?: string } | null)?.file ?? '')) return;
    if (cargo) this.visit(cargo, 'shared');
    else this.openLatest();
  }

  /** False if there is no such `.fizzle` file. */
  open(name: string): boolean {
    const text = this.files.get(name)?.content;
    if (typeof text !== 'string') return false;
    this.show({ name, text }, 'own');
    return true;
  }

  /** Shows a file without keeping it. */
  visit({ name, text }: SharedFile, origin: Exclude<Origin, 'own'>): void {
    this.show({ name: this.files.freeName(safeName(name)), text }, origin);
  }

  create({ name, text }: SharedFile): void {
    this.show({ name: this.files.freeName(safeName(name)), text }, 'own');
    this.keep();
  }

  keep(): void {
    if (this.origin !== 'own') {
      const { name, editor } = this;
      // Another tab may have taken the name since.
      if (this.files.get(name)) return queueMicrotask(() => this.create({ name, text: editor.text }));
      this.settle(name, 'own');
    }
    void this.files.write(this.name, this.editor.text);
  }

  async rename(name: string, wanted: string): Promise<void> {
    const content = this.files.get(name)?.content;
    if (content === undefined || safeName(wanted) === name) return;
    const free = this.files.freeName(safeName(wanted));
    await this.files.write(free, content);
    if (name === this.name) this.open(free);
    await this.files.remove(name);
  }

  remove(name: string): void {
    void this.files.remove(name);
    if (name === this.name) this.openLatest();
  }

  private openLatest(): void {
    if (!this.files.list().some(([name]) => this.open(name))) this.visit(EXAMPLES[0], 'example');
  }

  private async openLink(): Promise<boolean> {
    const { hash } = location;
    const file = await fileInLink(hash).catch((error: unknown) => warn(messageOf(error)));
    if (!file) return false;
    this.visit(file, 'shared');
    history.replaceState(null, '', hash);
    return true;
  }

  private show({ name, text }: SharedFile, origin: Origin): void {
    this.editor.open(uriOf(name), text);
    this.settle(name, origin);
  }

  /** The address loses a link's fragment, so that a reload opens the work and not the link again. */
  private settle(name: string, origin: Origin): void {
    [this.name, this.origin] = [name, origin];
    history.replaceState(origin === 'own' ? { file: name } : null, '', location.href.replace(/#.*/s, ''));
    this.changed.fire();
  }
}
