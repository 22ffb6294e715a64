import { contains } from '../../../core/tree';
import type { Ability, Amount, Area, Cards, Condition, Continuous, Limit, Standing } from '../../model';
import {
  allOf,
  during,
  field,
  flag,
  type Frequency,
  hintOf,
  isSelf,
  type Passive,
  resolved,
  SELF,
  speaksOfBattle,
  type Statement,
} from '../build';
import { parsed } from '../parse';
import type { Sentence } from '../text/sentences';
import { EVERYWHERE } from '../text/timing';
import { EXTRA_DECK_KINDS } from '../vocabulary';
import type { Attempt } from './attempt';
import { sparingSelf, within } from './effect';
import { homeIn } from './head';
import { meansAnyPlayer, outlastsItsCard } from './slips';

/** What a sentence that starts no chain comes to. */
export interface ReadPassive {
  readonly abilities: Ability[];
  readonly alsoNamed: string[];
  /** It grants the bullets after it, while the condition holds. */
  gate?: { readonly condition?: Condition; readonly amount?: Amount };
}

class PassiveReader {
  constructor(
    private readonly sentence: Sentence,
    private readonly attempt: Attempt,
    private readonly key: string,
    private readonly granted: Condition | undefined,
  ) {}

  link<T>(parse: T): T {
    return this.attempt.link(parse, this.sentence, this.sentence.tokens);
  }

  written(from: readonly Area[]): Pick<Continuous, 'face' | 'at' | 'from'> {
    return { face: this.attempt.box.face, at: { start: this.sentence.start, end: this.sentence.end }, from };
  }

  limits(limit: Frequency | undefined, scope: Limit['scope'] = 'copy'): Limit[] {
    return limit ? [{ at: this.written([]).at, key: `${this.key} ${limit.per}`, scope, ...limit }] : [];
  }

  continuous(conditions: readonly (Condition | undefined)[], body: Partial<Continuous>): Continuous {
    const { linker, box } = this.attempt;
    if (outlastsItsCard(this.sentence.text)) this.attempt.doubt('duration', this.sentence);
    const all = [this.granted, ...conditions].filter((condition) => condition !== undefined);
    const condition = all.length > 0 ? allOf(all) : undefined;
    const asEquip = linker.saidEquipped || this.sentence.text.includes('monster equipped with this card');
    const equipped = asEquip && box.kinds.includes('monster') && box.face === 0 ? (['spell-trap'] as const) : undefined;
    const from = within(homeIn(condition) ?? linker.home ?? equipped, box.usual);
    const ownEquip = equipped && /^(?:its?|that monster)\b/.test(this.sentence.text);
    return {
      kind: 'continuous',
      ...this.written(from),
      ...flag('ownEquip', ownEquip),
      ...field('condition', condition),
      standings: [],
      limits: [],
      ...body,
    };
  }

  /** A duration in a continuous effect can only narrow the battle that its condition speaks of. */
  private timing({ until, standings }: Statement, condition: Condition | undefined): Condition | undefined {
    const battle = speaksOfBattle(condition);
    const changesStats = standings.some((standing) => 'change' in standing && ['stat', 'scaled'].includes(standing.change.it));
    if (until === undefined && battle && changesStats && !contains(condition, (node) => node.if === 'during'))
      this.attempt.doubt('battle-moment', this.sentence);
    if (until === undefined || until === 'indefinite' || (typeof until === 'object' && 'while' in until)) return undefined;
    if (until !== 'oath' && until.moment === 'calculation') return during(['calculation']);
    if (until !== 'oath' && until.moment === 'damage-end' && battle) return hintOf(until)?.only && during(['damage-step']);
    this.attempt.doubt('duration', this.sentence);
    return undefined;
  }

