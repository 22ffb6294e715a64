import type { Range } from '../../core/place';
import type { AbilityKind, Part } from '../../core/reading';
import type { Source } from './source';

/** What the punctuation and first words of a line tell, whether or not the rest can be read. Ranges are in the face's text. */
export interface Outline {
  readonly kind: AbilityKind & ('spell' | 'activated' | 'triggered' | 'static');
  readonly targets: boolean;
  readonly optional: boolean;
  readonly triggerWord?: Range;
  readonly parts: readonly Part[];
  /** The line without its quoted abilities. */
  readonly own: string;
}

const LABEL = /^(?!choose |when |whenever |at )(?:[^ .:"•{]+ ){1,7}?- (?!$)/;
const CHAPTERS = /^[iv]+ (?:, [iv]+ )*- /;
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

export function outline(source: Source, onSpell: boolean): Outline {
  const own = source.text.includes('"') ? source.text.replace(/" [^"]*"/g, (quoted) => `"${'_'.repeat(quoted.length - 2)}"`) : source.text;
  const parts: Part[] = [];
  const add = (role: Part['role'], start: number, end: number): void => {
    const at = end > start && source.locate({ start, end });
    if (at) parts.push({ role, start: at.start, end: at.end });
  };
  const chapter = CHAPTERS.test(own);
  let at = own.includes(' - ') ? (LABEL.exec(own)?.[0].length ?? 0) : 0;
  add(chapter ? 'condition' : 'keyword', 0, at - 2);
  const rest = own.slice(at);
  const word = chapter ? undefined : TRIGGER_WORD.exec(rest)?.[0];
  const delayed =
    onSpell &&
    !/^when(?:ever)? (?:you (?:cast|cycle|discard) (?:or \w+ )?~|~ is |[^,]*discard ~)|~ (?:from|is in) your graveyard|~ is (?:suspended|exiled)/.test(
      rest,
    ) &&
    !rest.includes('~ from your graveyard');
  const cost = chapter || word ? undefined : COST.exec(rest)?.[0];
  const kind = chapter || (word && !delayed) ? 'triggered' : cost ? 'activated' : onSpell ? 'spell' : 'static';
  const triggerWord = word && kind === 'triggered' ? source.locate({ start: at, end: at + word.length }) : undefined;
  if (triggerWord) {
    let end = triggerEnd(own, at);
    if (own.startsWith(', if ', end)) end = triggerEnd(own, end + 2);
    add('condition', at, end);
    at = Math.min(end + 2, own.length);
  } else if (cost) {
    add('cost', at, at + cost.length - 2);
    at += cost.length;
  }
  const restrictions = own.includes(' only ') || own.includes(' no more ') ? [...own.matchAll(RESTRICTION)] : [];
  add('effect', at, restrictions[0]?.index ?? own.length);
  for (const { index, 0: match } of restrictions) add('restriction', index, index + match.length);
  const targets = own.includes('target') ? [...own.matchAll(TARGET)] : [];
  for (const { index, 0: match } of targets) {
    TARGET_END.lastIndex = index + match.length;
    add('target', own.startsWith('any ', index - 4) ? index - 4 : index, TARGET_END.exec(own)?.index ?? own.length);
  }
  return { kind, targets: targets.length > 0, optional: kind === 'triggered' && own.startsWith('you may ', at), triggerWord, parts, own };
}
