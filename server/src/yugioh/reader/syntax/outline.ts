// Groups sentences into abilities by their punctuation and opening words alone, so that it works on text the grammar does not know.
import type { Range } from '../../../core/place';
import type { Kind } from '../../model';
import { parsed } from './parse';
import { type Sentence, withoutHead } from './sentences';
import { hasStanceLabel, isAmendment, isLabelledEffect } from './skim';
import { rangeOf } from './tokens';
import { isOldEffect, isOrder, lingersAfter, onlyGoesOn, picksEachTime } from './unpunctuated';

export interface Passage {
  /** `effect` starts a chain. `passive` does not. `rider` governs other abilities. */
  readonly role: 'effect' | 'passive' | 'rider';
  readonly sentences: [Sentence, ...Sentence[]];
  /** The bullets that its last words introduce, each with the sentences that go on from it. */
  readonly bullets: Sentence[][];
  /** Sentences after the bullets that go for the whole effect. */
  readonly closing: Sentence[];
  /** It is the activation of the Spell or Trap Card itself. */
  readonly activation: boolean;
  /** It starts in the line in which the sentence before it ends. */
  runsOn?: boolean;
  /** For a bullet that is an ability of its own: the passive sentence that grants it. */
  readonly grantedBy?: Passage;
}

/** All of a passage's sentences, in order. */
export function sentencesIn({ sentences, bullets, closing }: Passage): readonly Sentence[] {
  return bullets.length + closing.length === 0 ? sentences : sentences.concat(...bullets, closing);
}

export function rangeOfPassage(passage: Passage): Range {
  return rangeOf(sentencesIn(passage));
}

const RIDER = new RegExp(
  [
    '^(?:you|each player) can (?:only )?use (?:this|each|the|1|these) ',
    '^you can activate only 1',
    '^you can only activate (?:1 (?!.* for the rest of)|"|this effect|the effect|each)',
    '^you cannot activate (?:this effect|the following effects|these effects|both of)',
    '^you can only apply ',
    '^this effect of ',
    'this effect is not applied $',
    '^you cannot activate this card if',
    "^this card's effects? cannot be negated",

    '^this effect (?:can|is)',
    'turn you \\w+ summon this card',
    '^you can only \\w+ summon .* this way',
    '^this card cannot be activated during the damage step',
    '^the effect of "~" can only',
    '^this is a quick effect|this effect (?:can be \\w+ )?as a quick effect',
    'to activate (?:this|either of these) effects? $',
    '(?<!at the end of the )turn (?:that )?(?:you (?:activate|use) (?:this|either|any|these)|this (?:effect|card) is (?:activated|used))',
    'to activate and (?:to )?resolve',
    '^you must (?:control|have) .* to activate this card $',
    'in response to (?:this|the activation of this)',
    "^if you activated? (?:this (?:effect|card)|this card from your hand(?= , you cannot)|either of this card's effects) ,",
    "^(?:if [^,]*, )?this (?:card|effect)'s activation",
    '^the activation (?:and effect )?of this',
  ].join('|'),
);

/** Words that lean on the sentence before. */
const GOES_ON = new RegExp(
  [
    '^(?:it|its|they|their|them|that|those|these|then|also|otherwise|after that|afterwards|and|but|for the rest|this turn|until|immediately)\\b',
    '^(?:if|when|while) (?:you (?:do|did|call|cannot|roll)|it|its|they|that|the result|not|successful)\\b(?! not (?:control|have))',
    '^you can (?:special |normal )?\\w+ (?:it|them) (?!to have)',
    '^this tokens? ',
    '^when (?:this token|the "[^"]* Token") is destroyed ',
    '^this effect lasts',
    '^this (?:atk )?(?:increase|gain) lasts|^the atk (?:increase|gain) lasts',
    '^flip (?:\\S+ )?effects are not',
    '^the (?:targeted|selected|summoned|special summoned|tokens?|rest)\\b',
    '^\\w+ (?:it|them|the rest|that|those|the selected)\\b(?! cards? )',
    '(?:by|with) this effect(?! \\))',
    '\\b(?:rest of (?:this|the) turn|after this (?:card|effect) resolves|(?:until|during) the end (?:phase )?of this turn)',
    '^(?!if|while|when|during|once).* this turn $',
  ].join('|'),
);

