import type { CardOption, Option, Question } from '../../core/choice';
import type { GameEvent, Outcome } from '../../core/event';
import type { Cue } from '../../core/game';
import type { Span } from '../../core/place';
import type { Rules } from '../../core/profile';
import { unreachable } from '../../core/text';
import type { Note, Stage } from '../engine/state/notes';
import type { ObjectId } from '../engine/state/state';
import { stepName } from './refusals';
import { idleFinding, lostTargetFinding, type Subject } from './warnings';

const STAGES: Readonly<Record<Stage, readonly [string, string]>> = {
  targets: ['Check targets', '608.2b'],
  text: ['Follow the text', '608.2c'],
  leave: ['Leave the stack', '608.2n'],
  checks: ['State-based actions', '704.3'],
  triggers: ['Triggers go on the stack', '603.3b'],
};

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  'resolved': 'resolves',
  'partly-resolved': 'partly resolves',
  'no-effect': 'does nothing',
  'fizzled': 'fizzles',
  'fizzled-countered': 'fizzles, and is countered by the rules',
  'countered': 'is countered',
  'activation-negated': 'is countered',
  'effect-negated': 'is countered',
  'removed': 'is removed from the stack',
};

interface Stacked extends Subject {
  readonly event: number;
  readonly option: CardOption;
}

/** Where in the tree the next event goes. */
interface Cursor {
  readonly step?: number;
  readonly stack?: number;
  /** The action, or the spell or ability, whose consequences are being told. */
  readonly host?: number;
  readonly resolving?: Stacked;
  readonly stage?: Stage;
  /** The stage's heading, once something has happened in it. */
  readonly heading?: number;
  /** A spell or ability whose choices and costs are being told. */
  readonly announcing?: number;
}

type Draft = GameEvent extends infer E ? (E extends GameEvent ? Omit<E, 'line'> & { line?: number } : never) : never;

const aimKey = (source: CardOption | undefined, target: Option): string =>
  `${source?.id} ${source?.effect} ${target.kind === 'card' ? target.id : target.kind === 'player' ? target.player : ''}`;

/** Turns the engine's flat notes into the tree of events, with its warnings. */
export class Narrator {
  private span: Span = { line: 0, start: 0, end: 0 };

  constructor(
    private readonly rules: Rules,
    readonly events: GameEvent[] = [],
    private cursor: Cursor = {},
    private readonly stacked = new Map<ObjectId, Stacked>(),
    private readonly lines = new Map<number, Span>(),
    /** Where the scenario named each target. */
    private readonly aims = new Map<string, Span>(),
  ) {}

  fork(): Narrator {
    return new Narrator(this.rules, [...this.events], this.cursor, new Map(this.stacked), new Map(this.lines), new Map(this.aims));
  }

  noteLine(span: Span): void {
    this.lines.set(span.line, span);
  }

  noteAim(question: Question, answer: readonly number[], cue: Cue): void {
    for (const index of answer) {
      const [option, span] = [question.options[index], cue.spanOf?.(question, index)];
      if (option && span) this.aims.set(aimKey(question.source, option), span);
    }
  }

  /** The cards that have lately been on the stack again and again. */
  busiest(): string[] {
    const recent = this.events
      .filter((event) => event.kind === 'object')
      .slice(-12)
      .map((event) => event.card.name);
    return [...new Set(recent.filter((name, index) => recent.indexOf(name) !== index))];
  }

  hear(notes: readonly Note[], span: Span): void {
    this.span = span;
    for (const note of notes) this.take(note);
  }

  private add(event: Draft): number {
    const line =
      event.line ??
      (event.parent !== undefined && event.parent !== this.cursor.step && event.parent !== this.cursor.stack
        ? this.events[event.parent]?.line
        : undefined);
    return this.events.push(Object.assign(event, { line: line ?? this.span.line })) - 1;
  }

  private move(change: Cursor): void {
    this.cursor = { ...this.cursor, ...change };
  }

  /** The event that a detail stands under. */
  private parent(): number | undefined {
    const { announcing, resolving, stage, heading, host, step } = this.cursor;
    if (announcing !== undefined) return announcing;
    if (!resolving || !stage) return resolving?.event ?? host ?? step;
    if (heading === undefined)
      this.move({ heading: this.add({ kind: 'heading', parent: resolving.event, text: STAGES[stage][0], rule: STAGES[stage][1] }) });
    return this.cursor.heading;
  }

