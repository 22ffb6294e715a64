// Where one card's cost, Summon or "then" makes another card of the same set miss the timing.
import type { Card } from '../../core/card';
import type { Finding, Fix } from '../../core/finding';
import { isPaidWith } from '../../core/event';
import type { CardWords, Range } from '../../core/place';
import { equal } from '../../core/tree';
import type { Table } from '../../scenario';
import { type Awaiting, awaiting, type Burial, mayRaise } from '../../yugioh';
import { nodesIn } from '../../yugioh/model';
import { Search, type Found } from '../search';
import { joined, prop, scenarioText, withSpares, type Prop, type Sketch } from '../sketch';
import { affinity, partText, subjectsOf, type Subject } from '../subject';
import { abilityOf, asMaterials, placed, placeOf, sparesFor, zonesOf } from './board';
import { Cast } from './cast';
import { materialsFor } from './materials';
import { missesTiming, shownMiss } from './misses';
import { canBefallIn, isAboutItself, raising, watchPosts } from './triggers';

/** The part of an ability that makes events happen and then buries them. */
interface Culprit {
  readonly subject: Subject;
  readonly kind: Burial;
  /** The words to underline. */
  readonly words: Range;
  /** The words that make the event. */
  readonly deed: string;
}

export interface SetFault {
  /** One on each card, or one alone where a card silences itself. */
  readonly findings: readonly Finding[];
  /** A `scenario` block that shows it. Worked out when first read. */
  readonly scenario: string;
}

/** Triggers tried against one culprit, and how many clashes are reported for it. Kin come first. */
const TRIED = 6;
const REPORTED = 3;
const PLAYS_A_PAIR = 14;
/** A culprit that could not even be used beside its first so many triggers is given up. */
const FALSE_STARTS = 2;

function culpritsOf(card: Card, table: Table, cast: Cast): Culprit[] {
  return subjectsOf(card, table)
    .filter(({ frame }) => frame.playable)
    .flatMap((subject): Culprit[] => {
      const { parts, kind, start, end } = subject.frame;
      const ability = abilityOf(subject, cast);
      const thens = nodesIn('ability', ability, 'step').flatMap(({ joined }) =>
        joined?.by === 'then' || joined?.by === 'also-after' ? [joined.at] : [],
      );
      const then = parts.find((part) => part.role === 'conjunction' && thens.some((at) => at.start < part.end && part.start < at.end));
      const cost = parts.find((part) => part.role === 'cost');
      const materials = parts.find((part) => part.role === 'materials');
      const after = parts.find((part) => part.role === 'condition')?.end ?? start;
      const summons =
        ability?.kind === 'procedure'
          ? ability.costs.length > 0
          : nodesIn('ability', ability, 'action').some((action) => action.do === 'fusion-summon' || action.do === 'ritual-summon');
      return [
        ...(then ? [{ subject, kind: 'then' as const, words: then, deed: partText(subject, { start: after, end: then.start }) }] : []),
        ...(cost && kind !== 'other' ? [{ subject, kind: 'cost' as const, words: cost, deed: partText(subject, cost) }] : []),
        // Any monster can be generic material, so only a recipe that names the set's own cards is the set's fault.
        ...(materials && subject.text.includes('"')
          ? [{ subject, kind: 'summon' as const, words: materials, deed: `Material ${subject.text}` }]
          : []),
        ...(summons ? [{ subject, kind: 'summon' as const, words: { start, end }, deed: subject.text.replaceAll('Summon', '') }] : []),
      ];
    });
}

/** Plays that use an ability, or Summon its card. */
function usesOf(subject: Subject, cast: Cast): Sketch[] {
  const { card, frame, name, ability } = subject;
  const activates = { lines: [`A activates ${ability}`] };
  const own = abilityOf(subject, cast);
  if (own && 'trigger' in own && own.trigger) {
    const isChained = (frame.kind === 'quick' || frame.kind === 'activation') && own.trigger.happening.on === 'activated';
    const use = isChained ? { lines: [`A chains ${ability}`] } : frame.optional ? activates : {};
    return raising(subject, 'alone', cast)
      .slice(0, 2)
      .map((play) => joined(play, use));
  }
  switch (frame.kind) {
    case 'activation':
      return [joined(activates)];
    case 'ignition':
    case 'quick':
      return watchPosts(subject, cast).map((post) => joined({ props: [post] }, activates));
    default: {
      const { kinds } = cast.model(card);
      const method = own ? undefined : kinds.find((kind) => kind === 'synchro' || kind === 'link');
      const materials = method ? materialsFor(card, cast) : own?.kind === 'procedure' ? [] : undefined;
      if (!materials || !kinds.includes('monster')) return [];
      const props = materials.map((each) => ({ ...prop('A', 'field', each.name), spare: true }));
      const home = own?.kind === 'procedure' && own.from[0] === 'graveyard' ? [prop('A', 'graveyard', card.name)] : [];
      return [{ props: [...home, ...props], lines: [`A ${method ?? 'special'} summons ${name}`] }];
    }
  }
}

