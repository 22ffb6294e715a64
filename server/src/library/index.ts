// The library on Node's disk and network. `portable.ts` is the same for any `Files`.
import type { GameId } from '../core/card';
import * as config from './config';
import * as downloads from './download';
import * as files from './files';
import { hostOver, type LibraryHost } from './host';
import * as imports from './import';
import type { Library } from './library';
import { nodeFiles } from './node/files';
import { nodeNetwork } from './node/network';
import * as open from './open';
import { officialName } from './services';

export { LibraryError } from './errors';
export { leftOut } from './library';
export { nodeFiles } from './node/files';
export { nodeNetwork, type ProxySettings } from './node/network';
export { writeAtomic } from './node/write';
export { SERVICES } from './services';

export const nodeHost = (extraLibraries?: readonly string[]): LibraryHost => hostOver(nodeFiles, extraLibraries);
export const configFiles = (path: string): string[] => config.configFiles(nodeFiles, path);
export const officialPath = (game: GameId): string => nodeFiles.join(nodeFiles.storage, officialName(game));
export const readText = (path: string): Promise<string> => files.readText(nodeFiles, path);
export const isDatabase = (path: string): Promise<boolean> => open.isDatabase(nodeFiles, path);
export const openDatabase = (path: string): Promise<Library> => open.openDatabase(nodeFiles, path);
export const importDatabase = (path: string): Promise<imports.Imported> => imports.importDatabase(nodeFiles, path);
export const download = (game: GameId, options?: downloads.DownloadOptions): Promise<{ summary: string }> =>
  downloads.download(nodeFiles, game, { network: nodeNetwork(), ...options });
