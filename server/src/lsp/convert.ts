import * as lsp from 'vscode-languageserver';
import { remembered } from '../core/memo';
import { recent } from '../core/recent';
import { type Completion, type Diagnostic, type Heading, isWordingCode, type Location, type StackNode, type TextEdit } from '../service';

const SEVERITIES: Readonly<Record<Diagnostic['severity'], lsp.DiagnosticSeverity>> = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  information: lsp.DiagnosticSeverity.Information,
  hint: lsp.DiagnosticSeverity.Hint,
};

const COMPLETION_KINDS: Readonly<Record<Completion['kind'], lsp.CompletionItemKind>> = {
  card: lsp.CompletionItemKind.Class,
  play: lsp.CompletionItemKind.Event,
  word: lsp.CompletionItemKind.Keyword,
  value: lsp.CompletionItemKind.EnumMember,
  wording: lsp.CompletionItemKind.Text,
  snippet: lsp.CompletionItemKind.Snippet,
};

export const SYMBOL_KINDS: Readonly<Record<Heading['kind'], lsp.SymbolKind>> = {
  card: lsp.SymbolKind.Class,
  keyword: lsp.SymbolKind.Key,
  scenario: lsp.SymbolKind.Event,
};

export const markdown = (value: string): lsp.MarkupContent => ({ kind: lsp.MarkupKind.Markdown, value });

export function completionItem(
  { kind, label, text, range, filter, detail, markdown: about }: Completion,
  rank: number,
): lsp.CompletionItem {
  return {
    label,
    detail,
    kind: COMPLETION_KINDS[kind],
    documentation: about === undefined ? undefined : markdown(about),
    sortText: String(rank).padStart(4, '0'),
    filterText: filter ?? text,
    textEdit: { range, newText: text },
    insertTextFormat: kind === 'snippet' ? lsp.InsertTextFormat.Snippet : lsp.InsertTextFormat.PlainText,
  };
}

/** The service's data in the protocol's shapes, wherever that takes a URI. */
export class Converter {
  private readonly linkOf = recent((code): lsp.CodeDescription | undefined => {
    const href = this.entryLink?.replaceAll('{page}', isWordingCode(code) ? 'wording-rules' : 'diagnostics').replaceAll('{code}', code);
    return href === undefined ? undefined : { href };
  });

  private readonly notesOf = remembered((related: Diagnostic['related']) =>
    related.map((note) => ({ location: this.location(note), message: note.message })),
  );

  constructor(
    readonly uri: (file: string) => string,
    private readonly entryLink: string | undefined,
  ) {}

  location({ file, range }: Location): lsp.Location {
    return { uri: this.uri(file), range };
  }

  diagnostic({ range, severity, code, message, related }: Diagnostic): lsp.Diagnostic {
    return {
      range,
      code,
      message,
      source: 'fizzle',
      severity: SEVERITIES[severity],
      codeDescription: this.linkOf(code),
      relatedInformation: related.length > 0 ? this.notesOf(related) : undefined,
    };
  }

  edit(edits: readonly TextEdit[]): lsp.WorkspaceEdit {
    const changes: Record<string, lsp.TextEdit[]> = {};
    for (const { file, range, newText } of edits) (changes[this.uri(file)] ??= []).push({ range, newText });
    return { changes };
  }

  nodes(nodes: readonly StackNode[]): StackNode[] {
    return nodes.map(({ words, children, ...node }) => ({
      ...node,
      words: words && { ...words, file: this.uri(words.file) },
      children: this.nodes(children),
    }));
  }
}
