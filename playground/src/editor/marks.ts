// What the server adds to the text in sight: the parts of abilities, what became of each play, and the verdicts.
import { type Extension, type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin, WidgetType } from '@codemirror/view';
import { TOKEN_TYPES, verdictWords } from '../../../server/src/lsp/protocol';
import { el } from '../dom';
import type { Server } from '../server';
import { latest } from '../signal';
import { VERDICTS } from '../views/tones';
import { lineAt, offsetOf, positionOf } from './positions';

const SETTLE_MS = 40;
const setMarks = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Words after the end of a line. A screen reader has the same in the Stack view, and would take these for part of the text. */
class Remark extends WidgetType {
  constructor(
    private readonly words: string,
    private readonly look: string,
    private readonly detail?: string,
  ) {
    super();
  }

  override eq({ words, look, detail }: Remark): boolean {
    return words === this.words && look === this.look && detail === this.detail;
  }

  override toDOM(): HTMLElement {
    return el('span', { 'class': this.look, 'title': this.detail, 'aria-hidden': 'true' }, this.words);
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

const remark = (at: number, widget: Remark): Range<Decoration> => Decoration.widget({ widget, side: 1 }).range(at);

/** The protocol gives five numbers a token, each place counted from the token before. */
function tokenMarks(doc: Text, data: readonly number[]): Range<Decoration>[] {
  const found: Range<Decoration>[] = [];
  for (let at = 0, line = 0, character = 0; at < data.length; at += 5) {
    const [down = 0, across = 0, length = 0, type = 0] = data.slice(at, at + 4);
    line += down;
    character = down === 0 ? character + across : across;
    const [from, to] = [offsetOf(doc, { line, character }), offsetOf(doc, { line, character: character + length })];
    if (from < to) found.push(Decoration.mark({ class: TOKEN_TYPES[type] }).range(from, to));
  }
  return found;
}

async function marksOf(server: Server, uri: string, { state: { doc }, viewport }: EditorView): Promise<DecorationSet> {
  const within = { textDocument: { uri }, range: { start: positionOf(doc, viewport.from), end: positionOf(doc, viewport.to) } };
  const [{ data }, hints, scenarios] = await Promise.all([
    server.request('textDocument/semanticTokens/range', within),
    server.request('textDocument/inlayHint', { ...within }),
    server.request('fizzle/scenarios', { uri }),
  ]);
  const verdicts = scenarios.map((scenario) =>
    remark(lineAt(doc, scenario.range.start.line).to, new Remark(verdictWords(scenario), `pill ${VERDICTS[scenario.verdict].tone}`)),
  );
  const outcomes = hints.map(({ position, label, tooltip }) => remark(offsetOf(doc, position), new Remark(label, 'outcome', tooltip)));
  return Decoration.set([...tokenMarks(doc, data), ...outcomes, ...verdicts], true);
}

export function serverMarks(server: Server, uri: string): Extension {
  const asker = ViewPlugin.define((view) => {
    const refresh = latest(async () => {
      const { doc } = view.state;
      const found = await marksOf(server, uri, view);
      return () => view.state.doc === doc && view.dispatch({ effects: setMarks.of(found) });
    }, SETTLE_MS);
    return { update: (update) => update.viewportMoved && refresh(), destroy: server.on('fizzle/checked', refresh) };
  });
  return [marks, asker];
}
