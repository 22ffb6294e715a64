// What differs between the server in Node and in a browser.
import type { Connection, ConnectionOptions, MessageReader, MessageWriter } from 'vscode-languageserver';
import type { Files, Network } from '../library/portable';
import type { FolderEntry, ProxySettings } from './protocol';

/** Files that can be searched for, besides being read. */
export interface Volume extends Files {
  /** Links are followed. A folder that cannot be read is empty. */
  list(folder: string): Promise<readonly FolderEntry[]>;
}

/** The server's own disk, whose files are known by their paths. */
export interface Disk extends Volume {
  /** The URI of the folder that holds the manual. */
  readonly docs: string;
  holds(file: string): boolean;
  pathOf(uri: string): string;
  uriOf(path: string): string;
  /** The same for every link to a file. */
  realPath(path: string): string;
  /** Returns what stops the watch. */
  watch(path: string, onChange: () => void): () => void;
}

/** Another thread, on which a server is listening. */
export interface Thread {
  readonly reader: MessageReader;
  readonly writer: MessageWriter;
  stop(): void;
}

export interface Platform {
  /** Starts the player. The player itself has no such thing. */
  readonly startPlayer?: () => Thread;
  readonly disk?: Disk;
  connect(options: ConnectionOptions): Connection;
  /** Lets waiting messages in. */
  nextTurn(): Promise<void>;
  /** Absent where the global `fetch` does as well. */
  network?(proxy?: ProxySettings): Network;
}
