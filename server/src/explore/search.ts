// Makes sketches work by playing them: the engine says which answers are missing, and offers each option.
import { isCardWords } from '../core/place';
import { bracketed, parseDocument } from '../document';
import { playScenario, scenariosOf, type ScenarioResult, type Table } from '../scenario';
import { scenarioText, setupLines, type Prop, type Sketch } from './sketch';

/** Options followed at each choice. */
const BREADTH = 3;
/** Plays spent on the choices of one sketch. */
const PLAYS_A_SKETCH = 10;

export interface Found {
  readonly sketch: Sketch;
  readonly result: ScenarioResult;
}

/** A search with a fixed number of plays to spend, so that it ends soon and always the same way. */
export class Search {
  /** Some line of play ran into text that Fizzle cannot play. */
  metUnknown = false;
  /** Some line of play was legal, whether or not what it expected came true. */
  metLegal = false;

  /** `assuming`: a play that unread text stops is tried again with an `assume` line for it. */
  constructor(
    readonly table: Table,
    private plays: number,
    private readonly assuming = false,
  ) {}

  get spent(): boolean {
    return this.plays <= 0;
  }

  /** The first of these sketches that can be made to pass. Options that name one of `favoured` are tried first. */
  first(sketches: Iterable<Sketch>, favoured: readonly string[] = []): Found | undefined {
    for (const sketch of sketches) {
      const found = this.complete(sketch, favoured);
      if (found || this.spent) return found;
    }
    return undefined;
  }

  /** Fills in the sketch's choices until it passes. */
  complete(sketch: Sketch, favoured: readonly string[] = []): Found | undefined {
    const open = [sketch];
    for (let tries = 0; tries < PLAYS_A_SKETCH && !this.spent; tries++) {
      const next = open.pop();
      if (!next) break;
      this.plays--;
      const result = this.play(next);
      this.metLegal ||= result?.verdict === 'passed' || result?.findings.some(({ code }) => code === 'expectation-failed') === true;
      if (result?.verdict === 'passed') return { sketch: next, result };
      const assumed = this.assuming && result?.verdict === 'unknown' ? withAssumptions(next, result) : undefined;
      if (assumed) open.push(assumed);
      else if (result?.verdict === 'unknown') this.metUnknown = true;
      else if (result) open.push(...this.answered(next, result, favoured).reverse());
    }
    return undefined;
  }

  /** Takes away the spare cards without which the play still passes, and `still` holds. */
  trim(found: Found, still: (trimmed: Found) => boolean = () => true): Found {
    const { sketch, result } = found;
    const named = (each: Prop): boolean => sketch.lines.some((line) => line.includes(bracketed(each.label ?? each.name)));
    const tookPart = (each: Prop): boolean => result.events.some((event) => event.text.includes(each.name));
    const only = (from: Found, keep: (each: Prop) => boolean): Found | undefined => {
      const props = from.sketch.props.filter((each) => !each.spare || named(each) || keep(each));
      const trimmed = props.length === from.sketch.props.length ? from : this.passing({ ...from.sketch, props });
      return trimmed && still(trimmed) ? trimmed : undefined;
    };
    let best = only(found, () => false) ?? only(found, tookPart) ?? found;
    for (const spare of best.sketch.props.toReversed()) best = only(best, (each) => each !== spare) ?? best;
    for (const name of best.sketch.assumed ?? []) {
      const bare = this.passing({ ...best.sketch, assumed: best.sketch.assumed?.filter((each) => each !== name) });
      if (bare && still(bare)) best = bare;
    }
    return this.passing(unlabelled(best.sketch)) ?? best;
  }

  passing(sketch: Sketch): Found | undefined {
    const result = this.play(sketch);
    return result?.verdict === 'passed' ? { sketch, result } : undefined;
  }

  private play(sketch: Sketch): ScenarioResult | undefined {
    const game = this.table.game.id;
    const [scenario] = scenariosOf(parseDocument(scenarioText('Sketch', sketch, game), undefined, game));
    return scenario && playScenario(scenario, this.table, { verdictOnly: true, wantingPass: true });
  }

  /** The sketch once for each of the best answers to the question that stopped it. */
  private answered(sketch: Sketch, result: ScenarioResult, favoured: readonly string[]): Sketch[] {
    const errors = result.findings.filter((finding) => finding.severity === 'error');
    if (errors[0]?.code !== 'choice-needed') return [];
    const head = 1 + setupLines(sketch, this.table.game.id).length;
    const rank = (text: string): number => {
      const index = favoured.findIndex((name) => text.includes(name));
      return index >= 0 ? index : favoured.length + (/\bnothing\b/.test(text) ? 1 : 0);
    };
    const edits = (errors[0].fixes ?? []).flatMap((fix) => fix.edits).toSorted((a, b) => rank(a.text) - rank(b.text));
    return edits.slice(0, BREADTH).map(({ at, text }) => {
      const index = isCardWords(at) ? -1 : at.line - head;
      const added = `${sketch.lines[index] ?? ''}${text}`.split(/\n */).filter(Boolean);
      return { ...sketch, lines: index < 0 ? [...added, ...sketch.lines] : sketch.lines.toSpliced(index, 1, ...added) };
    });
  }
}

/** The sketch with the cards that stopped it assumed away. Undefined if they all are already. */
function withAssumptions(sketch: Sketch, { findings }: ScenarioResult): Sketch | undefined {
  const places = findings.flatMap(({ code, related = [] }) => (code === 'unread-text' ? related.map(({ at }) => at) : []));
  const blamed = places.filter(isCardWords).map(({ card }) => card.name);
  const assumed = [...new Set([...(sketch.assumed ?? []), ...blamed])];
  return assumed.length > (sketch.assumed?.length ?? 0) ? { ...sketch, assumed } : undefined;
}

/** Drops the labels that no longer tell two cards apart. */
function unlabelled(sketch: Sketch): Sketch {
  let { lines } = sketch;
  const props = sketch.props.map((each) => {
    if (!each.label || sketch.props.some((other) => other !== each && other.name === each.name)) return each;
    const label = bracketed(each.label);
    lines = lines.map((line) => line.replaceAll(label, () => bracketed(each.name)));
    return { ...each, label: undefined };
  });
  return { ...sketch, props, lines };
}
