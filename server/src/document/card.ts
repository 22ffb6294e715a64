import type { Card, Face, GameId, Layout } from '../core/card';
import type { Finding } from '../core/finding';
import type { Span } from '../core/place';
import { placesOf } from '../core/teaching';
import type { CardHeader } from './build';
import { COLOR_WORDS, classify, type BodyLine } from './card-line';
import { bracedCost } from './cost';
import { syntaxError } from './fault';
import { isEmpty, overlong, parseLine } from './line';
import { parseReadLine, type ReadLine } from './read-line';
import type { CardBlock, FaceSource } from './syntax';

type Field = 'typeLine' | 'cost' | 'power' | 'toughness' | 'loyalty' | 'defense' | 'colors' | 'scale' | 'flavor' | 'note';

interface Draft {
  readonly header: CardHeader;
  readonly fields: Partial<Record<Field, string>>;
  readonly text: Span[];
  typeLine?: Span;
}

/** Gathers a card's faces from the lines of its block. */
class CardBuilder {
  readonly findings: Finding[] = [];
  private readonly drafts: [Draft, ...Draft[]];
  private readonly readLines: ReadLine[] = [];
  private layout: Layout = 'single';
  private current: Draft;
  private pendulum?: Draft;
  /** The face that took the latest line of text: a bullet belongs with the line before it. */
  private lastWritten?: Draft;
  /** Set between `//` and the name of the next face. */
  private divider?: Span;

  constructor(
    header: CardHeader,
    private readonly lines: readonly string[],
    private readonly game: GameId,
  ) {
    this.current = this.draft(header);
    this.drafts = [this.current];
  }

  take(raw: string, line: number): void {
    if (this.divider) return this.openFace(raw, line);
    const previous = this.current.text.at(-1);
    const state = { typed: this.current.typeLine !== undefined, previous: previous && this.slice(previous) };
    this.apply(classify(raw, line, this.game, state));
  }

  finish(): { card: Card; faces: FaceSource[] } {
    if (this.divider) this.findings.push(syntaxError(this.divider, "The next line should give the other face's name in square brackets."));
    for (const { header, typeLine } of this.drafts.filter((draft) => draft !== this.pendulum)) {
      const example = this.game === 'magic' ? 'Instant' : 'Level 4 LIGHT Warrior Effect Monster';
      if (!typeLine)
        this.findings.push(syntaxError(header.name.span, `This card needs a type line, such as “${example}”, indented on the next line.`));
    }
    const face = ({ header, fields, text }: Draft): Face => ({
      name: header.name.text,
      typeLine: '',
      text: text.map((span) => this.slice(span)).join('\n'),
      ...fields,
    });
    const [front, ...others] = this.drafts;
    const card: Card = { game: this.game, name: front.header.name.text, layout: this.layout, faces: [face(front), ...others.map(face)] };
    for (const { keyword, name } of this.readLines) {
      if (card.faces.some(({ text }) => placesOf(keyword.name, text).length > 0)) continue;
      const message =
        'These words are not in the text of this card, so this line does nothing. Copy them from the card, or remove the line.';
      this.findings.push({ code: 'unused-reading', severity: 'warning', at: name, card: card.name, message });
    }
    return {
      card: this.readLines.length > 0 ? { ...card, readLines: this.readLines.map(({ keyword }) => keyword) } : card,
      faces: this.drafts.map(({ header, typeLine, text }) => ({ name: header.name.span, cost: header.cost?.span, typeLine, text })),
    };
  }

  private apply(body: BodyLine): void {
    const { current } = this;
    switch (body.kind) {
      case 'type':
        current.typeLine = body.span;
        current.fields.typeLine = this.slice(body.span);
        return;
      case 'text':
      case 'pendulum': {
        const bullet = this.slice(body.span).startsWith('●') && this.lastWritten === this.pendulum;
        this.lastWritten = body.kind === 'pendulum' || (bullet && this.pendulum) ? this.pendulumHalf() : current;
        this.lastWritten.text.push(body.span);
        return;
      }
      case 'flavor':
      case 'note': {
        const before = current.fields[body.kind];
        current.fields[body.kind] = before === undefined ? this.slice(body.span) : `${before}\n${this.slice(body.span)}`;
        return;
      }
      case 'read': {
        const read = parseReadLine(this.lines[body.span.line] ?? '', body.span.line);
        return void ('keyword' in read ? this.readLines.push(read) : this.findings.push(read));
      }
      case 'numbers':
        return this.setNumbers(body.values, body.span);
      case 'color':
        return this.setColors(body.span);
      case 'divider':
        this.divider = body.span;
        this.layout = body.layout;
        return;
      case 'layout':
        this.layout = body.layout;
    }
  }

  private setNumbers(values: Draft['fields'], span: Span): void {
    const { fields } = values.scale === undefined ? this.current : this.pendulumHalf();
    if (Object.keys(values).some((field) => field in fields)) {
      this.findings.push(syntaxError(span, 'This card already has a line with these numbers. Remove one of the two.'));
    } else Object.assign(fields, values);
  }

  private setColors(span: Span): void {
    const words = this.slice(span)
      .toLowerCase()
      .split(/[\s,/]+/)
      .filter((word) => word !== '' && word !== 'and');
    const letters = words.map((word) => COLOR_WORDS.get(word));
    if (letters.includes(undefined)) this.findings.push(syntaxError(span, 'Write white, blue, black, red, green or colorless here.'));
    else this.current.fields.colors = letters.join('');
  }

  private openFace(raw: string, line: number): void {
    this.divider = undefined;
    const { value, error } = parseLine('FaceHeader', raw, line, this.game);
    if (error) this.findings.push(error);
    this.current = this.draft(value ?? this.current.header);
    this.drafts.push(this.current);
  }

  private pendulumHalf(): Draft {
    if (!this.pendulum) {
      this.pendulum = this.draft(this.current.header);
      this.drafts.push(this.pendulum);
      this.layout = 'pendulum';
    }
    return this.pendulum;
  }

  private draft(header: CardHeader): Draft {
    if (!header.cost) return { header, fields: {}, text: [] };
    const cost = bracedCost(header.cost.text);
    if (cost === undefined)
      this.findings.push(syntaxError(header.cost.span, 'Only the mana cost follows the name. Write it like {2}{W}{W} or 2WW.'));
    return { header, fields: { cost: cost ?? header.cost.text }, text: [] };
  }

  private slice({ line, start, end }: Span): string {
    return this.lines[line]?.slice(start, end) ?? '';
  }
}

export function parseCard(header: CardHeader, lines: readonly string[], above: string, game: GameId): CardBlock & { findings: Finding[] } {
  const builder = new CardBuilder(header, lines, game);
  lines.forEach((raw, line) => {
    if (line === 0 || isEmpty(raw)) return;
    const tooLong = overlong(raw, line);
    if (tooLong) builder.findings.push(tooLong);
    // Its start stays in the text, so that the card is not played as if the line were absent.
    builder.take(tooLong ? raw.slice(0, 200) : raw, line);
  });
  const ignored = [above, ...lines].flatMap(
    (line) =>
      /^\s*#\s*fizzle-ignore:?(.*)/i
        .exec(line)?.[1]
        ?.toLowerCase()
        .match(/[a-z0-9-]+/g) ?? [],
  );
  return { kind: 'card', ...builder.finish(), ignored, findings: builder.findings };
}
