// The protocol's own requests about text.
import { type CodeLens, FoldingRangeKind, type SemanticTokens, SemanticTokensBuilder } from 'vscode-languageserver';
import type { ScenarioInfo, Token } from '../service';
import { completionItem, markdown, SYMBOL_KINDS } from './convert';
import { pathCompletions } from './paths';
import { CLIENT_COMMANDS, type FileLine, TOKEN_TYPES, verdictWords } from './protocol';
import type { Session } from './session';

const TOKEN_OF_ROLE: Readonly<Record<Exclude<Token['role'], 'unread'>, (typeof TOKEN_TYPES)[number]>> = {
  keyword: 'cardKeyword',
  timing: 'cardTiming',
  condition: 'cardCondition',
  cost: 'cardCost',
  target: 'cardTarget',
  effect: 'cardEffect',
  conjunction: 'cardConjunction',
  restriction: 'cardRestriction',
  materials: 'cardMaterials',
  reminder: 'cardReminder',
};

const VERDICT_SIGNS: Readonly<Record<ScenarioInfo['verdict'], string>> = { passed: '✓', failed: '✗', unknown: '?' };

function encoded(tokens: readonly Token[]): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const {
    range: { start, end },
    role,
  } of tokens) {
    if (role !== 'unread')
      builder.push(start.line, start.character, end.character - start.character, TOKEN_TYPES.indexOf(TOKEN_OF_ROLE[role]), 0);
  }
  return { data: builder.build().data };
}

function lensesOn(scenario: ScenarioInfo, uri: string, clientCommands: boolean | undefined): CodeLens[] {
  const { start } = scenario.range;
  const range = { start, end: start };
  const title = `${VERDICT_SIGNS[scenario.verdict]} ${verdictWords(scenario)}`;
  const at: FileLine = { uri, line: start.line };
  if (!clientCommands) return [{ range, command: { title, command: '' } }];
  return [
    { range, command: { title, command: CLIENT_COMMANDS.showStack, arguments: [at] } },
    { range, command: { title: 'Compare Rules', command: CLIENT_COMMANDS.compareRules, arguments: [at] } },
    { range, command: { title: 'Where Can This Be Stopped?', command: CLIENT_COMMANDS.interrupt, arguments: [at] } },
  ];
}

export function serveReading(session: Session): void {
  const { connection, service, fileOf } = session;
  connection.onHover(async ({ textDocument: { uri }, position }) => {
    const hover = await service.hover(fileOf(uri), position);
    return hover ? { range: hover.range, contents: markdown(hover.markdown) } : null;
  });
  connection.onCompletion(async ({ textDocument: { uri }, position, context }) => {
    const document = session.documents.get(uri);
    const before = document?.languageId === 'markdown' ? '' : document?.getText({ start: { ...position, character: 0 }, end: position });
    const paths = await pathCompletions(session.files, session.placed(fileOf(uri)), before ?? '', position);
    if (paths) return { isIncomplete: false, items: paths };
    session.plays.pace.begin();
    const { items, incomplete } = await service.complete(fileOf(uri), position, { unasked: context?.triggerCharacter !== undefined });
    const snippets = session.capabilities.textDocument?.completion?.completionItem?.snippetSupport;
    return { isIncomplete: incomplete, items: items.filter((item) => snippets || item.kind !== 'snippet').map(completionItem) };
  });
  connection.languages.semanticTokens.on(async ({ textDocument: { uri } }) => encoded(await service.tokens(fileOf(uri), 0, Infinity)));
  connection.languages.semanticTokens.onRange(async ({ textDocument: { uri }, range }) =>
    encoded(await service.tokens(fileOf(uri), range.start.line, range.end.line)),
  );
  connection.languages.inlayHint.on((params, token) => {
    const { textDocument, range } = params;
    return session.played({ method: 'textDocument/inlayHint', params, token, uri: textDocument.uri }, async () =>
      (await service.hints(fileOf(textDocument.uri), range.start.line, range.end.line)).map(({ position, label, detail }) => ({
        position,
        label,
        tooltip: detail,
        paddingLeft: true,
      })),
    );
  });
  connection.onCodeLens((params, token) => {
    const { uri } = params.textDocument;
    return session.played({ method: 'textDocument/codeLens', params, token, uri }, async () =>
      (await service.scenarios(fileOf(uri))).flatMap((scenario) => lensesOn(scenario, uri, session.options.clientCommands)),
    );
  });
  connection.onDocumentFormatting(async ({ textDocument: { uri }, options }) =>
    (await service.format(fileOf(uri), options.insertSpaces ? ' '.repeat(Math.max(1, options.tabSize)) : '\t')).map(
      ({ range, newText }) => ({ range, newText }),
    ),
  );
}

export function serveNavigation(session: Session): void {
  const { connection, service, convert, fileOf } = session;
  connection.onDocumentSymbol(async ({ textDocument: { uri } }) =>
    (await service.headings(fileOf(uri))).map(({ kind, name, detail, range, nameRange }) => ({
      name,
      detail,
      range,
      kind: SYMBOL_KINDS[kind],
      selectionRange: nameRange,
    })),
  );
  connection.onFoldingRanges(async ({ textDocument: { uri } }) =>
    (await service.headings(fileOf(uri)))
      .filter(({ range }) => range.end.line > range.start.line)
      .map(({ range }) => ({ startLine: range.start.line, endLine: range.end.line, kind: FoldingRangeKind.Region })),
  );
  connection.onWorkspaceSymbol(({ query }) =>
    session.answer(async () =>
      (await service.search(query, await session.workspace.files())).map(({ kind, name, file, nameRange }) => ({
        name,
        kind: SYMBOL_KINDS[kind],
        location: convert.location({ file, range: nameRange }),
      })),
    ),
  );
  connection.onDefinition(async ({ textDocument: { uri }, position }) => {
    const location = await service.definition(fileOf(uri), position);
    return location ? convert.location(location) : null;
  });
  connection.onReferences(({ textDocument: { uri }, position, context }) =>
    session.answer(async () =>
      (await service.references(fileOf(uri), position, session.workspace))
        .filter((reference) => context.includeDeclaration || !reference.definition)
        .map((reference) => convert.location(reference)),
    ),
  );
  connection.onPrepareRename(({ textDocument: { uri }, position }) =>
    session.answer(async () => {
      const target = await service.renamable(fileOf(uri), position);
      return target ? { range: target.range, placeholder: target.name } : null;
    }),
  );
  connection.onRenameRequest(({ textDocument: { uri }, position, newName }) =>
    session.answer(async () => {
      const { edits, note } = await service.rename(fileOf(uri), position, newName, session.workspace);
      if (note !== undefined) session.tell(note);
      return edits.length > 0 ? convert.edit(edits) : null;
    }),
  );
}