  statements({ condition: parse, statements, limit }: Extract<Passive, { form: 'continuous' }>): Continuous[] {
    const condition = parse && this.link(parse);
    // "While equipped", "while in Attack Position": with no subject it is about this card, so the rest must be too, or come after it.
    const borrowed =
      /(?<!^|, )while (?:in (?!the|your)|equipped (?!with this card))/.test(this.sentence.text) &&
      !/^(?:this card|cannot|gains|unaffected)/.test(this.sentence.text);
    // What a battle starts "during the Battle Phase only" outlasts that battle, which a condition does not.
    const outlasts = speaksOfBattle(condition) && this.sentence.text.includes('during the battle phase only');
    if (borrowed || outlasts) this.attempt.doubt('subject', this.sentence);
    return statements.map((statement) => {
      const standings = this.link(statement.standings);
      const first = standings[0];
      if (hintOf(statement)?.unclear || standings.some(isChosen) || standings.some(negatesByBattleStats))
        this.attempt.doubt('subject', this.sentence);
      // On a Spell or Trap, a predicate with no subject cannot be about the card itself.
      const aboutSelf = standings.some(
        (standing) => 'cards' in standing && standing.cards === SELF && ['stat', 'can', 'cannot', 'attacks'].includes(standing.change.it),
      );
      if (
        standings.some((each) => 'cards' in each && each.cards === SELF && each.change.it === 'gains') &&
        !this.attempt.box.kinds.includes('monster')
      )
        this.attempt.doubt('subject', this.sentence);
      if (aboutSelf && !this.attempt.box.kinds.includes('monster') && !this.sentence.text.includes('this card'))
        this.attempt.doubt('subject', this.sentence);
      if (first && 'cards' in first) this.attempt.linker.speakOf(spokenOf(first, this.sentence.text));
      const ability = this.continuous([condition, this.timing(statement, condition)], { standings, limits: this.limits(limit) });
      // What a card may be material for is true of it in the hand and the Deck too.
      if (standings.every(limitsOwnUse) && !condition) return { ...ability, from: EVERYWHERE };
      return standings.every(servesFromAnywhere) && !this.attempt.linker.home
        ? { ...ability, from: ['hand', 'monster', 'graveyard'] }
        : ability;
    });
  }

  /** "A LIGHT monster equipped with this card …" is how older Equip Spells say "Equip only to a LIGHT monster". */
  impliedEquipRule(): Ability[] {
    if (!this.attempt.box.kinds.includes('equip') || this.attempt.box.modern) return [];
    const [, words] = /^a (.+ monster) equipped with this card/.exec(this.sentence.text) ?? [];
    const [passive] = (words && parsed('Passive', `equip only to a ${words} `)) || [];
    return passive?.form === 'rule' ? [{ kind: 'rule', ...this.written(EVERYWHERE), rule: this.link(passive.rule) }] : [];
  }

  reflex({ happening: parse, condition, steps }: Extract<Passive, { form: 'reflex' }>): Continuous {
    // What follows an activation without a chain of its own waits until that activation has resolved.
    const onActivation = (parse.on === 'any' ? parse.of : [parse]).some(({ on }) => on === 'activated');
    const happening = this.link(onActivation ? resolved(parse) : parse);
    this.attempt.linker.answer(happening);
    const linked = condition && this.link(condition);
    const reflex = { happening, steps: this.link(steps) };
    const movesSelf = happening.on === 'moved' && isSelf(happening.card);
    // Without a colon, only a few things can be trusted to mean "with no chain".
    const tidiesUp = reflex.steps.every(({ action, optional }) => !optional && ['destroy', 'banish', 'damage'].includes(action.do));
    if ((movesSelf || !(happening.on === 'moment' || /each time|immediately|^after/.test(this.sentence.text))) && !tidiesUp)
      this.attempt.doubt('chain-or-not', this.sentence);
    // Where a card that leaves the field goes instead is a replacement: it never reaches the first place.
    const replaces = movesSelf && reflex.steps.some(({ action }) => 'cards' in action && action.cards === SELF);
    // Older cards that inflict damage without a colon mostly start a chain for it, and do not say so.
    const mayChain =
      !this.attempt.box.modern && !this.sentence.text.includes('immediately') && reflex.steps.some(({ action }) => action.do === 'damage');
    if (replaces || mayChain || meansAnyPlayer(this.sentence.text)) this.attempt.doubt('chain-or-not', this.sentence);
    return this.continuous([linked], { reflex });
  }
}

