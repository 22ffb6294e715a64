import type { Card, Face, Keyword } from '../../core/card';
import type { Explanation } from '../../core/game';
import type { Step } from '../../core/move';
import type { Range, Span } from '../../core/place';
import { NAMED_RULES, type NamedRule, PROFILES, type Rules, rulesFor } from '../../core/profile';
import type { Frame, Part } from '../../core/reading';
import { listed, plain } from '../../core/text';
import { commentStart, offsetIn, parseLine, spansOf } from '../../document';
import type { CardBlock, RuleLine } from '../../document/syntax';
import { rulesOf } from '../../scenario';
import type { Table } from '../../scenario/result';
import { readingOf } from '../check/cards';
import { STOCK } from '../project/card-text';
import { shelfOf } from '../project/places';
import type { Analysis, Scope } from '../project/scope';
import { holds, rangeOf, touches } from '../project/source';
import type { Hover, Position } from '../types';
import { notesOn, titleOf } from '../views/abilities';
import { bold, escaped, paragraphs } from './markdown';
import { type Named, namedAt, type Spot, spotAt } from './symbol';
import { MEANINGS } from './vocabulary';

interface Tip {
  readonly span: Span;
  readonly markdown: string;
}

const PART_LABELS: Readonly<Partial<Record<Part['role'], string>>> = {
  condition: 'Condition',
  cost: 'Cost',
  target: 'Target',
  effect: 'Effect',
  conjunction: 'Joined by',
  restriction: 'Restriction',
  materials: 'Materials',
};

function statsOf({ power, toughness, loyalty, defense, scale }: Face, card: Card): string {
  const size = card.game === 'magic' ? `${power}/${toughness}` : `ATK ${power}${toughness === undefined ? '' : ` / DEF ${toughness}`}`;
  return [power && size, loyalty && `Loyalty ${loyalty}`, defense && `Defense ${defense}`, scale && `Scale ${scale}`]
    .filter(Boolean)
    .join(' · ');
}

function describeCard(card: Card, scope: Scope): string {
  const faces = card.faces.map((face, index) =>
    paragraphs(
      card.layout === 'pendulum' && index > 0 ? bold('Pendulum Effect') : `${bold(face.name)} ${escaped(face.cost ?? '')}`.trim(),
      face.typeLine !== '' && `*${escaped(face.typeLine)}*`,
      escaped(face.text),
      escaped(statsOf(face, card)),
    ),
  );
  const file = shelfOf(scope, card)?.file ?? scope.section.file;
  const origin = file === STOCK ? 'One of Fizzle’s stock cards.' : file !== scope.section.file && `From ${file.split(/[\\/]/).at(-1)}.`;
  const unplayable = scope.table && !readingOf(card, scope.table).playable && 'Fizzle does not understand all of this card.';
  return [...faces, escaped([origin, unplayable].filter(Boolean).join(' '))].filter(Boolean).join('\n\n---\n\n');
}

const OWN_WORDS: Readonly<Record<NonNullable<Keyword['defines']> | 'keyword', string>> = {
  keyword: 'your own keyword, which stands for',
  action: 'your own action, which stands for',
  token: 'your own token, which is',
  subtype: 'your own type, with these rules',
  counter: 'your own counter, with this rule',
  status: 'your own status, with this rule',
  summon: 'your own kind of Summon',
  reading: 'read as',
};

function describeNamed(named: Named, scope: Scope): string {
  switch (named.kind) {
    case 'card':
      return describeCard(named.card, scope);
    case 'label':
      return paragraphs(
        `${bold(named.name)} is a label for one copy${named.of ? ' of:' : '.'}`,
        named.of && describeCard(named.of.card, scope),
      );
    case 'keyword':
      return paragraphs(`${bold(named.keyword.name)} · ${OWN_WORDS[named.keyword.defines ?? 'keyword']}:`, escaped(named.keyword.text));
  }
}

function describeTerm({ title, text, rule }: Omit<Explanation, keyof Range>): string {
  return paragraphs(`${bold(title)}${rule ? ` · rule ${escaped(rule)}` : ''}`, escaped(text));
}

function describeAbility(frame: Frame, card: Card): string {
  const text = card.faces[frame.face]?.text ?? '';
  const parts = frame.parts
    .toSorted((first, second) => first.start - second.start)
    .flatMap(({ role, start, end }) =>
      PART_LABELS[role] ? [`- ${PART_LABELS[role]}: ${escaped(text.slice(start, end).replace(/\s+/g, ' '))}`] : [],
    );
  const notes = notesOn(frame, card.game).map(({ headline, reason }) => `${bold(`${headline}.`)} ${escaped(reason)}`);
  return paragraphs(bold(titleOf(frame, card.game)), parts.join('\n'), ...notes);
}

const rulesAt = (table: Table): Rules => rulesFor(table.game.id, table.profile, table.overrides);

