// Fizzle's own requests.
import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { download, importDatabase, officialPath, olderPath } from '../library/portable';
import { Declined, type ScenarioTree } from '../service';
import { overviewHtml } from '../service/overview/html';
import { atAGlance } from '../service/views/glance';
import type { GameId, Requests } from './protocol';
import type { Session } from './session';
import { sharingHandlers } from './sharing';

type Handlers = {
  [Name in keyof Requests]: (params: Requests[Name]['params'], token: CancellationToken) => Promise<Requests[Name]['result']>;
};

function handlersFor(session: Session): Handlers {
  const { service, convert, files, fileOf } = session;
  const downloading = new Set<GameId>();
  const glanced = (tree: ScenarioTree): ScenarioTree => ({ ...tree, children: convert.nodes(atAGlance(tree.children)) });
  return {
    'fizzle/scenarios': async ({ uri }) => {
      await session.follow(uri);
      return service.scenarios(fileOf(uri));
    },
    'fizzle/tree': async ({ uri, line }) => (await service.trees(fileOf(uri), { line })).map(glanced),
    'fizzle/board': async ({ uri, line }) => (await service.board(fileOf(uri), line)) ?? null,
    'fizzle/overview': async ({ uri }, token) => {
      const steps = await service.overview(fileOf(uri));
      for (let step = steps.next(); ; step = steps.next()) {
        if (step.done) return overviewHtml(step.value);
        await session.platform.nextTurn();
        if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
      }
    },
    'fizzle/cardText': ({ uri }) => service.cardText(uri),
    ...sharingHandlers(session),
    'fizzle/import': ({ uri }) => importDatabase(files, fileOf(uri)),
    'fizzle/download': async ({ game, proxy }, token) => {
      if (downloading.has(game)) throw new Declined('Those cards are already being downloaded.');
      downloading.add(game);
      const stop = new AbortController();
      token.onCancellationRequested(() => stop.abort());
      const onProgress = (message: string): void => session.notify('fizzle/downloading', { game, message });
      const network = session.platform.network?.(proxy);
      const result = await download(files, game, { signal: stop.signal, onProgress, network }).finally(() => downloading.delete(game));
      for (const stored of [officialPath(files, game), olderPath(files)]) if (stored !== undefined) session.changed(stored);
      return result;
    },
    'fizzle/compare': async ({ uri, line }) => {
      const [comparison] = await service.compare(fileOf(uri), { line });
      if (!comparison) throw new Declined('Put the cursor in a scenario first.');
      return comparison;
    },
    'fizzle/interrupt': async ({ uri, line, ...options }, token) => {
      const steps = await service.interrupt(fileOf(uri), { line }, options);
      for (let step = steps.next(); ; step = steps.next()) {
        if (step.done) return step.value;
        session.notify('fizzle/searching', { uri, ...step.value });
        await session.platform.nextTurn();
        if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
      }
    },
    'fizzle/tried': async ({ uri, line, draft }) => {
      const { text, tree, edits } = await service.tried(fileOf(uri), line, draft);
      return { text, tree: glanced(tree), edit: convert.edit(edits) };
    },
    'fizzle/triesAsFile': ({ uri, line, grids }) => service.triesAsFile(fileOf(uri), { line }, grids),
  };
}

export function serveRequests(session: Session): void {
  for (const [name, handler] of Object.entries(handlersFor(session))) {
    session.connection.onRequest(name, (params: never, token: CancellationToken) => session.answer<unknown>(() => handler(params, token)));
  }
}
