// Files that only the editor can reach: all of them in a browser, and those of a virtual workspace anywhere.
import { URI, Utils } from 'vscode-uri';
import type { Volume } from './platform';
import type { ClientRequests } from './protocol';

export type AskClient = <Name extends keyof ClientRequests>(
  name: Name,
  params: ClientRequests[Name]['params'],
) => Promise<ClientRequests[Name]['result']>;

const CHUNK_CHARACTERS = 256 * 1024;

function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Editors spell one URI in many ways. */
export const canonical = (uri: string): string => URI.parse(uri).toString();

/** Each is known by its `canonical` URI. */
export function clientFiles(ask: AskClient, nextTurn: () => Promise<void>, storage: string | undefined): Volume {
  return {
    storage: storage && canonical(storage),
    folderOf(file) {
      const uri = URI.parse(file);
      const folder = Utils.dirname(uri);
      return uri.scheme === 'untitled' || folder.path === uri.path ? undefined : folder.toString();
    },
    join: (folder, path) => (folder === '' ? path : Utils.resolvePath(URI.parse(folder), path).toString()),
    stat: async (uri) => (await ask('fizzle/stat', { uri })) ?? undefined,
    list: (uri) => ask('fizzle/readFolder', { uri }).catch(() => []),
    async *read(uri) {
      const base64 = await ask('fizzle/readFile', { uri });
      for (let at = 0; at < base64.length; at += CHUNK_CHARACTERS) {
        if (at > 0) await nextTurn();
        yield bytesOf(base64.slice(at, at + CHUNK_CHARACTERS));
      }
    },
    write: async (uri, text) => void (await ask('fizzle/writeFile', { uri, text })),
  };
}
