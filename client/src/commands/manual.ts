import * as vscode from 'vscode';

export const OPEN_ENTRY = 'fizzle.openEntry';
/** A diagnostic's link. One straight to the page's file would open it as raw Markdown, at its first line. */
export const ENTRY_LINK = `command:${OPEN_ENTRY}?%5B%22{page}%22%2C%22{code}%22%5D`;

/** Shows a page of the manual that ships with the extension, at one of its headings. */
export async function openEntry(extension: vscode.Uri, page: string, code: string): Promise<void> {
  if (!/^[\w-]+$/.test(page)) return;
  await vscode.commands.executeCommand('markdown.showPreview', vscode.Uri.joinPath(extension, `docs/${page}.md`).with({ fragment: code }));
}
