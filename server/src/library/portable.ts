// The library without Node: everything here reaches files through `Files`, and runs in a browser too.
export { configFiles } from './config';
export { download, type DownloadOptions } from './download';
export { LibraryError } from './errors';
export type { Entry, Files } from './files';
export { hostOver } from './host';
export { importDatabase } from './import';
export { CARD_FILE_NAME } from './open';
export type { Network } from './request';
export { officialPath, olderPath } from './services';