/** The ways to have the victim on the board. */
function postsOf(victim: Subject, { subject }: Culprit, cast: Cast): Prop[][] {
  if (victim.card === subject.card) return [[]];
  if (!isAboutItself(victim, cast)) return watchPosts(victim, cast).map((post) => [post]);
  const ability = abilityOf(subject, cast);
  const picks = nodesIn('ability', ability, 'cards');
  const picked = picks.flatMap((cards) =>
    'filter' in cards ? (placeOf(cards.filter).areas ?? []) : 'count' in cards ? (['deck'] as const) : [],
  );
  const used = nodesIn('ability', ability, 'action').flatMap((action) =>
    'using' in action ? (placeOf(action.using).areas ?? []) : action.do === 'draw' ? (['deck'] as const) : [],
  );
  const inZones = zonesOf(ability ? [...used, ...picked] : ['field'])
    .filter((zone) => canBefallIn(zone, victim, cast))
    .flatMap((zone) => placed('A', zone, victim.card, cast) ?? []);
  const [detached] = picks.flatMap((cards) =>
    'filter' in cards && placeOf(cards.filter).areas?.includes('attached') ? [cards.filter] : [],
  );
  const attached = detached && cast.model(victim.card).kinds.includes('monster') ? asMaterials([victim.card], detached, subject, cast) : [];
  return [attached, ...inZones.map((post) => [post])].filter(({ length }) => length > 0);
}

const partOf = ({ card, frame }: Subject): { card: Card; number: number | undefined } => ({ card, number: frame.number });

interface Trigger {
  readonly victim: Subject;
  readonly awaits: Awaiting;
}

