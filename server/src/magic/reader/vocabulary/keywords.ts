import type { RuleKeyword, UnreadAbility } from '../../model';
import { digFor } from './actions';
import { BASIC_LAND_TYPES } from './subtypes';

export interface KeywordEntry {
  /** `N`, `COST` and `KIND` (some words, such as a type) are parameters. */
  readonly name: string;
  /** The rules text that it stands for, one ability a line. Absent: Fizzle knows of it but cannot play it. */
  readonly text?: string;
  /** Set for one that the engine knows directly. */
  readonly rule?: RuleKeyword;
  /** The keyword that its abilities count as, where that is not its name. */
  readonly as?: string;
  /** For one with no text: what kind of ability it is, and when it could matter. */
  readonly unplayed?: Pick<UnreadAbility, 'frame' | 'reach'>;
  /** On an instant or sorcery, its instructions come after the card's own, wherever it is printed. */
  readonly closing?: boolean;
  /** What it stands for on an instant or sorcery, where that is different. */
  readonly onSpell?: string;
  /** The name of the designer's definition that it comes from. */
  readonly own?: string;
  /** It is a static ability of its own even on an instant or sorcery. */
  readonly standing?: boolean;
}

// prettier-ignore
export const RULE_KEYWORDS: readonly RuleKeyword[] = [
  'flying', 'reach', 'first strike', 'double strike', 'deathtouch', 'lifelink', 'trample', 'vigilance', 'haste', 'defender', 'menace',
  'flash', 'hexproof', 'shroud', 'indestructible', 'infect', 'wither', 'changeling', 'split second', 'shadow', 'convoke', 'delve',
  'improvise', 'partner', 'phasing', 'daybound', 'nightbound', 'banding', 'assist', 'compleated', 'read ahead',
];

const SORCERY = 'Activate only as a sorcery.';
const EXTRA = 'As an additional cost to cast ~, you may';
const INSTEAD = 'You may cast ~ by paying [COST].';
const UMBRA = 'If enchanted permanent would be destroyed, instead remove all damage from it and destroy ~.';
const AWAKEN = "put N +1/+1 counters on target land you control and it becomes a 0/0 Elemental creature with haste that's still a land.";
const VANISHING =
  'At the beginning of your upkeep, if ~ has a time counter on it, remove a time counter from it.\nWhen the last time counter is removed from ~, sacrifice it.';
const mummy = (except: string): string =>
  `COST, exile ~ from your graveyard: Create a token that's a copy of ~, except it's ${except} Zombie in addition to its other types and it has no mana cost. ${SORCERY}`;
const tutor = (what: string): string =>
  `COST, discard ~: Search your library for ${what} card, reveal it, put it into your hand, then shuffle.`;
const walk = (name: string, land: string): KeywordEntry => ({
  name,
  text: `~ can't be blocked as long as defending player controls a ${land}.`,
});

const gift = (name: string, what: string): KeywordEntry => ({
  name: `gift ${name}`,
  as: 'gift',
  text: `${EXTRA} choose an opponent.\nWhen ~ enters, if its gift cost was paid, the chosen player ${what}.`,
  onSpell: `${EXTRA} choose an opponent.\nIf its gift cost was paid, the chosen player ${what}.`,
});
const hideaway = (cards: string): string =>
  `When ~ enters, look at the top ${cards} cards of your library. Exile one of them face down and put the rest on the bottom of your library in a random order.`;
const devour = (name: string, type: string): KeywordEntry => ({
  name,
  as: 'devour',
  text: `As ~ enters, you may sacrifice any number of other ${type}s. Put N +1/+1 counters on ~ for each ${type} sacrificed this way.`,
});
const champion = (article: string): KeywordEntry => ({
  name: `champion ${article} KIND`,
  as: 'champion',
  text: "When ~ enters, sacrifice it unless you exile another KIND you control.\nWhen ~ leaves the battlefield, return the exiled card to the battlefield under its owner's control.",
});

