// The sentences that the first page has in every form.
import { counted } from '../../core/text';
import { quoted } from '../check/unread';
import type { Mechanic, Overview, Step } from './types';

export const HEADINGS = { risks: 'Timing risks', mechanics: 'Your mechanics', steps: 'What would free the most cards' } as const;

export const NO_RISKS = 'Fizzle found none in the wording.';

export function headlineOf({ cards, playable, corrected }: Overview): string {
  const share = `Fizzle can play ${playable === cards && cards > 1 ? 'all' : playable} of ${counted(cards, 'card')} in full.`;
  const loose = corrected > 0 ? ` It reads ${corrected} of them in more official words than they are written in.` : '';
  const rest = playable < cards ? ' The others still get a ruling wherever their unread words cannot matter.' : '';
  return share + loose + rest;
}

export const stateOf = ({ unread }: Mechanic): string =>
  unread === undefined ? 'plays' : `does not play: Fizzle does not understand ${quoted(unread)}`;

export const gainOf = ({ frees, helps }: Step): string =>
  `Frees ${counted(frees.length, 'card')}${helps > 0 ? `, and helps ${helps} more` : ''}`;
