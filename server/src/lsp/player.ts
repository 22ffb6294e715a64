// A second server on a thread of its own, for play that is too long for the first. The first is its client, and passes on what it says.
import {
  CancellationToken,
  type Connection,
  createMessageConnection,
  type InitializeParams,
  LSPErrorCodes,
  type MessageConnection,
  PublishDiagnosticsNotification,
  type PublishDiagnosticsParams,
  ResponseError,
  type TextDocuments,
} from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Thread } from './platform';

/** From the first server to the player: check this open file, and publish what is found. */
export const CHECK = 'fizzle/check';
/** A player that nothing needs is ended after this long, which gives its memory back. */
const IDLE_MS = 30_000;

export const cancelled = (): Error => new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');

interface Running {
  readonly thread: Thread;
  readonly link: MessageConnection;
  /** The version of each open file that it has been given. */
  readonly versions: Map<string, number>;
}

export class Player {
  private running?: Running;
  /** The open files whose diagnostics it publishes. */
  private readonly checking = new Set<string>();
  private asked = 0;
  private idle?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly start: () => Thread,
    private readonly editor: Connection,
    private readonly documents: TextDocuments<TextDocument>,
    private readonly greeting: () => InitializeParams,
    private readonly publish: (found: PublishDiagnosticsParams) => void,
  ) {}

  check(uri: string): void {
    this.checking.add(uri);
    void this.upToDate().link.sendNotification(CHECK, { uri });
  }

  checks(uri: string): boolean {
    return this.checking.has(uri);
  }

  /** The first server checks this file again. */
  handBack(uri: string): void {
    if (this.checking.delete(uri)) this.endWhenIdle();
  }

  closed(uri: string): void {
    this.handBack(uri);
    if (this.running?.versions.delete(uri)) void this.running.link.sendNotification('textDocument/didClose', { textDocument: { uri } });
  }

  changed(uri: string): void {
    void this.running?.link.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri, type: 2 }] });
  }

  /** Cancelling answers at once. With `halt` it also ends the work, for what the user asked for and may have given up on. */
  async ask<Result>(method: string, params: object, token: CancellationToken, halt: boolean): Promise<Result> {
    this.asked++;
    try {
      for (;;) {
        if (token.isCancellationRequested) throw cancelled();
        const running = this.upToDate();
        try {
          return await new Promise<Result>((resolve, reject) => {
            const listener = token.onCancellationRequested(() => {
              reject(cancelled());
              if (halt && this.running === running) this.halt();
            });
            void running.link
              .sendRequest<Result>(method, params, CancellationToken.None)
              .then(resolve, reject)
              .finally(() => listener.dispose());
          });
        } catch (error) {
          // Otherwise it was halted, and what others had asked of it is asked of the next.
          if (this.running === running) throw error;
        }
      }
    } finally {
      this.asked--;
      this.endWhenIdle();
    }
  }

  private halt(): void {
    this.end();
    for (const uri of this.checking) this.check(uri);
  }

  private end(): void {
    const { running } = this;
    this.running = undefined;
    running?.link.dispose();
    running?.thread.stop();
  }

  private endWhenIdle(): void {
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.asked + this.checking.size === 0 && this.end(), IDLE_MS);
  }

  private upToDate(): Running {
    const { link, versions } = (this.running ??= this.started());
    for (const document of this.documents.all()) {
      const { uri, languageId, version } = document;
      // Opening a file again replaces its text, and keeps the results of the blocks that have not changed.
      if (versions.get(uri) !== version)
        void link.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId, version, text: document.getText() } });
      versions.set(uri, version);
    }
    return this.running;
  }

  private started(): Running {
    const thread = this.start();
    const link = createMessageConnection(thread.reader, thread.writer);
    link.onRequest((method, params) => this.editor.sendRequest(method, params));
    link.onNotification((method, params) => void this.editor.sendNotification(method, params));
    link.onNotification(PublishDiagnosticsNotification.type, (found) => void (this.checking.has(found.uri) && this.publish(found)));
    link.listen();
    // It takes messages in order, so none has to wait for the answer.
    link.sendRequest('initialize', this.greeting()).catch(() => undefined);
    void link.sendNotification('initialized', {});
    return { thread, link, versions: new Map() };
  }
}
