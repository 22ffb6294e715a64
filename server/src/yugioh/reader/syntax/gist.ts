// Tells what kind of effect some text is from its telltale words, so that this is known even where the grammar cannot read it.
import type { AbilityKind } from '../../../core/reading';
import type { Kind } from '../../model';
import type { Passage } from './outline';
import { type Sentence, wholeText } from './sentences';

const DONE_TO =
  'summoned|set|sent|destroyed|banished|discarded|tributed|added|returned|flipped|detached|used|targeted|activated|changed|shuffled|placed|' +
  'excavated|attached|negated|drawn|selected|declared|revealed|removed|moved|attacked|inflicted|rolled|tossed|switched';
const DOES =
  'summons?|activates?|leaves?|returns?|destroys?|inflicts?|declares?|takes?|draws?|attacks|battles|becomes?|resolves?|moves?|discards?|sends?|adds?|pays?|' +
  'banish(?:es)?|sets|tributes|changes?|gains? lp|detach(?:es)?|rolls?|toss(?:es)?|flips|targets|negates?';
const EVENT = new RegExp(
  `\\b(?:is|are) (?:(?:[\\w-]+|,|/) ){0,6}?(?:${DONE_TO})\\b(?! (?:monsters?|cards?)\\b)|\\b(?:${DOES})\\b|(?:is|are) equipped (?:to this|with a)|you set\\b`,
);
const TRIGGER_MOMENT =
  /(?:during|in) (?:[\w'-]+ ){0,4}(?:standby|end|draw) phases?|at the (?:start|end|beginning) of|(?:before|after|during) damage calculation/;

/** Whether the words before a colon name something that happens, rather than something that is so. */
export function isEvent(head: string): boolean {
  const words = head.replace(/\([^)]*\)|"[^"]*"/g, '');
  if (/\b(?:when|whenever|each time)\b/.test(words) || TRIGGER_MOMENT.test(words)) return true;
  return (
    /\bif\b/.test(words) &&
    EVENT.test(
      words.replace(
        /\b(?:that|which) (?:was|were|is|are) [\w -]+?ed\b|\b(?:was|were|has|have|did|do) (?!you|your)(?:(?! is | are )[^,])*|\bis (?:in|face-up|on|currently)\b[^,]*? (?=and|,|$)/g,
        '',
      ),
    )
  );
}

/** What an effect's words tell, whether or not they parse. */
export interface Gist {
  /** Before the colon; in older wording, the opening clauses. */
  readonly headText: string;
  readonly text: string;
  readonly hasHead: boolean;
  readonly activation: boolean;
  readonly optional: boolean;
}

const QUICK =
  /\( quick effect|during either player's (?:turn|main|battle|damage)|\( in either player's turn|activated? (?:this effect )?during (?:either player's|your opponent's) turn/;

export function saysQuick({ text }: Gist): boolean {
  return QUICK.test(text);
}

/** The kind of effect, where its words tell that whether or not its head names an event. */
export function evidentKind({ headText: head, text: whole, activation, optional }: Gist): AbilityKind | undefined {
  if (activation) return 'activation';
  if (head.startsWith('flip ')) return 'flip';
  const answersActivation = /(?<!if you )\bnegate (?:the|that|its) (?:activation|effect\b(?! of)|(?:\w+ )?summon)/.test(whole);
  const destroysAnswered = optional && /\bwhen .*\bactivat/.test(head) && /[:;,] (?:you can )?destroy (?:it|that card)\b/.test(whole);
  // What an activation is about to do can be answered only in its chain.
  const forestalls = /\bwhen .*(?:activated that would |that would .* is activated)/.test(head);
  return answersActivation || destroysAnswered || forestalls || QUICK.test(whole) ? 'quick' : undefined;
}

/** A Trap's "When … is activated" is fast, though it does not say so. So is its optional answer to another monster's attack. */
export function trapAnswers({ headText: head, optional }: Gist, card: readonly Kind[]): boolean {
  if (!card.includes('trap') || !/^(?:once per \w+ , )?when /.test(head)) return false;
  return (
    /\bactivat/.test(head) ||
    (optional &&
      /declares a (?:direct )?attack|attack is declared|targeted for a attack/.test(head) &&
      !/this card (?!is in your gy)/.test(head))
  );
}

/** For words with no evident kind. `parsed`: whether the head names an event, where the grammar could read it. */
export function kindOf(gist: Gist, card: readonly Kind[], parsed: boolean | undefined): AbilityKind {
  const { headText: head, optional } = gist;
  const event = parsed ?? isEvent(head);
  if (event && trapAnswers(gist, card)) return 'quick';
  // An effect that nobody has to use says "you can", so an unknown "If …:" without it is taken for a trigger.
  if (!event && parsed === undefined && !optional && /^(?:once per turn , )?if /.test(head)) return 'trigger-mandatory';
  if (event) return optional ? 'trigger-optional' : 'trigger-mandatory';
  return card.includes('trap') ||
    /this card is (?:treated as )?a continuous trap|battle (?:phase|step)|damage step|opponent's (?:turn|main)/.test(
      head.replace(/\( except[^)]*\)/, ''),
    )
    ? 'quick'
    : 'ignition';
}

