import type { Body } from '../model';
import { paid, untrue } from './builders/conditions';
import { Scope } from './scope';
import { type Source, expansionOf, extentOf } from './source';

/** A spell with overload: its instructions are read again with "each" for "target", and the cost paid picks one reading (702.96). */
export function overloaded(printed: Body, lines: readonly Source[], spell: Scope): Body {
  const scope = new Scope(spell.source, spell.holder, spell.parser);
  for (const line of lines) {
    scope.at = extentOf(line);
    scope.source = expansionOf(line.text.replaceAll('target ', 'each '), scope.at);
    scope.read('Line');
  }
  if (printed.modes || spell.closing.length > 0 || scope.targets.length > 0 || printed.targets.some(({ onlyIf }) => onlyIf))
    scope.unclear();
  const condition = paid('overload');
  return {
    targets: printed.targets.map((target) => ({ ...target, onlyIf: untrue(condition) })),
    steps: [
      { do: 'if', at: printed.steps[0]?.at ?? scope.at, condition: untrue(condition), then: printed.steps, else: scope.passage.steps },
    ],
  };
}