  private push(note: Note & { note: 'push' }): void {
    const { id, card, kind, words } = note;
    if (this.cursor.stack === undefined) this.move({ stack: this.add({ kind: 'stack', parent: this.cursor.step, text: 'Stack' }) });
    // A trigger or a copy stems from the line whose spell or ability is resolving.
    const span = (note.line === undefined ? this.cursor.resolving?.span : this.lines.get(note.line)) ?? this.span;
    const role = { spell: '', copy: '', activated: ' (ability)', triggered: ' (trigger)' }[kind];
    const event = this.add({
      kind: 'object',
      parent: this.cursor.stack,
      cause: this.cursor.resolving?.event ?? this.cursor.host,
      card,
      trigger: kind === 'triggered',
      text: `${card.holder} · ${card.name}${role}`,
      line: span.line,
      words: words.end > words.start ? words : undefined,
    });
    this.stacked.set(id, { event, option: card, card: card.name, title: role ? `${card.name}'s ability` : card.name, words, span });
    this.move({ announcing: event, ...(kind === 'spell' || kind === 'activated' ? { host: event } : {}) });
  }

  private tell({ kind, text, rule, words, cards }: Note & { note: 'told' }): void {
    const { stack, step, resolving } = this.cursor;
    if (kind === 'pass') return void this.add({ kind, text, parent: stack ?? step });
    if (kind === 'action' && !resolving) return this.move({ host: this.add({ kind, text, rule, parent: step }) });
    this.add({ kind, text, rule, words, cards, parent: this.parent() });
  }

  private warn(note: Note & { note: 'lost' | 'idle' }): void {
    const subject = this.stacked.get(note.id);
    if (!subject) return;
    const spanOf = (line: number): Span | undefined => this.lines.get(line);
    if (note.note === 'idle') {
      const [text, rule] = note.why === 'condition' ? ['Its “if” is no longer true', '603.4'] : ['It does nothing', '609.3'];
      return void this.add({
        kind: 'nothing',
        parent: this.parent(),
        text,
        rule,
        words: subject.words,
        finding: idleFinding(subject, note, spanOf),
      });
    }
    for (const lost of note.lost) {
      const at = this.aims.get(aimKey(subject.option, lost.target)) ?? subject.span;
      const finding = lostTargetFinding(subject, note, lost, at, this.rules.on.has('fizzle-is-countered'), spanOf);
      const cause = this.events.findLastIndex((event) => event.kind === 'object' && event.card.name === lost.culprit?.name);
      const text = `${lost.name} ${lost.why.split(/[;,] /)[0]}`;
      this.add({
        kind: 'lost-target',
        parent: this.parent(),
        cause: cause < 0 ? undefined : cause,
        text,
        line: at.line,
        rule: '608.2b',
        words: lost.words,
        finding,
      });
    }
  }

  private take(note: Note): void {
    const { resolving, stack } = this.cursor;
    switch (note.note) {
      case 'step':
        this.cursor = {};
        return this.move({ step: this.add({ kind: 'heading', text: `${note.active}'s ${stepName(note.step)}` }) });
      case 'push':
        return this.push(note);
      case 'pushed':
        return this.move({ announcing: undefined });
      case 'resolving':
        return this.move({ resolving: this.stacked.get(note.id), stage: undefined, heading: undefined });
      case 'stage':
        return this.move({ stage: note.stage, heading: note.stage === this.cursor.stage ? this.cursor.heading : undefined });
      case 'priority':
        if (resolving)
          this.add({ kind: 'rule', parent: resolving.event, text: `Priority goes to ${note.player}, the active player`, rule: '117.3b' });
        this.cursor = { step: this.cursor.step, stack: note.stackEmpty ? undefined : stack };
        return undefined;
      case 'lost':
      case 'idle':
        return this.warn(note);
      case 'outcome': {
        const subject = this.stacked.get(note.id);
        const cause = resolving === subject ? undefined : resolving?.event;
        return void (
          subject &&
          this.add({
            kind: 'outcome',
            parent: subject.event,
            cause,
            outcome: note.outcome,
            rule: note.rule,
            text: `${subject.title} ${OUTCOMES[note.outcome]}`,
          })
        );
      }
      case 'triggered':
        return void this.add({
          kind: 'triggered',
          parent: this.parent(),
          card: note.card,
          words: note.words,
          text: `${note.card.name} triggers`,
          rule: '603.2',
        });
      case 'told':
        return this.tell(note);
      default:
        return unreachable(note);
    }
  }
}