const EVASION: readonly KeywordEntry[] = [
  ...BASIC_LAND_TYPES.flatMap((land) => [walk(`${land}walk`, land), walk(`snow ${land}walk`, `snow ${land}`)]),
  walk('desertwalk', 'Desert'),
  walk('nonbasic landwalk', 'nonbasic land'),
  walk('legendary landwalk', 'legendary land'),
  walk('artifact landwalk', 'artifact land'),
  { name: 'fear', text: "~ can't be blocked except by artifact creatures or black creatures." },
  { name: 'intimidate', text: "~ can't be blocked except by artifact creatures or creatures that share a color with ~." },
  { name: 'skulk', text: "~ can't be blocked by creatures with power greater than ~'s power." },
  { name: 'horsemanship', text: "~ can't be blocked by creatures without horsemanship." },
];

const ACTIVATED: readonly KeywordEntry[] = [
  { name: 'equip COST', text: `COST: Attach ~ to target creature you control. ${SORCERY}` },
  { name: 'equip legendary creature COST', as: 'equip', text: `COST: Attach ~ to target legendary creature you control. ${SORCERY}` },
  { name: 'equip KIND COST', text: `COST: Attach ~ to target KIND creature you control. ${SORCERY}` },
  { name: 'cycling COST', text: 'COST, discard ~: Draw a card.' },
  ...[...BASIC_LAND_TYPES, 'sliver', 'wizard'].map((type) => ({ name: `${type}cycling COST`, text: tutor(`a ${type}`) })),
  { name: 'artifact landcycling COST', text: tutor('an artifact land') },
  { name: 'basic landcycling COST', text: tutor('a basic land') },
  {
    name: 'crew N',
    text: 'Tap any number of other creatures you control with total power N or more: ~ becomes an artifact creature until end of turn.',
  },
  {
    name: 'saddle N',
    text: `Tap any number of other creatures you control with total power N or more: ~ becomes saddled until end of turn. ${SORCERY}`,
  },
  { name: 'embalm COST', text: mummy("white and it's a") },
  { name: 'eternalize COST', text: mummy("4/4 and it's black and it's a") },
  {
    name: 'station',
    text: `Tap another untapped creature you control: Put a number of charge counters equal to the tapped creature's power on ~. ${SORCERY}`,
  },
  {
    name: 'reconfigure COST',
    text: `COST: Attach ~ to another target creature you control. ${SORCERY}\nCOST: Unattach ~. Activate only as a sorcery and only if ~ is attached.\n~ isn't a creature as long as it's attached.`,
  },
  {
    name: 'transfigure COST',
    text: `COST, sacrifice ~: Search your library for a creature card with the same mana value as ~, put it onto the battlefield, then shuffle. ${SORCERY}`,
  },
  { name: 'encore COST', text: `COST, exile ~ from your graveyard: Send a copy of ~ against each opponent. ${SORCERY}` },
  { name: 'fortify COST', text: `COST: Attach ~ to target land you control. ${SORCERY}` },
  { name: 'outlast COST', text: `COST, {T}: Put a +1/+1 counter on ~. ${SORCERY}` },
  { name: 'level up COST', text: `COST: Put a level counter on ~. ${SORCERY}` },
  { name: 'reinforce N COST', text: 'COST, discard ~: Put N +1/+1 counters on target creature.' },
  {
    name: 'scavenge COST',
    text: `COST, exile ~ from your graveyard: Put a number of +1/+1 counters equal to ~'s power on target creature. ${SORCERY}`,
  },
  {
    name: 'transmute COST',
    text: `COST, discard ~: Search your library for a card with mana value equal to ~'s mana value, reveal it, put it into your hand, then shuffle. ${SORCERY}`,
  },
  {
    name: 'unearth COST',
    text:
      'COST: Return ~ from your graveyard to the battlefield. It gains haste. If it would leave the battlefield, exile it instead. ' +
      `Exile it at the beginning of the next end step. ${SORCERY}`,
  },
  {
    name: 'ninjutsu COST',
    text: "COST, return an unblocked attacking creature you control to its owner's hand: Put ~ from your hand onto the battlefield tapped and attacking what the returned creature was attacking.",
  },
];

