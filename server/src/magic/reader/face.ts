import type { Face, Keyword } from '../../core/card';
import type { Range } from '../../core/place';
import type { Frame, Part, Unread } from '../../core/reading';
import type { Ability, Condition } from '../model';
import { Unclear, attempt } from './draft';
import { outline } from './frames';
import { bandOf, classLevelOf, gated, standingChange } from './levels';
import { namesOf, parserOf } from './names';
import { overloaded } from './overload';
import { type Parser } from './parser';
import { salvage } from './salvage';
import { type Holder, Scope } from './scope';
import { type Source, expansionOf, remindersIn, sliceOf, sourceOf } from './source';
import { contains } from './tree';
import type { Printed } from './type-line';
import { linesOf } from './units';
import { unreadIn } from './unread';
import { hiddenStatic, unreadAbility } from './unread-ability';

interface FaceReading {
  readonly abilities: readonly Ability[];
  readonly frames: readonly Frame[];
  /** For each ability that could not be read, works out which words are at fault. */
  readonly unread: readonly (() => Unread[])[];
}

const kindOf = (abilities: readonly Ability[]): 'activated' | 'triggered' | 'static' =>
  abilities.some(({ kind }) => kind === 'activated')
    ? 'activated'
    : abilities.some(({ kind }) => kind === 'triggered')
      ? 'triggered'
      : 'static';

/** Reads one face's rules text, line by line. */
class FaceReader {
  readonly abilities: Ability[] = [];
  readonly frames: Frame[] = [];
  readonly unread: (() => Unread[])[] = [];
  private readonly holder: Holder;
  private readonly onSpell: boolean;
  /** An instant's or sorcery's lines are one ability, so they share a scope. */
  private spell?: Scope;
  private readonly instructions: Source[] = [];
  private numbers = 0;
  /** What the heading above makes an ability depend on. */
  private gate?: Condition;

  constructor(
    private readonly face: Face,
    private readonly index: number,
    private readonly printed: Printed,
    private readonly parser: Parser,
  ) {
    const { name, types, cost } = printed;
    this.holder = { name, types, cost, hasX: cost?.includes('X') ?? false };
    this.onSpell = types.includes('instant') || types.includes('sorcery');
  }

  read(): FaceReading {
    const names = namesOf(this.printed);
    for (const line of linesOf(this.face.text)) {
      let source = sourceOf(this.face.text, line, names);
      // Reminder text alone, or a rule drawn in dashes, says nothing.
      if (/^[-. _]*$/.test(source.text)) continue;
      // A card may be named for a game word, as a spell called "Exile" that says "Exile target creature" is.
      if (
        !this.parser.parse(source.text, 'Line') &&
        source.text.includes('~') &&
        !(this.face.name.includes(' ') && this.face.text.includes(this.face.name))
      ) {
        const unnamed = sourceOf(this.face.text, line, []);
        if (this.parser.parse(unnamed.text, 'Line')) source = unnamed;
      }
      source = this.afterHeading(source, line);
      if (source.text === '') continue;
      const keywords = this.keywordsIn(source);
      for (const each of keywords ?? [source])
        this.readAbility(
          each,
          keywords && keywords.length > 1 ? each.locate({ start: 0, end: each.text.length }) : line,
          keywords !== undefined,
        );
    }
    this.closeSpell();
    if (this.onSpell && this.printed.supertypes.includes('legendary')) this.abilities.push(...this.legendarySpellRule());
    this.closeStation();
    return this;
  }

