import * as vscode from 'vscode';
import { messageOf, notify } from '../notify';

export interface Saving {
  /** The dialog's title. */
  readonly action: string;
  /** The file that it stems from, beside which it is offered. */
  readonly source: string;
  /** Its words make the file's name. */
  readonly title: string;
  readonly kind: string;
  readonly extension: string;
}

function suggestion({ source, title, extension }: Saving): vscode.Uri | undefined {
  const from = vscode.Uri.parse(source);
  const stored = vscode.workspace.fs.isWritableFileSystem(from.scheme);
  const folder = stored ? vscode.Uri.joinPath(from, '..') : vscode.workspace.workspaceFolders?.[0]?.uri;
  const words = title.toLowerCase().match(/[\p{L}\p{N}]{1,24}/gu) ?? ['fizzle'];
  return folder && vscode.Uri.joinPath(folder, `${words.slice(0, 8).join('-')}.${extension}`);
}

/** Writes exactly the file that the dialog names, since that is the one whose replacing it asked about. False if it was dismissed. */
export async function saveAs(saving: Saving, content: string | Uint8Array): Promise<boolean> {
  const filters = { [saving.kind]: [saving.extension] };
  const target = await vscode.window.showSaveDialog({ title: saving.action, defaultUri: suggestion(saving), filters });
  if (!target) return false;
  const name = vscode.workspace.asRelativePath(target);
  try {
    await vscode.workspace.fs.writeFile(target, typeof content === 'string' ? new TextEncoder().encode(content) : content);
  } catch (error) {
    throw new Error(`Cannot save ${name}. Choose another name or folder. (${messageOf(error)})`, { cause: error });
  }
  void notify('information', `Saved ${name}.`);
  return true;
}
