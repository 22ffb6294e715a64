import * as vscode from 'vscode';

const SETTLE_MS = 500;
let askedBefore = false;

/** VS Code reads extensions' walkthroughs only once one is asked for, so the first try of a session can open a page of its own. */
export async function getStarted(extensionId: string): Promise<void> {
  const open = (): Thenable<unknown> => vscode.commands.executeCommand('workbench.action.openWalkthrough', `${extensionId}#start`);
  await open();
  if (askedBefore) return;
  askedBefore = true;
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  // A tab without an input is one of VS Code's own pages, never the user's file. Reused, it would keep the wrong title.
  const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
  if (tab && tab.input === undefined) await vscode.window.tabGroups.close(tab);
  await open();
}

/** Ticks off a step of the tour. VS Code would do so as soon as its command starts, even one that fails or is dismissed. */
export function tick(step: 'plays' | 'preview' | 'explore' | 'share' | 'library'): void {
  // VS Code never ticks a step whose context is already true when the tour is first opened, so it is true only for a moment.
  const set = (done: boolean): Thenable<unknown> => vscode.commands.executeCommand('setContext', `fizzle.done.${step}`, done);
  void set(true).then(() => set(false));
}
