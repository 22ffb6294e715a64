// Reminder text is looser than rules text: it says "this" and "it" for the card, and runs several abilities together.
import type { Keyword } from '../../../core/card';
import { escaped, plain } from '../../../core/text';
import type { Test } from '../../model';
import { expansionOf, SELF_NOUNS } from '../syntax/source';
import { pluralOf } from '../vocabulary/subtypes';
import { NOUN_TERMS } from '../vocabulary/words';

/** A definition's name without its parameters, in lower case. */
export function bareName({ name }: Pick<Keyword, 'name'>): string {
  return plain(name)
    .replace(/(?:\s*-+\s*|\s+|(?=\{))(?:(?:N|COST|KIND|X|\d+)\b|\{).*$/, '')
    .trim()
    .toLowerCase();
}

const NOT_THE_CARD = 'turn|way|combat|ability|mana|effect|phase|step|game|process|one|cost|only|damage|keyword|action|counter';
const THIS_CARD = new RegExp(`\\bthis(?: (?:${SELF_NOUNS}))\\b|\\bthis\\b(?! (?:${NOT_THE_CARD})\\b)`, 'gi');
const TRIGGER = /^(?:When(?:ever)?|At the beginning|At end of combat) /;
/** A trigger that an instruction sets up, and so no ability of its own. */
const DELAYED = /^[^,]*\b(?:next|this turn|this way|you do|they do)\b|^At end of combat/;

/** The sentences outside quotation marks. */
const sentencesOf = (line: string): string[] => line.match(/(?:"[^"]*\."(?= [A-Z~]|$)|"[^"]*"|[^".])+?(?:\.|(?<=\.")|$)\s*|\S.*/g) ?? [];

/** One ability a line. */
function separated(line: string): string {
  const abilities: string[] = [];
  for (const sentence of sentencesOf(line).map((each) => each.trim())) {
    const last = abilities.at(-1);
    const afterStatic = last !== undefined && !TRIGGER.test(last) && /^(?:~|As long as ~|You may cast ~)[^:]*$/.test(last);
    const named = last === undefined || afterStatic ? sentence.replace(/^((?:When(?:ever)?|As|As long as) )?[Ii]t\b/, '$1~') : sentence;
    const opens = TRIGGER.test(named) && !DELAYED.test(named) && last !== undefined && (afterStatic || /^[^,]*~/.test(named));
    const joins = last !== undefined && !(opens && (afterStatic || TRIGGER.test(last))) && !(afterStatic && named.startsWith('~'));
    abilities.push(joins ? `${abilities.pop()} ${sentence}` : named);
  }
  return abilities.join('\n');
}

/** The ways in which reminder text words a keyword's cost, and what comes of paying it. */
function costed(text: string, name: string): string {
  // Patterns that are alike for every keyword are compiled once.
  const cost = `(?:its|the|~'s) ${text.toLowerCase().includes(`${name} cost`) ? escaped(name) : '(?!)'} cost`;
  const paid = `its ${name} cost was paid`;
  const extra = 'As an additional cost to cast ~, you may';
  return text
    .replace(new RegExp(`(You may cast ~[^.]*?) for (?:${cost}|COST)([^.]*)`, 'i'), '$1$2 by paying [COST]')
    .replace(new RegExp(`\\bpays? ${cost}`, 'gi'), 'pay [COST]')
    .replace(/(by paying \[COST\])\. Then exile it\./, '$1, then exile it.')
    .replace(/^As you cast ~, you may ([^.]+)\./, `${extra} $1.`)
    .replace(/^You may ([^.]+?)(?: in addition to any other costs)? as you cast ~\./, `${extra} $1.`)
    .replace(`${extra} pay an additional `, `${extra} pay `)
    .replace(/^((?:As an additional cost|You may cast ~)[^.]+\.) If you do, (?:it|~) enters /, `$1\nIf ${paid}, ~ enters `)
    .replace(/^(As an additional cost[^.]+\.) When you do, /, `$1\nWhen you cast ~, if ${paid}, `)
    .replace(new RegExp(`\\bif you cast (?:it|~) for ${cost}`, 'gi'), `if ${paid}`)
    .replace(/(?<=: .*\. )[A-Z][a-z]+(?: [a-z]+)? only (?=as a sorcery|once|during|if)/g, (verb) =>
      /^(?:Spend|Do|Cast|Use)/.test(verb) ? verb : 'Activate only ',
    );
}

/** What a definition with a conflict stands for. */
export const UNREADABLE = '?';

/** A definition's text as the rules text that it stands for. */
export function asRules(definition: Keyword): string {
  if (definition.conflict !== undefined) return UNREADABLE;
  const name = bareName(definition);
  const text = plain(definition.text.replace(/[–—]/g, '--')).replace(THIS_CARD, (words, at: number, all: string) =>
    all.slice(0, at).split('"').length % 2 === 0 ? words.replace(/^this$/i, 'this card') : '~',
  );
  const eachLine = (change: (line: string) => string): string => text.split('\n').map(change).join('\n');
  const word = `(?:${escaped(name)}|${escaped(pluralOf(name))})`;
  switch (definition.defines) {
    case 'action':
    case 'token':
      return text;
    case 'counter':
    case 'status':
      return eachLine((line) => line.replace(/^An? /, 'Each '));
    case 'subtype':
      return eachLine((line) =>
        separated(
          line.replace(new RegExp(`^(?:An? |Each )?${word}\\b([^.]*)`, 'i'), (_, rest: string) => `~${rest.replace(/\bthem\b/, 'it')}`),
        ),
      );
    default:
      return eachLine((line) =>
        costed(line.includes(' with ') ? line.replace(new RegExp(`\\ban? (?:creature|permanent) with ${word}\\b`, 'i'), '~') : line, name)
          .split('\n')
          .map(separated)
          .join('\n'),
      );
  }
}

/** Where a status is only a word for some kinds of card, as in "Angels and Clerics are devout": what it takes to be one. */
export function kindsMeant(definition: Pick<Keyword, 'name' | 'text'>): Test | undefined {
  const words = expansionOf(definition.text, { start: 0, end: 0 }).text.trim().split(' ');
  if (words.splice(-3).join(' ') !== `are ${bareName(definition)} .`) return undefined;
  const kinds = words.filter((word) => word !== 'and' && word !== ',').map((kind) => NOUN_TERMS.get(kind)?.test);
  return kinds.length > 0 && kinds.every((kind) => kind !== undefined) ? { test: 'or', of: kinds } : undefined;
}
