import * as vscode from 'vscode';

type Report = (done: number, total: number) => void;

/** Runs a request under a notification with a Cancel button. Undefined if that was pressed. */
export function cancellable<Result>(
  title: string,
  run: (token: vscode.CancellationToken, report: Report) => Promise<Result>,
): Thenable<Result | undefined> {
  return vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    async (progress, token) => {
      let shown = 0;
      const report: Report = (done, total) => {
        const percent = (100 * done) / total;
        if (percent > shown) progress.report({ increment: percent - shown });
        shown = Math.max(shown, percent);
      };
      try {
        const result = await run(token, report);
        return token.isCancellationRequested ? undefined : result;
      } catch (error) {
        if (token.isCancellationRequested) return undefined;
        throw error;
      }
    },
  );
}
