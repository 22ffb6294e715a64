// Writes options and answers as a scenario would.
import type { CardOption, Option, Question } from '../core/choice';
import type { CardId, Ref } from '../core/move';
import { bracketed } from '../document';
import { takesAmounts } from './outcomes';

export type Labels = ReadonlyMap<CardId, string>;

/** The shortest name that tells a card from the others. */
export function spellCard(card: CardOption, among: readonly Option[], labels: Labels): string {
  const label = labels.get(card.id);
  if (label !== undefined) return bracketed(label);
  const shared = among.some((other) => other.kind === 'card' && other.name === card.name && other.holder !== card.holder);
  return `${shared ? `${card.holder}'s ` : ''}${bracketed(card.name)}`;
}

function spellOption(option: Option, among: readonly Option[], labels: Labels): string {
  if (option.kind === 'player') return option.player;
  if (option.kind === 'word') return /^(mode \d+|[\w+/-]+)$/.test(option.word) ? option.word : `"${option.word}"`;
  const narrowed =
    option.effect !== undefined && among.some((other) => other !== option && other.kind === 'card' && other.id === option.id);
  return `${spellCard(option, among, labels)}${narrowed ? `'s effect ${option.effect}` : ''}`;
}

export function spellAnswer(question: Question, answer: readonly number[], labels: Labels): string {
  const spelt = question.options.map((option) => spellOption(option, question.options, labels));
  if (!takesAmounts(question)) return answer.map((index) => spelt[index]).join(', ') || 'nothing';
  return answer
    .map((amount, index) => (question.kind === 'assign' ? `${amount} to ${spelt[index]}` : `${spelt[index]} (${amount})`))
    .join(', ');
}

/** The answer line that gives this answer. */
export function answerLine(question: Question, answer: string, labels: Labels): string {
  const { kind, player, source } = question;
  const card = source ? spellCard(source, [], labels) : '';
  switch (kind) {
    case 'coin':
    case 'die':
      return `${kind}: ${answer}`;
    case 'top':
      return `${player} top: ${answer}`;
    case 'target':
    case 'divide':
      return `${player} targets ${answer} with ${card}`;
    case 'order':
      return `${player} orders ${answer}`;
    case 'assign':
      return `${player} assigns ${card}: ${answer}`;
    case 'discard':
      return `${player} discards ${answer}`;
    case 'legend':
      return `${player} chooses ${answer} for the legend rule`;
    default:
      return `${player} chooses ${answer} for ${card}`;
  }
}

/** The clause that gives this answer on the action's own line, where one can. */
export function answerClause({ kind, line }: Question, answer: string): string | undefined {
  if (line === undefined) return undefined;
  if (kind === 'mode') return answer.replaceAll(', mode ', ', ');
  if (kind === 'target') return `targeting ${answer}`;
  if (kind === 'cost' && answer.includes('[')) return `paying ${answer}`;
  return kind === 'cost' || kind === 'choice' || kind === 'zone' ? `choosing ${answer}` : undefined;
}

/** For messages. */
export function refName(ref: Ref): string {
  if (ref.kind === 'player') return ref.player;
  return ref.kind === 'word' ? `“${ref.word}”` : (ref.card?.faces[ref.face ?? 0]?.name ?? ref.name);
}