/** Terms that came in with the colon and semicolon, or later. */
const RECENT_TERMS =
  /\bGYs?\b|\bLP\b|and if you do|\balso,|, also\b|\bbanish|Spells?\/Trap|You can only activate 1|You can only use (?:this|each) effect of/;

const REPLACES_FROM_GY =
  /would .* this card (?:from|in|is in) your gy .*instead|^you can banish this card from your gy|activate this card from your hand|(?:activated|activate this card) the turn it was set/;
const WORKS_ELSEWHERE =
  /this (?:set |face-down |face-up )?card (?:[^:;]* )?(?:has left the field|(?:is|was) (?:sent|destroyed|banished|discarded|added|detached|in (?:your|the) gy))|this card (?:from|in) (?:your|the) gy|this card and [^:;]* from your gy|this banished card|discard this card|(?:send|reveal|banish) this card (?:from|in) your hand/;
const OPENS_ACTIVATION =
  /^(?:when this card is activated|when you activate this card|activate (?:only|this card|by)|you can only activate this card|this card can only be activated|you can activate this card (?:only|when))/;
const ONLY_SAYS_WHEN =
  /^(?:activate (?:only|(?:this card )?(?:only|when|during|if|while))|you can only activate this card|this card can only be activated|you can activate this card (?:only|when))/;
const stays = (kind: Kind): boolean => kind === 'monster' || kind === 'continuous' || kind === 'equip' || kind === 'field';

/** A Spell or Trap that does its work and goes to the GY. */
export function isOneShot(kinds: readonly Kind[]): boolean {
  return !kinds.some(stays);
}

const isPunctuated = ({ head, setup }: Sentence): boolean => head !== undefined || setup !== undefined;

function opensActivation(sentence: Sentence, kinds: readonly Kind[], first: boolean): boolean {
  const opening = isPunctuated(sentence) ? sentence.headText + sentence.setupText : sentence.text;
  if (OPENS_ACTIVATION.test(sentence.text) || sentence.setupText.startsWith('activate this card by ')) return true;
  if (isOneShot(kinds)) return !WORKS_ELSEWHERE.test(opening) && !REPLACES_FROM_GY.test(sentence.text) && !sentence.text.startsWith('( ');
  if (first && /special summon this card (?:in \w+ position )?as a/.test(sentence.text)) return true;
  if (!first || /^equip only|you can|once per turn/.test(opening)) return false;
  if (sentence.text.endsWith(' to activate this card ')) return true;
  if (sentence.setup && !sentence.head) return true;
  return (
    !/^(?:if|when|while|during|each time|at the)/.test(sentence.text) &&
    /equip (?:it|them|that \w+) with this card|equip this card to it|^select /.test(sentence.text)
  );
}

const isAside = ({ role, sentences }: Passage): boolean => role === 'rider' || sentences[0].text.startsWith('( ');

const introducesBullets = ({ text }: Sentence): boolean =>
  /\b(?:effects?|following|result|sequence|apply|activate)\b/.test(text) || /[;:] $/.test(text);

class Outliner {
  readonly passages: Passage[] = [];
  /** The effect that a further sentence could go on with. */
  private open: Passage | undefined;
  private granting: Passage | undefined;

  constructor(
    private readonly kinds: readonly Kind[],
    private readonly modern: boolean,
    private readonly recent: boolean,
  ) {}

  private start(role: Passage['role'], sentence: Sentence, activation = false): Passage {
    const passage: Passage = {
      role,
      sentences: [sentence],
      bullets: [],
      closing: [],
      activation,
      grantedBy: sentence.bullet || this.inGrant ? this.granting : undefined,
    };
    this.passages.push(passage);
    if (role !== 'rider') this.open = role === 'effect' ? passage : undefined;
    if (!sentence.bullet && role === 'passive' && /\beffects?\b/.test(sentence.text) && !this.inGrant) this.granting = passage;
    return passage;
  }

