import { type CompletionItem, CompletionItemKind, type Position } from 'vscode-languageserver';
import { CARD_FILE_NAME } from '../library/portable';
import type { Volume } from './platform';

/** The folders and card files that could go on a `use` line, if `before` stops inside its quotation marks. */
export async function pathCompletions(
  files: Volume,
  file: string,
  before: string,
  position: Position,
): Promise<CompletionItem[] | undefined> {
  const [, typed = '', begun] = /^use\s*["“]([^"”]*\/)?([^"”/]*)$/i.exec(before) ?? [];
  const home = begun === undefined ? undefined : files.folderOf(file);
  if (begun === undefined || home === undefined) return undefined;
  const range = { start: { line: position.line, character: position.character - begun.length }, end: position };
  const folder = files.join(home, typed);
  const holdsCards = (name: string): boolean =>
    (/\.fizzle$/i.test(name) || CARD_FILE_NAME.test(name)) && name !== 'fizzle.json' && files.join(folder, name) !== file;
  return (await files.list(folder))
    .filter(({ name, kind }) => !name.startsWith('.') && (kind === 'folder' || holdsCards(name)))
    .map((entry) => {
      const [label, kind] = entry.kind === 'folder' ? [`${entry.name}/`, CompletionItemKind.Folder] : [entry.name, CompletionItemKind.File];
      return { label, kind, textEdit: { range, newText: label } };
    });
}
