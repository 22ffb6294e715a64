// The server's way to the visitor's files.
import { toBase64 } from '@exodus/bytes/base64.js';
import type { ClientRequests } from '../../server/src/lsp/protocol';
import { type Files, nameOf, ROOT } from './files';

type Handlers = { [Name in keyof ClientRequests]: (params: ClientRequests[Name]['params']) => Promise<ClientRequests[Name]['result']> };

export function fileRequests(files: Files): Handlers {
  const blobAt = (uri: string): Blob | undefined => {
    const kept = uri.startsWith(ROOT) ? files.get(nameOf(uri)) : undefined;
    return kept && new Blob([kept.content]);
  };
  return {
    'fizzle/stat': async ({ uri }) => {
      const blob = blobAt(uri);
      return blob ? { kind: 'file', size: blob.size } : null;
    },
    'fizzle/readFolder': async ({ uri }) => (uri === ROOT ? files.list().map(([name]) => ({ name, kind: 'file' })) : []),
    'fizzle/readFile': async ({ uri }) => {
      const blob = blobAt(uri);
      if (!blob) throw new Error('there is no such file.');
      return toBase64(new Uint8Array(await blob.arrayBuffer()));
    },
    'fizzle/writeFile': async ({ uri, text }) => {
      await files.write(nameOf(uri), new Blob([text]));
      return null;
    },
  };
}
