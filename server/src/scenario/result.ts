import type { Card, Keyword } from '../core/card';
import type { GameEvent, Outcome } from '../core/event';
import type { Finding } from '../core/finding';
import type { Game, Match } from '../core/game';
import type { CardId } from '../core/move';
import type { CardWords } from '../core/place';
import type { ProfileName, RuleName } from '../core/profile';
import type { Scenario } from '../document';

/** What a scenario can see of its file. */
export interface Table {
  readonly game: Game;
  readonly profile: ProfileName;
  readonly overrides: Readonly<Partial<Record<RuleName, boolean>>>;
  readonly keywords: readonly Keyword[];
  /** Finds a card by the `nameKey` of either face. A result stays valid while each key that it asked for gives the same card. */
  find(key: string): Card | undefined;
  /** For a name that finds a downloaded card which has changed since 2010. */
  readonly wordings?: (key: string) => { readonly today: Card; readonly older?: Card } | undefined;
  /** The file's scenarios that have a title, by its `nameKey`. */
  scenarios(key: string): readonly Scenario[];
  /** Known names close to one that was not found, nearest first. */
  nearest(name: string): readonly string[];
}

export type Verdict = 'passed' | 'failed' | 'unknown';

export interface LineResult {
  /** Counted from the scenario's first line. The setup as a whole is line 0. */
  readonly line: number;
  readonly status: 'played' | 'held' | 'failed' | 'refused' | 'unknown' | 'not-checked';
  /** How many events had happened by the end of the line. */
  readonly logged?: number;
  /** The game just after the line. Fork it before playing on. */
  readonly match?: Match;
}

export interface ScenarioResult {
  readonly verdict: Verdict;
  /** Everything but the block's syntax errors. */
  readonly findings: readonly Finding[];
  readonly events: readonly GameEvent[];
  readonly lines: readonly LineResult[];
  /** The game when the scenario ended. */
  readonly end?: Match;
  /** The labels given in the setup, as typed. */
  readonly labels: ReadonlyMap<CardId, string>;
  /** The names of the cards whose unread text had to be assumed away for this verdict. */
  readonly assumed: readonly string[];
}

export interface TreeNode {
  readonly kind: Exclude<GameEvent['kind'], 'outcome'> | 'passes' | 'held' | 'failed' | 'refused' | 'unknown' | 'not-checked';
  readonly label: string;
  /** On an `object`; `waiting` if it never left the stack or chain. */
  readonly outcome?: Outcome | 'waiting';
  /** A few words beside the label: the outcome, or the rule. */
  readonly description?: string;
  /** The full reason, where there is one. */
  readonly detail?: string;
  /** Counted from the scenario's first line. */
  readonly line: number;
  readonly words?: CardWords;
  readonly children: readonly TreeNode[];
}