const TRIGGERED: readonly KeywordEntry[] = [
  {
    name: 'ward COST',
    text: 'Whenever ~ becomes the target of a spell or ability an opponent controls, counter that spell or ability unless that player pays [COST].',
  },
  { name: 'prowess', text: 'Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.' },
  { name: 'exalted', text: 'Whenever a creature you control attacks alone, it gets +1/+1 until end of turn.' },
  { name: 'bushido N', text: 'Whenever ~ blocks or becomes blocked, it gets +N/+N until end of turn.' },
  { name: 'flanking', text: 'Whenever a creature without flanking blocks ~, that creature gets -1/-1 until end of turn.' },
  {
    name: 'rampage N',
    text: 'Whenever ~ becomes blocked, it gets +N/+N until end of turn for each creature blocking it beyond the first.',
  },
  { name: 'battle cry', text: 'Whenever ~ attacks, other attacking creatures get +1/+0 until end of turn.' },
  { name: 'mentor', text: 'Whenever ~ attacks, put a +1/+1 counter on target attacking creature with lesser power.' },
  { name: 'annihilator N', text: 'Whenever ~ attacks, defending player sacrifices N permanent(s).' },
  { name: 'afflict N', text: 'Whenever ~ becomes blocked, defending player loses N life.' },
  { name: 'frenzy N', text: "Whenever ~ attacks and isn't blocked, it gets +N/+0 until end of turn." },
  { name: 'ingest', text: 'Whenever ~ deals combat damage to a player, that player exiles the top card of their library.' },
  { name: 'poisonous N', text: 'Whenever ~ deals combat damage to a player, that player gets N poison counters.' },
  {
    name: 'renown N',
    text: "When ~ deals combat damage to a player, if it isn't renowned, put N +1/+1 counters on it and it becomes renowned.",
  },
  {
    name: 'mobilize N',
    text: 'Whenever ~ attacks, create N tapped and attacking 1/1 red Warrior creature tokens. Sacrifice each token created this way at the beginning of the next end step.',
  },
  {
    name: 'echo COST',
    text: 'At the beginning of your upkeep, if ~ came under your control since the beginning of your last upkeep, sacrifice it unless you pay [COST].',
  },
  { name: 'dethrone', text: 'Whenever ~ attacks a player while no player has more life than defending player, put a +1/+1 counter on it.' },
  {
    name: 'training',
    text: "Whenever ~ attacks while you control an attacking creature with power greater than ~'s power, put a +1/+1 counter on it.",
  },
  {
    name: 'extort',
    text: 'Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain life equal to the life lost this way.',
  },
  {
    name: 'undying',
    text: "When ~ dies, if it had no +1/+1 counters on it, return it to the battlefield under its owner's control with a +1/+1 counter on it.",
  },
  {
    name: 'persist',
    text: "When ~ dies, if it had no -1/-1 counters on it, return it to the battlefield under its owner's control with a -1/-1 counter on it.",
  },
  { name: 'afterlife N', text: 'When ~ dies, create N 1/1 white and black Spirit creature tokens with flying.' },
  {
    name: 'soulshift N',
    text: 'When ~ dies, you may return target Spirit card with mana value N or less from your graveyard to your hand.',
  },
  {
    name: 'fabricate N',
    text: "When ~ enters, you may put N +1/+1 counters on it. If you don't, create N 1/1 colorless Servo artifact creature tokens.",
  },
  {
    name: 'soulbond',
    text:
      'When ~ enters, if ~ is unpaired and you control another unpaired creature, you may pair ~ with another unpaired creature you control.\n' +
      'Whenever another creature you control enters, if that creature is unpaired and ~ is unpaired, you may pair that creature with ~.',
  },
  {
    name: 'backup N',
    text: "When ~ enters, put N +1/+1 counters on target creature. If that creature isn't ~, it gains the abilities below this one until end of turn.",
  },
  {
    name: 'provoke',
    text: 'Whenever ~ attacks, you may have target creature defending player controls block ~ this combat if able and untap that creature.',
  },
  {
    name: 'enlist',
    text: "As ~ attacks, you may tap another untapped nonattacking non-summoning-sick creature you control. When you do, ~ gets +X/+0 until end of turn, where X is the tapped creature's power.",
  },
  { name: 'melee', text: 'Whenever ~ attacks, it gets +1/+1 until end of turn for each opponent who was attacked this combat.' },
  {
    name: 'myriad',
    text: "Whenever ~ attacks, for each opponent other than defending player, you may create a token that's a copy of ~ tapped and attacking that player, then exile that token at end of combat.",
  },
  { name: 'firebending N', text: "Whenever ~ attacks, add N {R}. Until end of combat, you don't lose this mana as steps and phases end." },
  {
    name: 'increment',
    text: "Whenever you cast a spell, if the amount of mana spent to cast it is greater than ~'s power or the amount of mana spent to cast that spell is greater than ~'s toughness, put a +1/+1 counter on ~.",
  },
  { name: 'hideaway N', text: hideaway('N') },
  { name: 'hideaway', text: `~ enters tapped.\n${hideaway('four')}` },
  champion('a'),
  champion('an'),
  {
    name: 'recover COST',
    text: 'When another creature is put into your graveyard from the battlefield, you may pay [COST]. If you do, return ~ from your graveyard to your hand. Otherwise, exile ~.',
  },
  { name: 'exploit', text: 'When ~ enters, you may exploit a creature.' },
  { name: 'living weapon', text: 'When ~ enters, create a 0/0 black Phyrexian Germ creature token, then attach ~ to it.' },
  { name: 'for mirrodin!', text: 'When ~ enters, create a 2/2 red Rebel creature token, then attach ~ to it.' },
  { name: 'job select', text: 'When ~ enters, create a 1/1 colorless Hero creature token, then attach ~ to it.' },
  {
    name: 'evolve',
    text:
      "Whenever a creature you control enters, if that creature's power is greater than ~'s power or that creature's toughness is greater than " +
      "~'s toughness, put a +1/+1 counter on ~.",
  },
  {
    name: 'cumulative upkeep COST',
    text: 'At the beginning of your upkeep, if ~ is on the battlefield, put an age counter on ~. Then sacrifice ~ unless you pay [COST] for each age counter on ~.',
  },
];

