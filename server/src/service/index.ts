export { type CardLibrary, Declined, type Host, type Loaded, type Settings } from './host';
export { isWordingCode, Service, type Workspace } from './service';
export type * from './types';
