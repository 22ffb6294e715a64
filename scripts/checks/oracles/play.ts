// The scenarios that were recorded in other engines, and how they are played here.
import type { Card, GameId } from '../../../server/src/core/card';
import { parseDocument } from '../../../server/src/document';
import { playScenario, scenariosOf, tableOf, type ScenarioResult } from '../../../server/src/scenario';
import { GAMES } from '../../../server/src/service/games';
import { rowsOf } from '../reading/figures';
import { EDOPRO_EXCEPTIONS } from './edopro';
import { XMAGE_EXCEPTIONS } from './xmage';

export interface Oracle {
  readonly game: GameId;
  /** The conventions that the other engine played by. */
  readonly rules: readonly string[];
  /** By id: why its failure is not Fizzle's fault. */
  readonly exceptions: Readonly<Record<string, string>>;
  /** The fewest scenarios that must be passed or failed: 95% of those that the first release decided. */
  readonly decided: number;
}

export const ORACLES: Readonly<Record<string, Oracle>> = {
  xmage: { game: 'magic', rules: ['shuffle-keeps-order'], exceptions: XMAGE_EXCEPTIONS, decided: 1205 },
  edopro: { game: 'yugioh', rules: ['shuffle-keeps-order', 'first-free-zone'], exceptions: EDOPRO_EXCEPTIONS, decided: 3574 },
};

export interface Played extends Pick<ScenarioResult, 'verdict' | 'findings'> {
  readonly id: string;
  readonly text: string;
}

export type Row = Pick<Played, 'id' | 'text'>;

export const recordedIn = (name: string): Row[] => rowsOf<Row>(`../shared/oracles/${name}.jsonl`);

export function play(rows: readonly Row[], { game, rules }: Oracle, library: ReadonlyMap<string, Card>): Played[] {
  const head = [`game ${game}`, ...rules.map((rule) => `rule ${rule}: on`)].join('\n');
  return rows.flatMap(({ id, text }) => {
    const document = parseDocument(`${head}\n${text}`);
    const syntax = document.blocks.flatMap(({ content }) => content.findings);
    return scenariosOf(document).map((scenario) => {
      const { verdict, findings } = playScenario(scenario, tableOf(document, GAMES[game], library));
      return { id, text, verdict, findings: [...syntax, ...findings] };
    });
  });
}

export const reasons = ({ findings }: Played): string[] =>
  findings
    .filter(({ severity, code }) => severity === 'error' || code === 'unread-text')
    .map(({ at, code, message }) => `${'line' in at ? `line ${at.line + 1}, ` : ''}${code}: ${message}`);

export const summary = (played: Played): string => `${played.id} (${played.verdict}) ${reasons(played)[0] ?? ''}`;