/** Those that change how a permanent enters, most with a triggered ability too. */
const ENTERING: readonly KeywordEntry[] = [
  { name: 'devoid', text: '~ has no color.' },
  { name: 'bloodthirst N', text: 'If an opponent was dealt damage this turn, ~ enters with N +1/+1 counters on it.' },
  {
    name: 'modular N',
    text: '~ enters with N +1/+1 counters on it.\nWhen ~ dies, you may put a +1/+1 counter on target artifact creature for each +1/+1 counter on ~.',
  },
  {
    name: 'graft N',
    text: '~ enters with N +1/+1 counters on it.\nWhenever another creature enters, if ~ has a +1/+1 counter on it, you may move a +1/+1 counter from ~ onto that creature.',
  },
  {
    name: 'fading N',
    text: "~ enters with N fade counters on it.\nAt the beginning of your upkeep, remove a fade counter from ~. If you can't, sacrifice ~.",
  },
  { name: 'vanishing N', text: `~ enters with N time counters on it.\n${VANISHING}` },
  { name: 'vanishing', text: VANISHING },
  { name: 'unleash', text: "As ~ enters, you may put a +1/+1 counter on it.\n~ can't block as long as it has a +1/+1 counter on it." },
  { name: 'riot', text: "As ~ enters, you may put a +1/+1 counter on it. If you don't, it gains haste." },
  devour('devour N', 'creature'),
  devour('devour artifact N', 'artifact'),
  devour('devour land N', 'land'),
  devour('devour Food N', 'Food'),
  {
    name: 'craft with KIND COST',
    as: 'craft',
    text: `COST, pay [exile another KIND you control or exile a KIND card from your graveyard], exile ~: Return ~ to the battlefield transformed under its owner's control. ${SORCERY}`,
  },
  {
    name: 'sunburst',
    text:
      'If ~ is a creature, ~ enters with a +1/+1 counter on it for each color of mana spent to cast it.\n' +
      "If ~ isn't a creature, ~ enters with a charge counter on it for each color of mana spent to cast it.",
  },
  {
    name: 'amplify N',
    text: 'As ~ enters, reveal any number of cards in your hand that share a creature type with ~. Put N +1/+1 counters on ~ for each card revealed this way.',
  },
  { name: 'tribute N', text: 'As ~ enters, an opponent may put N +1/+1 counters on ~. If they do, tribute is paid.' },
  { name: 'ravenous', text: '~ enters with X +1/+1 counters on it.\nWhen ~ enters, if X is 5 or more, draw a card.' },
  { name: 'living metal', text: 'During your turn, ~ is an artifact creature in addition to its other types.' },
  { name: 'start your engines!', as: 'start your engines', text: 'You have speed.' },
  {
    name: 'ascend',
    text: "You have the city's blessing as long as you control ten or more permanents.",
    onSpell: "If you control ten or more permanents, you get the city's blessing.",
  },
  { name: 'storied', text: 'You have an enduring story as long as you control three or more historic permanents.' },
  { name: 'absorb N', text: 'If a source would deal damage to ~, prevent N of that damage.' },
  { name: 'umbra armor', text: UMBRA },
  { name: 'totem armor', text: UMBRA },
  { name: 'decayed', text: "~ can't block.\nWhen ~ attacks, sacrifice it at end of combat." },
];