/** After "monsters cannot target X for attacks", "target them" goes on about X. */
function spokenOf({ cards, change }: Extract<Standing, { cards: unknown }>, text: string): Cards {
  return change.it === 'cannot-attack' && /for attacks .*target them /.test(text) ? { pick: 'all', filter: change.targets } : cards;
}

function isChosen(standing: Standing): boolean {
  return 'cards' in standing && 'pick' in standing.cards && standing.cards.pick !== 'all';
}

/** The engine settles what is negated before it works out ATK and DEF. */
function negatesByBattleStats(standing: Standing): boolean {
  if (!('change' in standing) || standing.change.it !== 'negated') return false;
  return contains(standing.cards, ({ stat, original }) => (stat === 'atk' || stat === 'def') && !original);
}

function limitsOwnUse(standing: Standing): boolean {
  return 'change' in standing && standing.change.it === 'not-material' && 'ref' in standing.cards && standing.cards.ref === 'self';
}

/** Fusion and Ritual Summons take their materials from more than the field. */
function servesFromAnywhere(standing: Standing): boolean {
  return (
    'change' in standing &&
    standing.change.it === 'counts-as' &&
    standing.change.methods.every((each) => each === 'fusion' || each === 'ritual')
  );
}

export function readPassive(sentence: Sentence, attempt: Attempt, key: string, granted: Condition | undefined): ReadPassive {
  const { kinds } = attempt.box.card.printed;
  const reader = new PassiveReader(sentence, attempt, key, granted);
  attempt.linker.continuous = true;
  const result: ReadPassive = { abilities: [], alsoNamed: [] };
  for (const passive of attempt.parse('Passive', sentence, sentence.tokens) ?? []) {
    if (passive.form === 'continuous') result.abilities.push(...reader.statements(passive), ...reader.impliedEquipRule());
    else if (passive.form === 'reflex') result.abilities.push(reader.reflex(passive));
    else if (passive.form === 'self-destruct')
      result.abilities.push(reader.continuous([reader.link(passive.condition)], { selfDestructs: true }));
    else if (passive.form === 'not-named')
      attempt.box.card.notNamed = [...(attempt.box.card.notNamed ?? []), ...reader.link(passive.names)];
    else if (passive.form === 'also-named') result.alsoNamed.push(...reader.link(passive.names));
    else if (passive.form === 'counts-as') attempt.box.card.countsAs = reader.link(passive.name);
    else if (passive.form === 'gate')
      result.gate = {
        condition: passive.condition && reader.link(passive.condition),
        amount: passive.amount && reader.link(passive.amount),
      };
    else if (passive.form === 'rule') {
      attempt.linker.role = 'cost';
      result.abilities.push({ kind: 'rule', ...reader.written(EVERYWHERE), rule: reader.link(passive.rule) });
    } else {
      const { form: _, from, limit, condition, costs, steps, ...rest } = passive;
      const linked = condition && reader.link(condition);
      attempt.linker.role = 'cost';
      const paid = reader.link(costs);
      attempt.linker.role = 'step';
      attempt.linker.speakOf({ ref: 'self' });
      const home = from ?? homeIn(linked) ?? [kinds.some((kind) => EXTRA_DECK_KINDS.includes(kind)) ? 'extra' : 'hand'];
      if (!kinds.includes('monster') || granted) attempt.doubt('where-it-works', sentence);
      result.abilities.push({
        kind: 'procedure',
        ...reader.written(home),
        ...reader.link(rest),
        ...field('condition', linked),
        costs: sparingSelf(paid, home),
        steps: reader.link(steps),
        limits: reader.limits(limit, 'name'),
      });
    }
  }
  return result;
}
