import * as vscode from 'vscode';
import type { FileLine } from '../../../server/src/lsp/protocol';
import { type Cursor, goTo } from '../cursor';
import { cancellable } from '../progress';
import type { Server } from '../server';
import { type Pressed, SidePanel } from './panel';

/** The first page of the set in a file. */
export class OverviewView {
  readonly page: SidePanel;
  private uri?: string;

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
    cursor: Cursor,
  ) {
    this.page = new SidePanel(context, cursor, 'fizzle.overview', { press: (button) => this.press(button) });
    context.subscriptions.push(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && document.uri.toString() === this.uri)
          this.page.warn('The file has changed. Press “Sum Up Again”.');
      }),
    );
  }

  async show({ uri }: Pick<FileLine, 'uri'>): Promise<void> {
    const panel = await cancellable('Reading the set', (token) => this.server.request('fizzle/overview', { uri }, token));
    if (!panel) return;
    this.uri = uri;
    this.page.show(`Set: ${vscode.Uri.parse(uri).path.split('/').at(-1)}`, panel, { again: 'Sum Up Again' });
  }

  private async press({ line }: Pressed): Promise<void> {
    const { uri } = this;
    if (uri) await (line === undefined ? this.show({ uri }) : goTo({ uri, line: Number(line) }));
  }
}
