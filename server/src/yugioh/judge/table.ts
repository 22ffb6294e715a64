// The engine together with its log, and the small moves that every kind of line is made of.
import { BLANK } from '../../core/card';
import { type CardOption, meantBy, pick } from '../../core/choice';
import { type Fix, Refused, type RefusalCode } from '../../core/finding';
import type { Cue } from '../../core/game';
import type { CardRef, FieldZone, Player, YugiohStep } from '../../core/move';
import type { Span } from '../../core/place';
import {
  type Action,
  Duel,
  EndlessLoop,
  holderOf,
  type Host,
  Illegal,
  inDamageStep,
  namesOf,
  type Note,
  type Objection,
  objectionsTo,
  optionOf,
  type Piece,
  type Play,
  type State,
  step,
} from '../engine';
import { explain, refusalOf } from './refusals';

/** More engine steps than any one line needs, unless effects set each other off without end. */
const MOST_STEPS = 400;

export const SILENT: Host = { choose: () => [], log: [], line: 0, explain };

/** A play that a line could mean, with what stands against it. */
export interface Candidate<P extends Play = Play> {
  readonly play: P;
  readonly card: Piece;
  readonly objections: readonly Objection[];
}

/** One call on a match: it moves `state` on, and adds to `log`. */
export class Table {
  private host: Host;
  private steps = 0;
  private query: Duel | undefined;

  constructor(
    public state: State,
    log: Note[],
    readonly cue: Cue,
    private readonly spanOf: (line: number) => Span,
  ) {
    this.host = { choose: cue.choose, log, line: cue.span.line, budget: cue.budget, explain };
  }

  /** From now on, a card that is played goes to this zone. */
  aimAt(zone: FieldZone | undefined): void {
    this.host = { ...this.host, zone };
  }

  /** For asking about the present state. */
  get duel(): Duel {
    return (this.query ??= new Duel(this.state, this.host));
  }

  get at(): State['wait']['at'] {
    return this.state.wait.at;
  }

  do(action: Action): void {
    try {
      if (++this.steps > MOST_STEPS) throw new EndlessLoop();
      this.state = step(this.state, action, this.host);
      this.query = undefined;
    } catch (error) {
      if (error instanceof Illegal)
        throw new Refused({ ...refusalOf(error.objections), at: error.line === undefined ? undefined : this.spanOf(error.line) });
      if (!(error instanceof EndlessLoop)) throw error;
      const cards = new Set(this.host.log.slice(-200).flatMap((note) => (note.is === 'link' ? [note.card.card.name] : [])));
      const who = cards.size > 0 ? `The effects of ${[...cards].join(', ')}` : 'Effects';
      throw new Refused({
        code: 'endless-loop',
        message: `${who} keep setting each other off, so play never gets past this line. Make one of them optional, or once per turn.`,
      });
    }
  }

  /** Does whatever nobody needs to be asked about, and lets one moment go by. */
  moveOn(toward?: YugiohStep): void {
    this.do(this.at === 'triggers' ? { do: 'close-triggers' } : this.at === 'replay' ? { do: 'cancel-attack' } : { do: 'pass', toward });
  }

  /** Whether a chain is being built or is about to be, or a Summon is not complete. */
  get busy(): boolean {
    return this.at === 'chain' || this.at === 'triggers' || this.at === 'negation';
  }

  /** Whether one more pass would take play out of this step. */
  get atStepEnd(): boolean {
    const { wait, step: now } = this.state;
    return (
      wait.at === 'closing' || wait.at === 'replay' || wait.at === 'over' || (wait.at === 'response' && wait.passed && inDamageStep(now))
    );
  }

  /** Has the other player pass, where that hands priority over and moves nothing on. */
  handTo(player: Player): void {
    const { wait } = this.state;
    if (holderOf(this.state) !== player && (wait.at === 'open' || ('passed' in wait && !wait.passed))) this.do({ do: 'pass' });
  }

  named(ref: CardRef): Piece[] {
    const { duel } = this;
    const possible = (piece: Piece): boolean =>
      ref.id === undefined ? piece.card !== BLANK.yugioh || ref.key === 'blank' : piece.id === ref.id;
    const pieces = duel.where((piece) => piece.place !== 'gone' && possible(piece));
    return meantBy(
      ref,
      pieces.map((piece) => Object.assign(namesOf(duel, piece), { piece })),
    ).map(({ piece }) => piece);
  }

  consider<P extends Play>(play: P, card: Piece): Candidate<P> {
    return { play, card, objections: objectionsTo(this.duel, play) };
  }

  /** The one card that a name means among those that fit. Throws `ambiguous-card` where copies that differ still do. */
  one(ref: CardRef, fitting: readonly Piece[]): Piece | undefined {
    if (fitting.length < 2) return fitting[0];
    const options = [...new Map(fitting.map((piece) => [piece.id, piece])).values()].map((piece): CardOption =>
      optionOf(this.duel, this.duel.latest(piece)),
    );
    const chosen = pick({ ...ref, player: undefined }, options);
    return fitting.find(({ id }) => id === chosen?.id) ?? fitting[0];
  }

  /** Looks ahead on a copy, through steps that ask nothing. */
  peek<T>(look: (copy: Table) => T): T {
    return look(new Table(this.state, [], this.cue, this.spanOf));
  }

  note(note: Parameters<Duel['note']>[0]): void {
    this.duel.note(note);
  }
}

/** How little an objection says about what the line was trying: the copy, effect or moment with the lowest is the one to talk about. */
const REMOTENESS: Readonly<Partial<Record<Objection['why'], number>>> = {
  'not-yours': 9,
  'wrong-zone': 8,
  'already-active': 7,
  'face-down': 6,
  'trap-in-hand': 6,
  'negation-window': 5,
  'no-priority': 4,
  'forfeited': 1.5,
  'spell-speed': 1.7,
  'not-open': 3,
  'no-event': 2.5,
  'wrong-moment': 2.5,
  'declined': 2,
  'moved': 2,
  'missed': 2,
  'not-next-link': 2,
  'other-link': 2,
};

const remoteness = (objections: readonly Objection[]): number =>
  Math.max(...objections.map(({ why }, index) => (why === 'wrong-zone' && index > 0 ? 3 : (REMOTENESS[why] ?? 1))));

export function nearest(failures: readonly (readonly Objection[])[]): readonly Objection[] {
  return failures
    .filter((objections) => objections.length > 0)
    .reduce((best, next) => (best.length === 0 || remoteness(next) < remoteness(best) ? next : best), []);
}

export function refuse(
  objections: readonly Objection[],
  extras: { also?: readonly RefusalCode[]; advice?: string; fixes?: readonly Fix[] } = {},
): never {
  const [first = { why: 'no-such-card' }, ...rest] = objections;
  const refusal = refusalOf([first, ...rest], extras.also);
  throw new Refused({ ...refusal, message: extras.advice ? `${refusal.message} ${extras.advice}` : refusal.message, fixes: extras.fixes });
}
