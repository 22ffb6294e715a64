import * as vscode from 'vscode';

/** VS Code turns `[words](command:…)` in a notification into a link that runs the command. A zero-width space keeps it text. */
export function unlinked(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}

/** Lists and the Test Explorer would draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}

/** Shows a message that may quote the user's cards or files. Resolves to the button chosen. */
export function notify(level: 'error' | 'warning' | 'information', text: string, ...buttons: string[]): Thenable<string | undefined> {
  const { showErrorMessage, showWarningMessage, showInformationMessage } = vscode.window;
  const show = { error: showErrorMessage, warning: showWarningMessage, information: showInformationMessage }[level];
  return show(unlinked(text), ...buttons);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
