import type { Range } from '../../../core/place';
import type { AbilityKind, Part } from '../../../core/reading';
import { rangesOf } from '../../../core/text';
import type { Source } from './source';
import { CHAPTERS } from '../vocabulary/words';

/** What the punctuation and first words of a line tell, whether or not the rest can be read. Ranges are in the face's text. */
export interface Outline {
  readonly kind: AbilityKind & ('spell' | 'activated' | 'triggered' | 'static');
  readonly targets: boolean;
  readonly optional: boolean;
  readonly triggerWord?: Range;
  readonly parts: readonly Part[];
  /** The line without its quoted abilities. */
  readonly own: string;
  /** The offsets in that where its label, the event of its trigger, and all that comes before its effect end. */
  readonly label: number;
  readonly opening: number;
  readonly effect: number;
  readonly chapters?: readonly (number | undefined)[];
}

const LABEL = /^(?!choose |when |whenever |at )(?:[^ .:"•{]+ ){1,7}?- (?!$)/;
const CHAPTER_HEADING = /^[iv]+ (?:, [iv]+ )*- /;
const TRIGGER_WORD = /^(?:when|whenever|at) /;
const COST = /^[^.•"]+? : /;
const RESTRICTION =
  /(?<=^|\. )(?:activate (?:this ability )?(?:only|no more)|cast ~ only|this ability triggers only|do this only|spend this mana only) [^.]*/g;
const TARGET =
  /(?<!\b(?:the|a|single|new|its|that|each|same|could|can't|spell's|legal|must|abilities|that would|which|'s|change a|doesn't|don't) )\b(?:(?:(?:up to |any number of )?(?:(?:one|two|three|four|five|six|x) )?(?:another |other )?)target (?!of |beyond )|(?<=\b(?:two|three|four|five|x|of|other) )targets )/g;
const TARGET_END =
  /(?<= )(?:[.,:•]|to|into|onto|on|gets?|gains?|deals?|and|until|unless|can't|loses?|draws?|discards?|becomes?|fights?|sacrifices?|reveals?|mills?|'s|if|for|this|$)(?: |$)/g;

/** Where the words of a trigger end: at the first comma that is not inside a list. */
function triggerEnd(text: string, from: number): number {
  let comma = text.indexOf(' , ', from);
  while (comma >= 0 && /^ , (?:(?:[^ ,.]+ ){1,2}, )*(?:or|and|and\/or) /.test(text.slice(comma, comma + 80)))
    comma = text.indexOf(' , ', comma + 1);
  return comma < 0 ? text.length : comma + 1;
}

/** Words by which a "When" on an instant or sorcery is an ability of the card, and no delayed trigger of the spell. */
const OWN_TRIGGER =
  /^when(?:ever)? (?:you (?:cast|cycle|discard) (?:or \w+ )?~|~ is |[^,]*discard ~)|~ (?:from|is in) your graveyard|~ is (?:suspended|exiled)/;
/** Most lines have none of these. */
const MARKS = /"| - | : | only | no more /;

function addPart(parts: Part[], source: Source, role: Part['role'], start: number, end: number): void {
  const at = end > start && source.locate({ start, end });
  if (at) parts.push({ role, start: at.start, end: at.end });
}

function addTargets(parts: Part[], source: Source, own: string): boolean {
  const first = own.indexOf('target');
  // "Any number of three another " is the most that can stand before the word.
  const targets = first < 0 ? [] : rangesOf(TARGET, own, Math.max(0, first - 30));
  for (const { start, end } of targets) {
    TARGET_END.lastIndex = end;
    addPart(parts, source, 'target', own.startsWith('any ', start - 4) ? start - 4 : start, TARGET_END.exec(own)?.index ?? own.length);
  }
  return targets.length > 0;
}

export function outline(source: Source, onSpell: boolean): Outline {
  const marked = MARKS.test(source.text);
  const own = marked ? source.text.replace(/" [^"]*"/g, (quoted) => `"${'_'.repeat(quoted.length - 2)}"`) : source.text;
  const parts: Part[] = [];
  const chapter = marked && CHAPTER_HEADING.test(own);
  // Chapter numbers with a stray word among them are no label.
  let at = marked && (chapter || !CHAPTERS.has(own.slice(0, own.indexOf(' , ')))) ? (LABEL.exec(own)?.[0].length ?? 0) : 0;
  addPart(parts, source, chapter ? 'condition' : 'keyword', 0, at - 2);
  const label = at;
  let opening = at;
  const rest = own.slice(at);
  const word = chapter ? undefined : TRIGGER_WORD.exec(rest)?.[0];
  const cost = chapter || word || !marked ? undefined : COST.exec(rest)?.[0];
  const triggered = chapter || (word !== undefined && (!onSpell || OWN_TRIGGER.test(rest)));
  const kind = triggered ? 'triggered' : cost ? 'activated' : onSpell ? 'spell' : 'static';
  const triggerWord = word && triggered ? source.locate({ start: at, end: at + word.length }) : undefined;
  if (triggerWord) {
    let end = (opening = triggerEnd(own, at));
    if (own.startsWith(', if ', end)) end = triggerEnd(own, end + 2);
    addPart(parts, source, 'condition', at, end);
    at = Math.min(end + 2, own.length);
  } else if (cost) {
    addPart(parts, source, 'cost', at, at + cost.length - 2);
    at += cost.length;
  }
  const restrictions = marked ? rangesOf(RESTRICTION, own) : [];
  addPart(parts, source, 'effect', at, restrictions[0]?.start ?? own.length);
  for (const { start, end } of restrictions) addPart(parts, source, 'restriction', start, end);
  const targets = addTargets(parts, source, own);
  const chapters = chapter
    ? own
        .slice(0, label - 3)
        .split(' , ')
        .map((numeral) => CHAPTERS.get(numeral))
    : undefined;
  return {
    kind,
    targets,
    optional: triggered && own.startsWith('you may ', at),
    triggerWord,
    parts,
    own,
    label,
    opening,
    effect: at,
    chapters,
  };
}
