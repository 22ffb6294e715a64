import type { Body } from '../../model';
import { withEachForTarget } from '../syntax/spelling';
import { paid, untrue } from './conditions';
import { AbilityScope } from './scope';
import { type Source, extentOf } from '../syntax/source';

/** A spell with overload: its instructions are read again with "each" for "target", and the cost paid picks one reading (702.96). */
export function overloaded(printed: Body, lines: readonly Source[], spell: AbilityScope): Body {
  const scope = new AbilityScope(spell.source, spell.holder, spell.parser);
  for (const line of lines) {
    scope.at = extentOf(line);
    scope.source = withEachForTarget(line);
    scope.read('Line');
  }
  if (printed.modes || spell.closing.length > 0 || scope.targets.length > 0 || printed.targets.some(({ onlyIf }) => onlyIf))
    scope.unclear('keyword-not-played');
  const condition = paid('overload');
  return {
    targets: printed.targets.map((target) => ({ ...target, onlyIf: untrue(condition) })),
    steps: [
      { do: 'if', at: printed.steps[0]?.at ?? scope.at, condition: untrue(condition), then: printed.steps, else: scope.passage.steps },
    ],
  };
}