  /** Between two bullets, every sentence belongs to the first. */
  private inGrant = false;

  private extend(open: Passage, sentence: Sentence, betweenBullets: boolean): void {
    const bullet = open.bullets.at(-1);
    if (!bullet) open.sentences.push(sentence);
    else if (betweenBullets || (open.closing.length === 0 && !/after this (?:card|effect) resolves|^also\b/.test(sentence.text)))
      bullet.push(sentence);
    else open.closing.push(sentence);
  }

  private goesOn(open: Passage, sentence: Sentence): boolean {
    const last = open.sentences.at(-1) ?? open.sentences[0];
    if (open.activation && open.sentences.length === 1 && ONLY_SAYS_WHEN.test(last.text) && (isOneShot(this.kinds) || !sentence.head))
      return isOneShot(this.kinds) || /^select|^special summon/.test(sentence.text);
    if (open.activation && last.text.endsWith(' to activate this card ') && !sentence.head && sentence.text.startsWith('target '))
      return true;
    if (
      last.text.includes('fusion summon ') &&
      !isPunctuated(sentence) &&
      /you can also (?:use|banish|send) |you can use |can be used as fusion/.test(sentence.text)
    )
      return true;
    if (isPunctuated(sentence) || REPLACES_FROM_GY.test(sentence.text) || parsed('Chainless', sentence.text)) return false;
    if (!isOneShot(this.kinds) && lingersAfter(sentence)) return false;
    if (sentence.text.endsWith(' instead ') && isPunctuated(last) && isAmendment(sentence)) return true;
    const lingersOnField =
      !isOneShot(this.kinds) || /equip this card|equip \w+ (?:\w+ )?with this card|summon this card .*as a /.test(last.text);
    if (/equip this card/.test(last.text) && /^(?:it|its|that monster)\b/.test(sentence.text) && !sentence.text.includes('this turn'))
      return false;
    if (
      open.activation &&
      lingersOnField &&
      !/^(?:then|also|otherwise|if you do)\b|this turn|^special summon (?:it|this card)|^flip effects/.test(sentence.text)
    )
      return false;
    // "You can X, also for the rest of this turn …" on a card that stays is an effect of its own that lacks its colon.
    if (lingersOnField && sentence.text.startsWith('you can ') && sentence.text.includes(' , also ')) return false;
    if (
      /equipped to (?:it|this card) by (?:this (?:card's )?|its (?:own )?)effect|^(?:if|while) (?:summoned this way|this card is special summoned (?:with|by) this effect ,)|^(?:while|when) (?:this card is )?equipped |^a monster equipped with this card/.test(
        sentence.text,
      )
    )
      return false;
    return (
      (isOneShot(this.kinds) && !lingersOnField) ||
      GOES_ON.test(sentence.text) ||
      (!this.modern &&
        (/ to activate (?:its|this) effect $/.test(last.text) || (/^(?:the|you can also) /.test(sentence.text) && onlyGoesOn(sentence)))) ||
      // An order with nobody to give it can only go on from the effect before.
      (!this.modern &&
        this.kinds.includes('monster') &&
        (last.text.startsWith('flip : ') || !last.text.includes('you can ')) &&
        isOrder(sentence)) ||
      (/^(?:flip : |.*, )?(?:you can )?(?:select|toss|roll) [^,]*$/.test(last.text) &&
        !/ and \w+ (?:summon )?(?:it|them) to/.test(last.text) &&
        (open.activation || !/^(?:when this card|there can only) /.test(sentence.text)) &&
        !this.modern)
    );
  }

  add(sentence: Sentence, betweenBullets: boolean): void {
    const { open } = this;
    const last = open && (open.sentences.at(-1) ?? open.sentences[0]);
    const listing =
      (sentence.bullet || betweenBullets) &&
      open &&
      last &&
      !open.sentences[0].bullet &&
      (open.bullets.length > 0
        ? open.closing.length === 0
        : (introducesBullets(last) || (last.text.endsWith('toss a coin ') && !isLabelledEffect(sentence))) &&
          (this.passages.at(-1) === open || last.text.includes('these effects')));
    this.inGrant = betweenBullets && !sentence.bullet && this.passages.at(-1)?.grantedBy !== undefined;
    if (sentence.bullet && listing) return void open.bullets.push([sentence]);
    if (betweenBullets && listing && open.bullets.length > 0) return this.extend(open, sentence, true);
    if (
      !isPunctuated(sentence) &&
      RIDER.test(sentence.text) &&
      !/^(?:when|once|select|destroy|special summon|increase|decrease)|^during (?!the turn)/.test(sentence.text)
    ) {
      if (/these effects|following effects?/.test(sentence.text) && !this.inGrant) this.granting = undefined;
      return void this.start('rider', sentence);
    }
    if (open && !sentence.bullet && this.goesOn(open, sentence)) return this.extend(open, sentence, false);
    const activation =
      !sentence.bullet &&
      !this.kinds.includes('monster') &&
      !this.passages.some((passage) => passage.activation) &&
      opensActivation(sentence, this.kinds, this.passages.every(isAside));
    const labelled = hasStanceLabel(sentence) || (sentence.bullet && /based on|depending on/.test(this.granting?.sentences[0].text ?? ''));
    const bare = labelled ? withoutHead(sentence) : sentence;
    this.start(
      activation ||
        isPunctuated(bare) ||
        (!this.recent && picksEachTime(sentence)) ||
        (isOldEffect(hasStanceLabel(sentence) ? bare.text : sentence.text, this.modern, this.recent) && !parsed('Chainless', sentence.text))
        ? 'effect'
        : 'passive',
      sentence,
      activation,
    );
  }
}

/** Whether the text uses the colons and semicolons that cards have had since 2011. */
export function isModern(sentences: readonly Sentence[]): boolean {
  return sentences.some(
    ({ head, setup, text }) =>
      setup !== undefined ||
      (head !== undefined && !text.startsWith('flip :') && !text.endsWith(': ') && !/^while in \w+ position : [^:]*$/.test(text)),
  );
}

/** `kinds` are the card's own, or a Continuous Spell's for a Pendulum half. */
export function outline(sentences: readonly Sentence[], kinds: readonly Kind[], text: string, modern: boolean): Passage[] {
  const outliner = new Outliner(kinds, modern, modern || RECENT_TERMS.test(text));
  const lastBullet = (index: number): boolean => {
    const next = sentences.findIndex((sentence, later) => later > index && sentence.bullet);
    const before = sentences[next - 1];
    // A sentence that introduces bullets of its own starts a new list.
    return (
      next < 0 ||
      (before !== undefined &&
        !before.bullet &&
        /\b(?:these|following|this) effects? (?:of "[^"]*" once per turn )?(?:; |: )?$/.test(before.text) &&
        !/^you can only use this|turn you (?:activate|use) this/.test(before.text))
    );
  };
  let seenBullet = false;
  sentences.forEach((sentence, index) => {
    seenBullet ||= sentence.bullet;
    outliner.add(sentence, seenBullet && !lastBullet(index));
    const passage = seenBullet ? outliner.passages.at(-1) : undefined;
    if (passage?.sentences[0] === sentence) passage.runsOn = !text.slice(sentences[index - 1]?.end, sentence.start).includes('\n');
  });
  return outliner.passages;
}

export type Age = 'recent' | 'dated' | 'unknown';

const DATED_TERMS =
  /\bselect|side of the field|Card Zone|owner's (?:hand|Deck)|from play|Life Points|\d points|Activate only|only activate this card|Spell or Trap Card|Flip Effect Monster|Deck and shuffle it|You can (?:send|discard|pay|Tribute) [^.]* to (?:have|destroy|return|change) /i;

/** For text without colons or semicolons. A short Spell or Trap may lack them even today, so it must show its age some other way. */
export function ageOf(text: string, kinds: readonly Kind[]): Age {
  if (RECENT_TERMS.test(text)) return 'recent';
  return kinds.includes('monster') || DATED_TERMS.test(text) ? 'dated' : 'unknown';
}
