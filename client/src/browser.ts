// The extension in VS Code for the Web: the same server, in a worker.
import * as vscode from 'vscode';
import { BrowserMessageReader, BrowserMessageWriter, LanguageClient, type MessageTransports } from 'vscode-languageclient/browser';
import { launch } from '../../server/src/lsp/protocol';
import { start, type Views } from './extension';

export { deactivate } from './extension';

declare const Worker: new (script: string) => ReturnType<Parameters<typeof launch>[0]>;

export function activate(context: vscode.ExtensionContext): Views {
  // Only some hosts serve an extension's files at an address from which a worker may start.
  const script = vscode.workspace.fs
    .readFile(vscode.Uri.joinPath(context.extensionUri, 'dist/web/worker.js'))
    .then((bytes) => URL.createObjectURL(new Blob([bytes], { type: 'text/javascript' })));
  let workers: ReturnType<typeof launch> | undefined;
  context.subscriptions.push({ dispose: () => workers?.stop() });
  const connect = async (): Promise<MessageTransports> => {
    const address = await script;
    workers?.stop();
    workers = launch(() => new Worker(address));
    return { reader: new BrowserMessageReader(workers.port), writer: new BrowserMessageWriter(workers.port) };
  };
  return start(context, (options) => new LanguageClient('fizzle', 'Fizzle', connect, options), context.globalStorageUri);
}
