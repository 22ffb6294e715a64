import type { TextRange } from '../types';

export interface Completion {
  readonly kind: 'card' | 'play' | 'word' | 'value' | 'wording' | 'snippet';
  readonly label: string;
  /** It replaces `range`. A snippet's is in the editors' snippet syntax. */
  readonly text: string;
  readonly range: TextRange;
  /** What to match the typing against, where that is not `text`. */
  readonly filter?: string;
  readonly detail?: string;
  readonly markdown?: string;
}

export interface Completions {
  /** Best first. */
  readonly items: readonly Completion[];
  /** More typing may bring others. */
  readonly incomplete: boolean;
}
