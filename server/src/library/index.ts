export { officialPath } from './cache';
export { configFiles } from './config';
export { download } from './download';
export { LibraryError } from './errors';
export { readText, writeAtomic } from './files';
export { nodeHost } from './host';
export { importDatabase, leftOut } from './import';
export { isDatabase, openDatabase } from './open';
