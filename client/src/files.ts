// Gives the server the files that only VS Code can reach: those of a virtual workspace, and in a browser all of them.
import { toBase64 } from '@exodus/bytes/base64.js';
import * as vscode from 'vscode';
import type { ClientRequests, EntryKind } from '../../server/src/lsp/protocol';

type Handlers = { [Name in keyof ClientRequests]: (params: ClientRequests[Name]['params']) => Promise<ClientRequests[Name]['result']> };

const { fs } = vscode.workspace;

function kindOf(type: vscode.FileType): EntryKind {
  if (type & vscode.FileType.File) return 'file';
  return type & vscode.FileType.Directory ? 'folder' : 'other';
}

export const FILE_REQUESTS: Handlers = {
  'fizzle/stat': async ({ uri }) =>
    fs.stat(vscode.Uri.parse(uri)).then(
      ({ type, size }) => ({ kind: kindOf(type), size }),
      () => null,
    ),
  'fizzle/readFolder': async ({ uri }) =>
    (await fs.readDirectory(vscode.Uri.parse(uri))).map(([name, type]) => ({ name, kind: kindOf(type) })),
  'fizzle/readFile': async ({ uri }) => toBase64(new Uint8Array(await fs.readFile(vscode.Uri.parse(uri)))),
  'fizzle/writeFile': async ({ uri, text }) => {
    await fs.writeFile(vscode.Uri.parse(uri), new TextEncoder().encode(text));
    return null;
  },
};