const CASTING: readonly KeywordEntry[] = [
  { name: 'kicker COST', text: `${EXTRA} pay [COST].` },
  { name: 'multikicker COST', as: 'kicker', text: `${EXTRA} pay [COST] any number of times.` },
  { name: 'entwine COST', text: `${EXTRA} pay [COST].` },
  { name: 'bargain', text: `${EXTRA} sacrifice an artifact, enchantment, or token.` },
  {
    name: 'replicate COST',
    text: `${EXTRA} pay [COST] any number of times.\nWhen you cast ~, if its replicate cost was paid, copy it for each time its replicate cost was paid. You may choose new targets for the copies.`,
  },
  {
    name: 'casualty N',
    text: `${EXTRA} sacrifice a creature with power N or greater.\nWhen you cast ~, if its casualty cost was paid, copy it. You may choose new targets for the copy.`,
  },
  { name: 'flashback COST', text: 'You may cast ~ from your graveyard by paying [COST], then exile it.' },
  { name: 'jump-start', text: 'You may cast ~ from your graveyard by paying [pay its mana cost, discard a card], then exile it.' },
  { name: 'retrace', text: 'You may cast ~ from your graveyard by paying [pay its mana cost, discard a land card].' },
  { name: 'escape COST', text: 'You may cast ~ from your graveyard by paying [COST].' },
  { name: 'spectacle COST', text: 'If an opponent lost life this turn, you may cast ~ by paying [COST].' },
  { name: 'surge COST', text: "If you've cast a spell this turn, you may cast ~ by paying [COST]." },
  { name: 'evoke COST', text: `${INSTEAD}\nWhen ~ enters, if its evoke cost was paid, its controller sacrifices it.` },
  {
    name: 'dash COST',
    text: `${INSTEAD}\n~ has haste as long as its dash cost was paid.\nAs ~ enters, if its dash cost was paid, return it to its owner's hand at the beginning of the next end step.`,
  },
  {
    name: 'blitz COST',
    text:
      `${INSTEAD}\n~ has haste and "When this creature dies, draw a card" as long as its blitz cost was paid.\n` +
      'As ~ enters, if its blitz cost was paid, sacrifice it at the beginning of the next end step.',
  },
  { name: 'buyback COST', closing: true, text: `${EXTRA} pay [COST].\nIf its buyback cost was paid, return ~ to its owner's hand.` },
  {
    name: 'awaken N COST',
    closing: true,
    text: `${INSTEAD}\nWhen ~ enters, if its awaken cost was paid, ${AWAKEN}`,
    onSpell: `${INSTEAD}\nIf its awaken cost was paid, ${AWAKEN}`,
  },
  {
    name: 'rebound',
    closing: true,
    text: 'If you cast ~ from your hand, exile ~. At the beginning of your next upkeep, you may cast it without paying its mana cost.',
  },
  { name: 'cleave COST', text: INSTEAD },
  { name: 'mutate COST', text: 'You may cast ~ mutating by paying [COST].' },
  { name: 'epic', closing: true, text: "You can't cast spells for the rest of the game. Copy ~ in each of your upkeeps." },
  { name: 'paradigm', closing: true, text: 'Offer a copy of ~ in each of your first main phases. Exile ~.' },
  { name: 'overload COST', text: INSTEAD },
  { name: 'storm', text: 'When you cast ~, copy it for each spell cast before it this turn. You may choose new targets for the copies.' },
  { name: 'cipher', closing: true, text: 'Encode ~ on a creature you control.' },
  {
    name: 'haunt',
    text: 'When ~ dies, exile it haunting target creature.',
    onSpell: 'When ~ is put into a graveyard during its resolution, exile it haunting target creature.',
  },
  {
    name: 'demonstrate',
    text: 'When you cast ~, you may copy ~ and may choose new targets for the copy. If you do, an opponent copies ~ and may choose new targets for the copy.',
  },
  {
    name: 'ripple N',
    text: 'When you cast ~, you may reveal the top N cards of your library. If you do, you may cast any number of cards with the same name as ~ from among them without paying their mana costs, then put the rest on the bottom of your library in any order.',
  },
  { name: 'cascade', text: `When you cast ~, ${digFor("less than ~'s mana value", '')}` },
  {
    name: 'madness COST',
    text: "If you discard ~, discard it into exile.\nWhen you discard ~, you may cast it by paying [COST]. If you don't, put it into its owner's graveyard.",
  },
  {
    name: 'offspring COST',
    text: `${EXTRA} pay [COST].\nWhen ~ enters, if its offspring cost was paid, create a token that's a copy of it, except it's 1/1.`,
  },
  {
    name: 'squad COST',
    text: `${EXTRA} pay [COST] any number of times.\nWhen ~ enters, if its squad cost was paid, create a token that's a copy of it for each time its squad cost was paid.`,
  },
  {
    name: 'warp COST',
    text:
      'You may cast ~ from your hand by paying [COST].\nAs ~ enters, if its warp cost was paid, at the beginning of the next end step, exile it. ' +
      'You may cast that card on a later turn for as long as it remains exiled.',
  },
  { name: 'suspend N COST', text: 'You may suspend ~ with N time counters by paying [COST].' },
  { name: 'foretell COST', text: 'You may foretell ~ and cast it on a later turn by paying [COST].' },
  { name: 'plot COST', text: 'You may plot ~ by paying [COST].' },
  { name: 'bestow COST', text: 'You may cast ~ as an Aura by paying [COST].' },
  { name: 'disturb COST', text: 'You may cast ~ transformed from your graveyard by paying [COST].' },
  { name: 'more than meets the eye COST', text: 'You may cast ~ transformed by paying [COST].' },
  { name: 'aftermath', text: 'Cast ~ only from your graveyard, then exile it.' },
  { name: 'morph COST', text: 'You may cast ~ face down and turn it face up by paying [COST].' },
  { name: 'megamorph COST', text: 'You may cast ~ face down and turn it face up with a +1/+1 counter on it by paying [COST].' },
  { name: 'disguise COST', text: 'You may cast ~ face down with ward {2} and turn it face up by paying [COST].' },
  { name: 'affinity for KIND', as: 'affinity', text: '~ costs {1} less to cast for each KIND you control.' },
  {
    name: 'dredge N',
    standing: true,
    text: 'If you would draw a card while you have N or more cards in your library, you may instead mill N cards and return ~ from your graveyard to your hand.',
  },
  { name: 'miracle COST', text: "When you draw ~ while you've drawn exactly one card this turn, you may cast it by paying [COST]." },
  {
    name: 'prowl COST',
    text: 'If a source you control that shares a creature type with ~ dealt combat damage to a player this turn, you may cast ~ by paying [COST].',
  },
  {
    name: 'freerunning COST',
    text: 'If an Assassin or commander you control dealt combat damage to a player this turn, you may cast ~ by paying [COST].',
  },
  { name: 'mayhem COST', text: 'If you discarded ~ this turn, you may cast ~ from your graveyard by paying [COST].' },
  { name: 'mayhem', text: 'As long as you discarded ~ this turn, you may play ~ from your graveyard.' },
  {
    name: 'sneak COST',
    text: `If it's your declare blockers step, you may cast ~ as though it had flash by paying [pay COST, return an unblocked attacking creature you control to its owner's hand].`,
  },
  { name: 'web-slinging COST', text: "You may cast ~ by paying [pay COST, return a tapped creature you control to its owner's hand]." },
  {
    name: 'emerge COST',
    text: "You may cast ~ by paying [pay COST, sacrifice a creature] reduced by the sacrificed creature's mana value.",
  },
  {
    name: 'emerge from KIND COST',
    as: 'emerge',
    text: "You may cast ~ by paying [pay COST, sacrifice a KIND] reduced by the sacrificed permanent's mana value.",
  },
  {
    name: 'harmonize COST',
    text: "You may cast ~ from your graveyard by paying [pay COST, tap up to one untapped creature you control] reduced by the tapped creature's power, then exile it.",
  },
  {
    name: 'impending N COST',
    text:
      `${INSTEAD}\nIf its impending cost was paid, ~ enters with N time counters on it.\nAs long as its impending cost was paid and ~ has a time counter on it, ~ isn't a creature.\n` +
      'At the beginning of your end step, if its impending cost was paid and ~ has a time counter on it, remove a time counter from ~.',
  },
  {
    name: 'conspire',
    text: `${EXTRA} tap two untapped creatures you control that share a color with ~.\nWhen you cast ~, if its conspire cost was paid, copy it. You may choose new targets for the copy.`,
  },
  { name: 'teamwork N', text: `${EXTRA} tap any number of other creatures you control with total power N or more.` },
  { name: 'escalate COST', text: 'As an additional cost to cast ~, pay [COST] for each mode chosen beyond the first.' },
  { name: 'splice onto KIND COST', as: 'splice', text: 'You may splice ~ onto KIND spells by paying [COST].' },
  { name: 'splice onto instant or sorcery COST', as: 'splice', text: 'You may splice ~ onto instant or sorcery spells by paying [COST].' },
  { name: 'fuse', text: 'You may cast both halves of ~ from your hand.' },
  {
    name: 'gravestorm',
    text: 'When you cast ~, copy it for each permanent that was put into a graveyard from the battlefield this turn. You may choose new targets for the copies.',
  },
  gift('a card', 'draws a card'),
  gift('a Food', 'creates a Food token'),
  gift('a Treasure', 'creates a Treasure token'),
  gift('a tapped Fish', 'creates a tapped 1/1 blue Fish creature token'),
  gift('an Octopus', 'creates an 8/8 blue Octopus creature token'),
  gift('an extra turn', 'takes an extra turn after this one'),
  ...['friends forever', 'choose a background', "doctor's companion"].map((name) => ({ name, text: '~ can be your commander.' })),
  ...['character select', 'father & son', 'friends forever', 'survivors'].map((group) => ({
    name: `partner - ${group}`,
    as: 'partner',
    text: '~ can be your commander.',
  })),
  { name: 'undaunted', text: '~ costs {1} less to cast for each opponent.' },
];

export const KEYWORDS: readonly KeywordEntry[] = [...EVASION, ...ACTIVATED, ...TRIGGERED, ...ENTERING, ...CASTING];

/** The keywords that work only while a card is being cast or is on the stack. */
export const CASTING_KEYWORDS: readonly (string | undefined)[] = ['flash', 'assist', 'convoke', 'delve', 'improvise', 'split second'];
