// An ability with sentences that cannot be read keeps the rest: it can be cast or triggered, aim, fizzle and be countered.
import type { Range } from '../../core/place';
import type { Ability, Step } from '../model';
import { Unclear, attempt } from './draft';
import { outline } from './frames';
import { reachOfHole, sentencesIn } from './reach';
import { Scope } from './scope';
import { type Source, sliceOf } from './source';
import { sentencesOf } from './unread';
import { boundless, standingIn } from './unread-ability';
import { THIRD_PERSON } from './vocabulary/words';

/** Past this many sentences whose meaning is unsure, a whole line is one hole. */
const MOST_HOLES = 6;

/** Words before "target" that the phrase would have to take in. */
const BINDING = ['or', 'and/or', 'the', 'a', 'new', 'single', 'that', 'each', 'another', 'other', 'up', 'many'];
const CLAUSE_OPENERS = [undefined, ',', 'then', 'and', 'may', 'you', '~', 'it'];

/** Declares the targets of an unread sentence. False unless each is sure: a word that is not known may be part of its description. */
function aim(scope: Scope, source: Source): boolean {
  const { lexicon } = scope.parser;
  const { own } = outline(source, true);
  const [sentence, second] = sentencesIn(own, lexicon);
  const wanted = own.split(' ').filter(
    (word, at, all) =>
      word === 'target' ||
      word === 'targets' ||
      lexicon
        .action(`${all.slice(at).join(' ')}`, 0)
        ?.text?.toLowerCase()
        .includes('target'),
  );
  if (wanted.length === 0) return !source.reminder.includes('target');
  const aims = scope.parser.parse(own, 'Aims') as readonly (readonly [Range, unknown])[] | undefined;
  if (!sentence || second || aims?.length !== wanted.length) return false;
  const place = (offset: number): number => own.slice(0, offset).split(' ').length - 1;
  const sure = aims.every(([{ start, end }]) => {
    const [first, next] = [place(start), place(end)];
    const { words, strangers } = sentence;
    if (strangers.includes(next)) return first === 0 && words[next]?.endsWith('s') === true;
    if (!strangers.includes(first - 1)) return !BINDING.includes(words[first - 1] ?? '');
    return CLAUSE_OPENERS.includes(words[first - 2]) && !THIRD_PERSON.has(words[next] ?? '') && words[next] !== "can't";
  });
  const known = scope.targets.length;
  if (sure && !(attempt(() => scope.having({ source }, () => aims.map(([, draft]) => scope.run(draft)))) instanceof Unclear)) return true;
  scope.targets.length = known;
  return false;
}

/** Adds a hole for some of the scope's source. Nothing before it can be what a later "it" means, for the hole may have named another. */
export function addHole(scope: Scope, range: Range): Step {
  const { passage, mentions, parser } = scope;
  const source = sliceOf(scope.source, range);
  const since = mentions.clock;
  const opensTrigger = scope.kind === 'triggered' && scope.steps.length === 0;
  const inSpell = scope.kind === 'spell';
  return scope.having({ at: scope.source.locate(range) }, () => {
    const unaimed = !aim(scope, source);
    const sentences = sentencesIn(outline(source, true).own, parser.lexicon);
    const step = scope.step({ do: 'unread', reach: reachOfHole(sentences, { unaimed, opensTrigger, inSpell }) });
    const standing = inSpell && standingIn(source, parser.lexicon, source === scope.source);
    if (standing) scope.standing.push(boundless(scope.at, standing));
    mentions.list = mentions.list.filter(({ born, kind }) => born >= since || kind === 'player');
    passage.steps.push(step);
    passage.last = undefined;
    return step;
  });
}

/** Reads lines with holes where they need them. A spell's line that cannot be taken apart is one hole; an ability's gives nothing. */
export function readWithHoles(
  lines: readonly Source[],
  { source, holder, parser }: Scope,
): { readonly scope: Scope; readonly abilities: readonly Ability[] } | undefined {
  const holes = new Map(lines.map((line) => [line, new Set<number>()]));
  const whole = new Set<Source>();
  for (;;) {
    const scope = Object.assign(new Scope(source, holder, parser), { sparing: true });
    let current = source;
    const abilities = attempt(() =>
      lines.flatMap((line) => {
        scope.goingOn((current = line)).holes = { source: line, starts: holes.get(line) ?? new Set() };
        if (!whole.has(line)) return scope.read('Line');
        addHole(scope, { start: 0, end: line.text.length });
        return [];
      }),
    );
    if (!(abilities instanceof Unclear)) return { scope, abilities };
    const starts = holes.get(current) ?? new Set();
    const { effect } = outline(current, scope.kind === 'spell');
    const sentences = sentencesOf(current.text)
      .filter(({ end }) => end > effect)
      .map(({ start, end }) => ({ start: Math.max(start, effect), end }));
    const open = sentences.filter(({ start }) => !starts.has(start));
    const fault = open.find((sentence) => current.locate(sentence).end > abilities.words.start) ?? open.at(-1);
    if (fault && starts.size < MOST_HOLES && abilities.unparsed !== current) starts.add(fault.start);
    else if (holder.types?.some((type) => type === 'instant' || type === 'sorcery') === true) {
      if (whole.has(current)) return undefined;
      whole.add(current);
    } else return undefined;
  }
}