/** Triggers that the culprit could raise, those of its own archetype first. */
function victimsOf({ deed, subject, kind }: Culprit, triggers: readonly Trigger[], { keywords }: Table): Trigger[] {
  const raises = mayRaise(partOf(subject), kind, keywords);
  const kinship = (victim: Subject): number =>
    2 * affinity(victim.card, deed) + affinity(victim.card, subject.text) + affinity(subject.card, victim.text);
  const likely = triggers.filter(({ victim, awaits }) => victim.frame !== subject.frame && raises(awaits));
  return likely
    .map((trigger) => ({ trigger, score: kinship(trigger.victim) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, TRIED)
    .map(({ trigger }) => trigger);
}

const wordsOf = ({ card, frame }: Subject, { start, end }: Range): CardWords => ({ card, face: frame.face, start, end });

function findingsOf({ subject, kind, words }: Culprit, victim: Subject): Finding[] {
  const [here, when] = [wordsOf(subject, words), wordsOf(victim, victim.frame.triggerWord ?? victim.frame)];
  const toIf: Fix[] = victim.frame.triggerWord
    ? [
        {
          title: `Change ${victim.card.name}'s “When” to “If”, so that it cannot miss the timing`,
          safe: false,
          edits: [{ at: when, text: 'If' }],
        },
      ]
    : [];
  const atOnce: Fix[] =
    kind === 'then' && partText(subject, words).toLowerCase() === 'then'
      ? [
          {
            title: 'Change “then” to “and if you do,”, so that both parts happen at once',
            safe: false,
            edits: [{ at: here, text: 'and if you do,' }],
          },
        ]
      : [];
  const cause = { then: `“${partText(subject, words)}”`, cost: 'cost', summon: 'Summon' }[kind];
  const after = { then: 'the rest of the effect', cost: 'the effect that was paid for', summon: 'the Summon itself' }[kind];
  const message =
    `${subject.card.name}'s ${cause} can make ${victim.card.name} miss the timing: ${after} comes after the event that ` +
    `${victim.card.name} waits for. If the two should work together, write “If” for “When”${atOnce.length > 0 ? ', or “and if you do” for “then”' : ''}.`;
  const shared = { code: `${kind}-breaks-own-trigger`, severity: 'hint', message } as const;
  return [
    {
      ...shared,
      at: here,
      card: subject.card.name,
      related: [{ at: when, message: 'The trigger that misses' }],
      fixes: [...atOnce, ...toIf],
    },
    { ...shared, at: when, card: victim.card.name, related: [{ at: here, message: 'What makes it miss' }], fixes: [...toIf, ...atOnce] },
  ];
}

/** An ability with both a cost and a "then" is at fault for a miss only through the part that moved the card. */
function isAtFault({ kind, subject }: Culprit, victim: Subject, { result }: Found, cast: Cast): boolean {
  const paid = result.events.some((event) => isPaidWith(event, victim.card.name));
  if (kind === 'summon' || !isAboutItself(victim, cast)) return true;
  return (kind === 'cost') === paid || (kind === 'cost' && !subject.frame.parts.some((part) => part.role === 'conjunction'));
}

/** A play that has shown one victim's miss, with its answers. It often shows that of the next, if both wait for the same thing. */
function recast({ sketch, victim: from }: { readonly sketch: Sketch; readonly victim: Subject }, to: Subject): Sketch {
  const plays = sketch.lines.slice(0, -1).map((line) => line.replaceAll(from.name, () => to.name));
  const props = sketch.props.map((each) => (each.name === from.card.name ? { ...each, name: to.card.name } : each));
  return joined({ ...sketch, props, lines: plays }, missesTiming(to));
}

/** The scenario is played again when it is wanted, since a large set has thousands and a game takes much memory. */
function clashOf(culprit: Culprit, victim: Subject, sketch: Sketch, table: Table): Clash {
  const title = `${culprit.subject.card.name} makes ${victim.title} miss the timing`;
  let text: string | undefined;
  const shown = (search: Search): string => {
    const found = search.passing(sketch);
    return found ? shownMiss(title, search.trim(found)).text : scenarioText(title, sketch, 'yugioh');
  };
  return {
    title,
    findings: findingsOf(culprit, victim),
    get scenario() {
      return (text ??= shown(new Search(table, PLAYS_A_PAIR)));
    },
  };
}

export interface Clash extends SetFault {
  readonly title: string;
}

/** Searches each culprit among `cards` against each trigger, yielding after every pair so that the search can be paused. */
export function* clashes(cards: readonly Card[], missable: readonly Subject[], table: Table): Generator<Clash | undefined> {
  const triggers = missable.map((victim) => ({ victim, awaits: awaiting(partOf(victim), table.keywords) }));
  const cast = new Cast(table, cards);
  for (const card of cards) {
    for (const culprit of culpritsOf(card, table, cast)) {
      const victims = victimsOf(culprit, triggers, table);
      if (victims.length === 0) continue;
      const uses = usesOf(culprit.subject, cast);
      const spares = sparesFor(culprit.subject, cast);
      const shown: (Trigger & { readonly sketch: Sketch })[] = [];
      let used = false;
      for (const [tried, { victim, awaits }] of victims.entries()) {
        if (tried === FALSE_STARTS && !used) break;
        const others = spares.filter((spare) => spare.name !== victim.card.name);
        const sketches = uses.flatMap((use) =>
          postsOf(victim, culprit, cast).map((props) => withSpares(joined({ props }, use, missesTiming(victim)), others)),
        );
        const like = shown.findLast(
          (each) => each.victim.card !== card && victim.card !== card && equal(each.awaits.events, awaits.events),
        );
        const search = new Search(table, PLAYS_A_PAIR);
        const isShown = (found: Found | undefined): found is Found => found !== undefined && isAtFault(culprit, victim, found, cast);
        const again =
          like && !like.sketch.props.some(({ name }) => name === victim.card.name) ? search.passing(recast(like, victim)) : undefined;
        const found = isShown(again) ? again : search.first(sketches, [victim.name]);
        used ||= search.metLegal;
        if (!isShown(found)) {
          yield undefined;
          continue;
        }
        yield clashOf(culprit, victim, found.sketch, table);
        if (shown.push({ victim, awaits, sketch: found.sketch }) === REPORTED) break;
      }
    }
    yield undefined;
  }
}
