import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';

const SETTLE_MS = 500;

/** VS Code reads extensions' walkthroughs only once one is asked for, so the first try of a session can open a page of its own. */
export async function getStarted(extensionId: string): Promise<void> {
  const open = (): Thenable<unknown> => vscode.commands.executeCommand('workbench.action.openWalkthrough', `${extensionId}#start`);
  await open();
  await pause(SETTLE_MS);
  await open();
}