  /** Deals with the headings of Classes, levelers and cards with station, and gives the rest of the line. */
  private afterHeading(source: Source, line: Range): Source {
    const { text } = source;
    if (!/^(?:level |\d|\{\S+ : level )/.test(text)) return source;
    const level = this.printed.subtypes.includes('class') ? classLevelOf(text) : undefined;
    if (level) {
      this.gate = undefined;
      this.readAbility(expansionOf(level.wording, line), line, false);
      this.gate = level.gate;
    }
    const band = this.abilities.some(({ keyword }) => keyword === 'level up' || keyword === 'station') ? bandOf(text) : undefined;
    if (band) this.gate = band.gate;
    const [size, power, toughness] = (this.gate && /^(\d+)\/(\d+) $/.exec(text)) ?? [];
    if (size && this.gate)
      this.abilities.push(gated(standingChange(line, [{ change: 'base', power: Number(power), toughness: Number(toughness) }]), this.gate));
    return sliceOf(source, { start: (level ?? size) ? text.length : (band?.length ?? 0), end: text.length });
  }

  /** What the type line of a legendary instant or sorcery means (205.4e). Its reminder, if it has one, is the first line. */
  private legendarySpellRule(): readonly Ability[] {
    const text = 'Cast ~ only if you control a legendary creature or planeswalker.';
    return new Scope(expansionOf(text, linesOf(this.face.text)[0] ?? { start: 0, end: 0 }), this.holder, this.parser).read('Line');
  }

  /** A card with station and a printed size is a creature from its last band on (721.2b). */
  private closeStation(): void {
    const station = this.abilities.find(({ keyword }) => keyword === 'station');
    if (!station || !this.gate || this.printed.power === undefined) return;
    this.abilities.push(gated(standingChange(station.at, [{ change: 'types', types: ['creature'], subtypes: [] }]), this.gate));
  }

  /** A line that is a run of keywords is that many abilities. */
  private keywordsIn(source: Source): Source[] | undefined {
    const { text } = source;
    const { lexicon } = this.parser;
    const opens = (offset: number): boolean => {
      const use = lexicon.name(text, offset);
      return use !== undefined && !/^(?:abilities|costs?|creatures|cards|spells) /.test(text.slice(use.end, use.end + 11));
    };
    if (!opens(0) || text.includes(' : ') || text.includes('• ') || text.includes('+ {')) return undefined;
    if (!/[,;]/.test(text)) return [source];
    const starts = [0, ...[...text.matchAll(/ [,;] /g)].map(({ index }) => index + 3).filter(opens)];
    return starts.map((start, index) => sliceOf(source, { start, end: (starts[index + 1] ?? text.length + 2) - 2 }));
  }

  private scopeFor(source: Source): Scope {
    if (!this.onSpell) return new Scope(source, this.holder, this.parser);
    this.spell ??= new Scope(source, this.holder, this.parser);
    return Object.assign(this.spell, { source, at: source.locate({ start: 0, end: source.text.length }) });
  }

  private readAbility(source: Source, line: Range, isKeyword: boolean): void {
    const shape = outline(source, this.onSpell);
    const scope = this.scopeFor(source);
    const [at, steps] = [scope.at, scope.steps.length + (scope.modes ? 1 : 0)];
    const result = attempt(() => this.checked(scope, scope.read('Line')));
    const playable = !(result instanceof Unclear);
    const abilities = this.numbered(
      playable ? result : (this.aroundQuotes(source) ?? [unreadAbility(new Scope(source, this.holder, this.parser), shape, isKeyword)]),
    );
    // A closure would keep this reader and its scopes alive.
    if (!playable) this.unread.push(unreadIn.bind(undefined, source, this.index, this.parser, result));
    if (!playable && !isKeyword) this.abilities.push(...hiddenStatic(shape, at));
    const { gate } = this;
    this.abilities.push(...(gate ? abilities.map((ability) => gated(ability, gate)) : abilities));

    const [first] = abilities;
    const instructs =
      this.onSpell &&
      (abilities.length === 0 || scope.steps.length + (scope.modes ? 1 : 0) > steps) &&
      !abilities.some(({ kind }) => kind.endsWith('-cost'));
    const kind =
      first?.kind === 'unread'
        ? first.frame
        : instructs && (abilities.length === 0 || scope.passage.steps.length > 0)
          ? 'spell'
          : kindOf(abilities);
    if (kind === 'spell') this.instructions.push(source);
    const number = abilities.find((ability) => ability.number !== undefined)?.number;
    const reminders = (source.reminded ? remindersIn(this.face.text.slice(line.start, line.end)) : []).map(({ start, end }): Part => ({
      role: 'reminder',
      start: line.start + start,
      end: line.start + end,
    }));
    const aims = (ability: Ability): boolean => ability.kind === 'enchant' || ('body' in ability && ability.body.targets.length > 0);
    this.frames.push({
      face: this.index,
      start: line.start,
      end: line.end,
      kind,
      text: this.face.text.slice(line.start, line.end),
      playable,
      number,
      targets: shape.targets || abilities.some(aims),
      canMissTiming: false,
      optional: shape.optional,
      triggerWord: shape.triggerWord,
      parts: (isKeyword ? [{ role: 'keyword', start: at.start, end: at.end } as Part] : shape.parts).concat(reminders),
    });
  }

  /** What a permanent's line means, if all that is unread in it is an activated ability that it gives to something. */
  private aroundQuotes(source: Source): readonly Ability[] | undefined {
    if (this.onSpell || !source.text.includes('"') || !source.text.includes(' : ')) return undefined;
    const scope = Object.assign(new Scope(source, this.holder, this.parser), { sparing: true });
    const result = attempt(() => this.checked(scope, scope.read('Line')));
    return result instanceof Unclear ? undefined : result;
  }

  /** "The exiled card" and "the chosen color" need an ability of the same card that exiles or chooses by its own words (607.2). */
  private checked(scope: Scope, abilities: readonly Ability[]): readonly Ability[] {
    if (this.unread.length > 0 || !/exiled |chosen |that color /.test(scope.source.text)) return abilities;
    const has = (test: (node: Readonly<Record<string, unknown>>) => boolean): boolean =>
      contains([this.abilities, abilities, scope.steps], test);
    const unlinked = has((node) => node.is === 'linked') && !has((node) => node.do === 'move' && node.to === 'banished');
    const unchosen =
      has((node) => node.test === 'chosen' || node.options === 'chosen' || node.colors === 'chosen') && !has((node) => node.do === 'name');
    return unlinked || unchosen ? scope.unclear() : abilities;
  }

  /** What one printed ability stands for counts once for each kind, except a Saga's chapters. */
  private numbered(abilities: readonly Ability[]): Ability[] {
    const given = new Map<string, number>();
    return abilities.map((ability) => {
      const kind = ability.kind === 'unread' ? ability.frame : ability.kind;
      if (kind !== 'activated' && kind !== 'triggered') return ability;
      const key = `${kind} ${ability.at.start} ${'chapter' in ability ? ability.chapter : ''}`;
      const number = given.get(key) ?? ++this.numbers;
      given.set(key, number);
      return Object.assign(ability, { number });
    });
  }

  private salvageSpell(spell: Scope, lines: readonly Frame[]): void {
    const plain = spell.closing.length === 0 && !this.abilities.some(({ keyword }) => keyword === 'overload' || keyword === 'entwine');
    const body = plain ? salvage(this.instructions, spell) : undefined;
    if (!body) return;
    const others = this.abilities.filter((ability) => ability.kind !== 'unread' || ability.frame !== 'spell');
    this.abilities.splice(0, Infinity, ...others, {
      kind: 'spell',
      at: { start: lines[0]?.start ?? 0, end: lines.at(-1)?.end ?? 0 },
      body,
    });
  }

  private closeSpell(): void {
    const { spell } = this;
    const lines = this.frames.filter(({ kind }) => kind === 'spell');
    if (spell && lines.some(({ playable }) => !playable)) return this.salvageSpell(spell, lines);
    if (!spell || (spell.passage.steps.length === 0 && !spell.modes)) return;
    if (spell.modes && this.abilities.some(({ keyword }) => keyword === 'entwine')) spell.modes = { ...spell.modes, allIfPaid: 'entwine' };
    const at = { start: lines[0]?.start ?? 0, end: lines.at(-1)?.end ?? this.face.text.length };
    const body = spell.bodyOf([...spell.passage.steps, ...spell.closing]);
    const overload = this.abilities.find(({ keyword }) => keyword === 'overload');
    const both = overload && attempt(() => overloaded(body, this.instructions, spell));
    if (overload && both instanceof Unclear) {
      this.abilities[this.abilities.indexOf(overload)] = {
        kind: 'unread',
        at: overload.at,
        keyword: 'overload',
        frame: 'static',
        zones: ['stack'],
        optional: true,
      };
      this.unread.push(() => [{ face: this.index, ...overload.at, words: overload.at, phrase: 'overload' }]);
      const frame = this.frames.findIndex(({ start }) => start === overload.at.start);
      this.frames.splice(frame, 1, ...this.frames.slice(frame, frame + 1).map((each) => ({ ...each, playable: false })));
    }
    this.abilities.push({ kind: 'spell', at, body: both && !(both instanceof Unclear) ? both : body });
  }
}

export function readFace(face: Face, index: number, printed: Printed, keywords: readonly Keyword[]): FaceReading {
  return new FaceReader(face, index, printed, parserOf(printed, keywords)).read();
}
