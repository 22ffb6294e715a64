export { type Library, LibraryError } from './library';
