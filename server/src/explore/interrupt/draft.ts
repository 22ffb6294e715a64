// A scenario as lines of text that can be added to and changed. Lines that stay keep their identity, so they are not played again.
import type { Edit, Finding } from '../../core/finding';
import type { Move } from '../../core/move';
import { isCardWords } from '../../core/place';
import { isPlayLine, parseDocument, parseLine, type PlayLine, type Scenario } from '../../document';
import {
  isMove,
  playScenario,
  scenariosOf,
  textAt,
  wholeOf,
  type Origin,
  type PlayOptions,
  type ScenarioResult,
  type Table,
} from '../../scenario';

export interface Row {
  readonly text: string;
  readonly line: PlayLine;
  /** Where the designer wrote it. Absent for a line that the search added. */
  readonly origin?: Origin;
}

/** Rows are numbered from here, well past the setup's lines. One that is added takes a number between its neighbours'. */
const FIRST_ROW = 10_000;

export const numberOf = (row: Row): number => row.line.span.line;

export const moveOf = (row: Row | undefined): Move | undefined => (row && isMove(row.line) ? row.line : undefined);

function rowOf(text: string, number: number, table: Table, origin?: Origin): Row {
  const { value } = parseLine('ScenarioLine', text, number, table.game.id);
  return { text, origin, line: value && isPlayLine(value) ? value : { kind: 'bad', span: { line: number, start: 0, end: text.length } } };
}

function opening(setup: readonly string[], table: Table): Scenario {
  const text = ['scenario Draft', ...setup].join('\n  ');
  const [scenario] = scenariosOf(parseDocument(text, undefined, table.game.id));
  if (!scenario) throw new Error('A draft has too many lines.');
  return scenario;
}

export class Draft {
  private constructor(
    readonly table: Table,
    readonly setup: readonly string[],
    private readonly opening: Scenario,
    readonly rows: readonly Row[],
  ) {}

  /** The scenario written out whole, with what it continues. */
  static of(written: Scenario, table: Table): Draft {
    const { scenario, inherited } = wholeOf(written, table);
    const originOf = ({ span: { line } }: Pick<PlayLine, 'span'>): Origin => inherited.get(line) ?? { scenario: written, line };
    const { game, rules } = scenario;
    const setup = [
      ...(game ? [`game ${game.game}${game.profile === 'today' ? '' : ` ${game.profile}`}`] : []),
      ...rules.map(({ name, on }) => `rule ${name}: ${on ? 'on' : 'off'}`),
      ...scenario.setup.map((line) => textAt(originOf(line))),
    ];
    const rows = scenario.lines.map((line, index) => {
      // Of an inherited expectation, only that it moves play on is left.
      const text = line.kind === 'expect' && line.inherited ? (line.now ? undefined : 'resolve all') : textAt(originOf(line));
      return text === undefined
        ? []
        : [rowOf(text, FIRST_ROW + index, table, line.kind === 'expect' && line.inherited ? undefined : originOf(line))];
    });
    return new Draft(table, setup, opening(setup, table), rows.flat());
  }

  play(options: PlayOptions = {}): ScenarioResult {
    return playScenario({ ...this.opening, lines: this.rows.map(({ line }) => line) }, this.table, { verdictOnly: true, ...options });
  }

  rowAt(line: number): Row | undefined {
    return this.rows.find((row) => numberOf(row) === line);
  }

  /** The row that a finding points into. */
  rowOf({ at }: Pick<Finding, 'at'>): Row | undefined {
    return isCardWords(at) ? undefined : this.rowAt(at.line);
  }

  withSetup(setup: readonly string[]): Draft {
    return new Draft(this.table, setup, opening(setup, this.table), this.rows);
  }

  withRows(rows: readonly Row[]): Draft {
    return new Draft(this.table, this.setup, this.opening, rows);
  }

  /** Adds lines so that the first is row `index`. */
  inserted(index: number, texts: readonly string[]): Draft {
    const [before, after] = [this.rows[index - 1], this.rows[index]];
    let number = before ? numberOf(before) : FIRST_ROW - 1;
    const limit = after ? numberOf(after) : Math.floor(number) + 1;
    const added = texts.map((text) => rowOf(text, (number += (limit - number) / 16), this.table));
    return this.withRows(this.rows.toSpliced(index, 0, ...added));
  }

  rewritten(row: Row, text: string): Draft {
    return this.withRows(this.rows.map((each) => (each === row ? rowOf(text, numberOf(row), this.table, row.origin) : each)));
  }

  /** Makes the edit of a quick fix. */
  edited({ at, text }: Edit): Draft {
    if (isCardWords(at)) return this;
    const row = this.rowAt(at.line);
    const typed = row?.text ?? this.opening.text[at.line] ?? '';
    const [changed = '', ...added] = (typed.slice(0, at.start) + text + typed.slice(at.end)).split('\n').map((line) => line.trim());
    if (row) return (changed === row.text ? this : this.rewritten(row, changed)).inserted(this.rows.indexOf(row) + 1, added);
    return added.length > 0 ? this.inserted(0, added) : this.withSetup(this.setup.with(at.line - 1, changed));
  }

  /** As a `scenario` block. `remarks` are comments for the ends of rows. */
  text(title: string, remarks: ReadonlyMap<number, string> = new Map(), comments: readonly string[] = []): string {
    const rows = this.rows.map((row) => (remarks.has(numberOf(row)) ? `${row.text}  # ${remarks.get(numberOf(row))}` : row.text));
    return [`scenario ${title}`, ...comments.map((comment) => `# ${comment}`), ...this.setup, ...rows].join('\n  ');
  }
}
