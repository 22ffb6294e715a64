import { readdir } from 'node:fs/promises';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import { type CompletionItem, CompletionItemKind, type Position } from 'vscode-languageserver/node';

const CARD_FILE = /\.(fizzle|jsonl?|gz|xml|cdb|mse-set|csv|tsv)$/i;

/** The folders and card files that could go on a `use` line, if `before` stops inside its quotation marks. */
export async function pathCompletions(file: string, before: string, position: Position): Promise<CompletionItem[] | undefined> {
  const [, folder = '', begun] = /^use\s*["“]([^"”]*\/)?([^"”/]*)$/i.exec(before) ?? [];
  if (begun === undefined || !isAbsolute(file)) return undefined;
  const range = { start: { line: position.line, character: position.character - begun.length }, end: position };
  const entries = await readdir(resolve(dirname(file), folder), { withFileTypes: true }).catch(() => []);
  const isOwn = (name: string): boolean => name === 'fizzle.json' || (folder === '' && name === basename(file));
  return entries
    .filter((entry) => !entry.name.startsWith('.') && (entry.isDirectory() || (CARD_FILE.test(entry.name) && !isOwn(entry.name))))
    .map((entry) => {
      const [label, kind] = entry.isDirectory() ? [`${entry.name}/`, CompletionItemKind.Folder] : [entry.name, CompletionItemKind.File];
      return { label, kind, textEdit: { range, newText: label } };
    });
}
