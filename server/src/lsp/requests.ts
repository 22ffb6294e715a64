// Fizzle's own requests.
import type { CancellationToken } from 'vscode-languageserver';
import { download, importDatabase, officialPath, olderPath } from '../library/portable';
import { Declined, type ScenarioTree } from '../service';
import { overviewHtml } from '../service/overview/html';
import { atAGlance } from '../service/views/glance';
import { cancelled } from './player';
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
  async function finished<Step, Result>(
    steps: Iterator<Step, Result>,
    token: CancellationToken,
    report?: (step: Step) => void,
  ): Promise<Result> {
    const done = await session.plays.pace.through(steps, (step) => {
      report?.(step);
      return !token.isCancellationRequested;
    });
    if (!done) throw cancelled();
    return done.result;
  }
  return {
    'fizzle/scenarios': ({ uri }) => service.scenarios(fileOf(uri)),
    'fizzle/tree': async ({ uri, line }) => (await service.trees(fileOf(uri), { line })).map(glanced),
    'fizzle/board': async ({ uri, line }) => (await service.board(fileOf(uri), line)) ?? null,
    'fizzle/overview': async ({ uri }, token) => overviewHtml(await finished(await service.overview(fileOf(uri)), token)),
    'fizzle/explorable': ({ uri, line }) => service.explorable(fileOf(uri), line),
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
      return finished(steps, token, (progress) => session.notify('fizzle/searching', { uri, ...progress }));
    },
    'fizzle/tried': async ({ uri, line, draft }) => {
      const { text, tree, edits } = await service.tried(fileOf(uri), line, draft);
      return { text, tree: glanced(tree), edit: convert.edit(edits) };
    },
    'fizzle/triesAsFile': ({ uri, line, grids }) => service.triesAsFile(fileOf(uri), { line }, grids),
  };
}

/** The requests that play. The user asks for the searches, and the editor for the views. */
const PLAYING: Partial<Record<string, 'view' | 'search'>> = {
  'fizzle/scenarios': 'view',
  'fizzle/tree': 'view',
  'fizzle/board': 'view',
  'fizzle/overview': 'search',
  'fizzle/compare': 'search',
  'fizzle/interrupt': 'search',
  'fizzle/tried': 'search',
  'fizzle/triesAsFile': 'search',
  'fizzle/export': 'search',
  'fizzle/share': 'search',
} satisfies Partial<Record<keyof Requests, 'view' | 'search'>>;

export function serveRequests(session: Session): void {
  for (const [method, handler] of Object.entries(handlersFor(session))) {
    session.connection.onRequest(method, (params: { uri: string }, token: CancellationToken) =>
      session.answer<unknown>(async () => {
        const work = (): Promise<unknown> => handler(params as never, token);
        if (!PLAYING[method]) return work();
        if (method === 'fizzle/scenarios' && session.plays.player) await session.follow(params.uri);
        return session.played({ method, params, token, uri: params.uri, wanted: PLAYING[method] === 'search' }, work);
      }),
    );
  }
}
