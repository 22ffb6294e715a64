// The extension where there is Node: in desktop VS Code, and on a remote machine.
import type * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { start, type Views } from './extension';

export { deactivate } from './extension';

export function activate(context: vscode.ExtensionContext): Views {
  const server = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc };
  return start(context, (options) => new LanguageClient('fizzle', 'Fizzle', server, options));
}
