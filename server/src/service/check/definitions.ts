// Faults in a set's own definitions. Each is reported once, and not on every card that uses the definition.
import type { Keyword } from '../../core/card';
import type { Span } from '../../core/place';
import type { Unread } from '../../core/reading';
import { isReadLine, taughtDefinition } from '../../core/teaching';
import { counted, nameKey } from '../../core/text';
import type { KeywordBlock } from '../../document/syntax';
import type { Table } from '../../scenario';
import { remembered } from '../../core/memo';
import type { Scope } from '../project/scope';
import { blocksOf } from '../project/source';
import type { Found } from './found';
import { explainUnread, rewordingsOf } from './unread';

const faultsKept = remembered((keywords: readonly Keyword[]) => {
  const lines = keywords.filter(isReadLine);
  const read = new Map(keywords.filter((each) => !isReadLine(each)).map((each) => [each, taughtDefinition(each, lines)]));
  return { read, definitions: lines.length > 0 ? [...read.values()] : keywords, faults: new Map<Keyword, readonly Unread[]>() };
});

/** What cannot be read of a definition, and the text that its offsets count in. */
export function faultsIn(definition: Keyword, { game, keywords }: Table): { text: string; unread: readonly Unread[] } {
  const { read, definitions, faults } = faultsKept(keywords);
  const taught = read.get(definition);
  if (taught && !faults.has(definition)) faults.set(definition, game.faultsIn?.(taught, definitions) ?? []);
  return { text: taught?.text ?? '', unread: faults.get(definition) ?? [] };
}

function spanOf({ text, name }: KeywordBlock, { words }: Unread): Span {
  let offset = 0;
  for (const { line, start, end } of text) {
    if (words.start <= offset + end - start)
      return { line, start: start + words.start - offset, end: Math.min(end, start + words.end - offset) };
    offset += end - start + 1;
  }
  return name;
}

function writtenFaults({ section, table }: Scope): Found[] {
  return blocksOf(section, 'keyword').flatMap((block): Found[] => {
    const { keyword } = block.content;
    const { text, unread } = table ? faultsIn(keyword, table) : { text: '', unread: [] };
    return unread.map((fault) => {
      const verbatim = text === keyword.text;
      const at = verbatim ? spanOf(block.content, fault) : block.content.name;
      const fixes = rewordingsOf(fault).map(({ text }) => ({ title: `Write “${text}”`, safe: false, edits: [{ at, text }] }));
      const why = explainUnread(text.slice(fault.words.start, fault.words.end), fault);
      const message = `${why} Until this is reworded, a scenario that turns on ${keyword.name} is unknown.`;
      return { block, finding: { code: 'unread-text', severity: 'warning', at, message, fixes: verbatim ? fixes : [] } };
    });
  });
}

/** Adds the faults of the definitions written in a section. Of the cards that a definition stops, only the first is marked, if that. */
export function withDefinitionFaults(scope: Scope, found: readonly Found[]): Found[] {
  const written = writtenFaults(scope);
  const marked = new Set(written.map(({ block }) => (block?.content.kind === 'keyword' ? nameKey(block.content.keyword.name) : '')));
  const users = new Map<string, Found[]>();
  for (const each of found) {
    const key = each.finding.definition === undefined ? undefined : nameKey(each.finding.definition);
    if (key !== undefined) users.set(key, [...(users.get(key) ?? []), each]);
  }
  const firsts = [...users].flatMap(([key, [first, ...rest]]): Found[] => {
    if (!first || marked.has(key)) return [];
    const others = new Set(rest.map(({ finding }) => finding.card).filter((card) => card !== first.finding.card)).size;
    const definition = scope.table?.keywords.find(({ name }) => nameKey(name) === key);
    if (definition?.conflict !== undefined) return [{ ...first, finding: { ...first.finding, message: definition.conflict } }];
    const {
      text,
      unread: [fault],
    } = definition && scope.table ? faultsIn(definition, scope.table) : { text: '', unread: [] };
    const message = [
      first.finding.message,
      fault && explainUnread(text.slice(fault.words.start, fault.words.end), fault),
      'Reword the definition, or say what it means with a line read "…" as "…" at the margin.',
      others > 0 && `That frees ${counted(others, 'other card')} too.`,
    ];
    return [{ ...first, finding: { ...first.finding, message: message.filter(Boolean).join(' ') } }];
  });
  return [...found.filter(({ finding }) => finding.definition === undefined), ...firsts, ...written];
}
