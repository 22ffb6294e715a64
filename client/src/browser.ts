// The extension in VS Code for the Web: the same server, in a worker.
import * as vscode from 'vscode';
import { BrowserMessageReader, BrowserMessageWriter, LanguageClient, type MessageTransports } from 'vscode-languageclient/browser';
import { launch } from '../../server/src/lsp/protocol';
import { start, type Views } from './extension';

export { deactivate } from './extension';

declare const Worker: new (script: string) => ReturnType<Parameters<typeof launch>[0]>;

export function activate(context: vscode.ExtensionContext): Views {
  const script = vscode.Uri.joinPath(context.extensionUri, 'dist/web/worker.js').toString(true);
  let workers: ReturnType<typeof launch> | undefined;
  context.subscriptions.push({ dispose: () => workers?.stop() });
  const connect = async (): Promise<MessageTransports> => {
    workers?.stop();
    workers = launch(() => new Worker(script));
    return { reader: new BrowserMessageReader(workers.port), writer: new BrowserMessageWriter(workers.port) };
  };
  return start(context, (options) => new LanguageClient('fizzle', 'Fizzle', connect, options), context.globalStorageUri);
}