/** Moments of a battle, which nothing can come after before triggers are checked. */
const BATTLE_MOMENT = new RegExp(
  [
    'declares? (?:a|its) (?:direct )?attack',
    'attack is declared',
    'targeted for a attack',
    'attack target',
    '\\b(?:attacks|battles|battled|attacked)\\b',
    'inflicts battle damage',
    'destroy(?:s|ed)?\\b.* by battle',
    'by a direct attack',
    'damage calculation',
    'damage step \\W*$',
    '(?:start|end) of the damage step',
  ].join('|'),
);

/** Whether the event after an optional "When" is one that something else could follow. */
export function canBeFollowed(event: string): boolean {
  const words = event.replace(/\( except [^)]*\)|except during the damage step/, '');
  return (
    !BATTLE_MOMENT.test(words) || /battle (?:, )?or\b|or by card effect|or (?:by )?battle|, or when (?!this card inflicts)/.test(words)
  );
}

/** In older wording the head is what comes before the last opening clause ends. */
function headWords({ head, headText, setup, text }: Sentence): string {
  if (head) return headText;
  return setup
    ? ''
    : (/^(?:activate (?:only |this card )*)?((?:(?:once per|when|if|during|at the|after|before|each time|while)\b.*?(?:, (?!or |and |except |is |are )|$))+)/.exec(
        text,
      )?.[1] ?? '');
}

export function gistOf(passage: Passage): Gist {
  const first = passage.sentences[0];
  const head = headWords(first);
  const body = first.setup ? first.setupText : first.head ? first.restText : first.text.slice(first.text.indexOf(head) + head.length);
  const optional =
    /, you can (?:\( quick effect \) )?$/.test(head) ||
    /^(?:by [^,]*, |immediately after this effect resolves , )?(?:you|they|(?:either|that|the turn) player|(?:its|the) (?:owner|controller)(?: of [^,]*?)?) (?:can|may) /.test(
      body,
    );
  // Without a colon, "it can attack again in a row" is an effect that its player may decline.
  const again = !first.head && body.endsWith('again in a row ');
  return {
    headText: head,
    text: wholeText(passage.sentences, ''),
    hasHead: head !== '',
    activation: passage.activation,
    optional: optional || again,
  };
}

/** Whether an effect exists only because the one before it was used: "During your next Standby Phase: …". */
export function followsUp(passage: Passage): boolean {
  const head = passage.sentences[0].headText;
  if (head === '') return false;
  return (
    /^if you do\b(?! not (?:control|have))|(?:if|after) (?:this|the previous) effect (?:of this card )?was (?:activated|used)|after this card was banished by this effect|^during (?:your|the) next standby phase (?:of the player|$)|^during the end phase of this turn $/.test(
      head,
    ) ||
    (/summoned by its effect $/.test(head) && passage.sentences[0].text.includes('type of damage'))
  );
}