/** The word under the cursor, then the ability that it stands in. */
function inCardText(content: CardBlock, spot: Spot, named: Tip | undefined): Tip | undefined {
  const { card } = content;
  const point = offsetIn(content, spot.line, spot.column);
  if (!point) return named;
  const { face, offset } = point;
  const spanOf = ({ start, end }: Range): Span | undefined =>
    spansOf(content, { card, face, start, end }).find((span) => touches(span, spot));
  const term = named ? undefined : spot.table.game.explain(card.faces[face]?.text ?? '', offset, rulesAt(spot.table));
  const frame = readingOf(card, spot.table).abilities.find(
    (ability) => ability.face === face && ability.start <= offset && offset <= ability.end,
  );
  const span = named?.span ?? (term && spanOf(term)) ?? (frame && spanOf(frame));
  const pieces = [named?.markdown, term && describeTerm(term), frame && describeAbility(frame, card)];
  return span && { span, markdown: pieces.filter(Boolean).join('\n\n---\n\n') };
}

function inKeywordText(text: readonly Span[], spot: Spot): Tip | undefined {
  if (!text.some((span) => touches(span, spot))) return undefined;
  const term = spot.table.game.explain(spot.block.lines[spot.line] ?? '', spot.column, rulesAt(spot.table));
  return term && { span: { line: spot.line, start: term.start, end: term.end }, markdown: describeTerm(term) };
}

function describeRule({ name }: RuleLine): string {
  const rule: NamedRule = NAMED_RULES[name];
  const on = (rule.game ? PROFILES[rule.game] : []).filter((profile) => rule.on.includes(profile.name)).map((profile) => profile.title);
  const usual = on.length > 0 ? `Unless you say otherwise, it is on only in: ${listed(on)}.` : 'Unless you say otherwise, it is off.';
  return paragraphs(bold(name), escaped(`When on: ${rule.meaning}`), escaped(usual), rule.disputed && 'Sources disagree about it.');
}

const LONGEST_FIRST = [...MEANINGS.keys()].sort((first, second) => second.length - first.length);
const PHRASES = new RegExp(`(?<![\\w-])(?:${LONGEST_FIRST.join('|')})(?![\\w-])`, 'gi');

function ownWord(spot: Spot, text: string): Tip | undefined {
  const masked = text.replace(/\[[^\]]*\]?|"[^"]*"?/g, (name) => '_'.repeat(name.length));
  for (const found of masked.matchAll(PHRASES)) {
    const span = { line: spot.line, start: found.index, end: found.index + found[0].length };
    if (touches(span, spot)) return { span, markdown: paragraphs(bold(found[0]), escaped(MEANINGS.get(found[0].toLowerCase()) ?? '')) };
  }
  return undefined;
}

const STEP_TEXT = /\b(?:go to|start\W+(?:player )?[a-f](?:'s)?|step)\W+([^,.]*[^,. ])/di;

function stepIn(text: string, spot: Spot): Step | undefined {
  const line = parseLine('ScenarioLine', text, spot.line, spot.table.game.id).value;
  const inner = line?.kind === 'trial' ? line.line : line;
  if (inner?.kind === 'expect') return inner.claim.about === 'step' ? inner.claim.step : undefined;
  return inner?.kind === 'go-to' || inner?.kind === 'start' ? inner.step : undefined;
}

/** On a line of the language itself, as opposed to printed card text. */
function inLanguage(spot: Spot): Tip | undefined {
  const { block, table } = spot;
  const raw = block.lines[spot.line] ?? '';
  const text = plain(raw.slice(0, commentStart(raw)));
  const scenario = holds(block, 'scenario') && spot.line > 0 ? block.content : undefined;
  const rule = holds(block, 'rule') ? block.content : scenario?.rules.find(({ span }) => span.line === spot.line);
  if (rule && touches(rule.span, spot) && spot.column > rule.span.start + 'rule'.length)
    return { span: rule.span, markdown: describeRule(rule) };
  if (!scenario) return spot.line === 0 ? ownWord(spot, /^\w*/.exec(text)?.[0] ?? '') : undefined;
  const [start, end] = STEP_TEXT.exec(text)?.indices?.[1] ?? [-1, -1];
  const span = { line: spot.line, start, end };
  const step = touches(span, spot) ? stepIn(text, spot) : undefined;
  const term = step && table.game.explainStep(step, rulesOf(scenario, table));
  return term ? { span, markdown: describeTerm(term) } : ownWord(spot, text);
}

export function hoverAt(analysis: Analysis, position: Position): Hover | undefined {
  const spot = spotAt(analysis, position);
  if (!spot) return undefined;
  const { block, scope } = spot;
  const found = namedAt(spot);
  // In its own text, a card's name needs no introduction.
  const itself =
    holds(block, 'card') &&
    found?.named.kind === 'card' &&
    found.named.card === block.content.card &&
    !block.content.faces.some(({ name }) => name === found.span);
  const named = found && !itself ? { span: found.span, markdown: describeNamed(found.named, scope) } : undefined;
  const inText = holds(block, 'card')
    ? inCardText(block.content, spot, named)
    : holds(block, 'keyword')
      ? inKeywordText(block.content.text, spot)
      : undefined;
  const tip = inText ?? named ?? inLanguage(spot);
  return tip && { range: rangeOf(scope.section, block.line, tip.span), markdown: tip.markdown };
}
