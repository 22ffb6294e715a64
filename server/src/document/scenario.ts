import type { GameId } from '../core/card';
import type { Finding } from '../core/finding';
import type { Located, ScenarioLine } from './build';
import { syntaxError } from './fault';
import { commentStart, isEmpty, parseLine, trimmedSpan } from './line';
import type { GameLine, PlayLine, RuleLine, Scenario, SetupLine } from './syntax';
import { GAME_TITLES } from './vocabulary';

const OPENING = new Set<ScenarioLine['kind']>(['game', 'rule', 'zone', 'life', 'start', 'mana', 'players', 'assume', 'continue']);

export const isPlayLine = (line: ScenarioLine): line is Exclude<ScenarioLine, GameLine | RuleLine | SetupLine> => !OPENING.has(line.kind);

function misplaced(line: ScenarioLine, playing: boolean, game: GameId): Finding | undefined {
  if (line.kind === 'game' && line.game !== game) {
    return syntaxError(
      line.span,
      `This file is for ${GAME_TITLES[game]}. A scenario can pick other rules of that game, but not another game.`,
    );
  }
  if (!playing || isPlayLine(line)) return undefined;
  return syntaxError(line.span, 'This line sets the scenario up, so it must stand above the first play. Move it there.');
}

export function parseScenario(title: Located, text: readonly string[], game: GameId): Scenario & { findings: Finding[] } {
  const findings: Finding[] = [];
  const rules: RuleLine[] = [];
  const setup: SetupLine[] = [];
  const lines: PlayLine[] = [];
  let gameLine: GameLine | undefined;
  let playing = false;
  text.forEach((raw, index) => {
    if (index === 0 || isEmpty(raw)) return;
    const { value, error } = parseLine('ScenarioLine', raw, index, game);
    const fault = value ? misplaced(value, playing, game) : error;
    if (fault || !value) {
      if (fault) findings.push(fault);
      lines.push({ kind: 'bad', span: trimmedSpan(raw, index, commentStart(raw)) });
    } else if (isPlayLine(value)) {
      playing = true;
      lines.push(value);
    } else if (value.kind === 'game') gameLine = value;
    else if (value.kind === 'rule') rules.push(value);
    else setup.push(value);
  });
  return {
    kind: 'scenario',
    title: title.text.replace(/\s/g, ' '),
    titleSpan: title.span,
    game: gameLine,
    rules,
    setup,
    lines,
    text,
    findings,
  };
}
