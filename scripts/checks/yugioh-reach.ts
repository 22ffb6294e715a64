// Unread text fails closed: with nonsense in place of one word of a playable ability, its reach still takes in all that the ability did.
// A sample of the cards is spoilt, each in two places; `--all` spoils every word and lists every fault.
import { covers } from '../../server/src/core/reading';
import { fromYgoprodeck } from '../../server/src/library/formats/ygoprodeck';
import { type Ability, type Area, type Effect, type Happening, type UnreadAbility } from '../../server/src/yugioh/model';
import { modelOf, read } from '../../server/src/yugioh/reader';
import { faultless, rowsOf, sampled } from './reading/figures';
import { edited } from './reading/honesty';

type Played = Exclude<Ability, UnreadAbility>;

const ON_THE_FIELD: readonly Area[] = ['monster', 'main-monster', 'extra-monster', 'spell-trap', 'field-zone', 'pendulum'];
const WORD = /"[^"]*"|[A-Za-z][\w'/-]*/g;

const worksIn = ({ reach }: UnreadAbility, area: Area): boolean =>
  covers(
    reach.zones,
    area,
    ...(ON_THE_FIELD.includes(area) ? (['field'] as const) : []),
    ...(area.endsWith('-monster') ? (['monster'] as const) : []),
  );

function isSetOffBy(unread: UnreadAbility, happening: Happening, area: Area): boolean {
  if (happening.on === 'any') return happening.of.every((each) => isSetOffBy(unread, each, area));
  const { events, affects } = unread.reach;
  if (events !== 'any' && events.includes(`own ${happening.on}`)) return true;
  return worksIn(unread, area) && (affects === 'any' || covers(events, happening.on));
}

function isCovered(played: Played, unread: readonly UnreadAbility[]): boolean {
  // How long a card stays on the field matters only there.
  const homes = played.kind === 'rule' && played.rule.it === 'remains' ? (['spell-trap'] as const) : played.from;
  const everywhere = (test: (each: UnreadAbility, area: Area) => boolean): boolean =>
    homes.every((area) => unread.some((each) => test(each, area)));
  switch (played.kind) {
    case 'rule':
    case 'procedure':
      return unread.some((each) => each.as === 'other' || each.as === 'activation' || homes.every((area) => worksIn(each, area)));
    case 'continuous':
      return everywhere(
        (each, area) => each.as === 'other' || (worksIn(each, area) && (each.reach.affects.length > 0 || each.reach.events === 'any')),
      );
    default: {
      const { optional, trigger } = played satisfies Effect;
      return everywhere((each, area) => (optional || !trigger ? worksIn(each, area) : isSetOffBy(each, trigger.happening, area)));
    }
  }
}

const cards = ['cards', 'edison']
  .flatMap((file) => sampled(rowsOf<unknown>(`../shared/corpus/yugioh/${file}.jsonl`), 3))
  .flatMap((row) => fromYgoprodeck(row) ?? [])
  .filter((card) => read(card).playable);

const faults: string[] = [];
let tried = 0;
cards.forEach((card) => {
  const places = modelOf(card).abilities.flatMap((played) => {
    if (played.kind === 'unread') return [];
    const text = card.faces[played.face]?.text.slice(played.at.start, played.at.end) ?? '';
    return [...text.matchAll(WORD)]
      .filter(([word]) => !word.startsWith('"'))
      .map(({ 0: word, index }) => ({ played, word, start: played.at.start + index }));
  });
  const stride = process.argv.includes('--all') ? 1 : Math.ceil(places.length / 2);
  for (const { played, word, start } of places.filter((_, index) => (index + card.name.length) % stride === 0)) {
    const unread = modelOf(edited(card, { face: played.face, start, end: start + word.length, text: 'walrus' })).abilities.filter(
      (ability) => ability.kind === 'unread',
    );
    tried++;
    // With nothing unread, the word was the name of a counter.
    if (unread.length > 0 && !isCovered(played, unread)) faults.push(`${card.name}, at ${start}: ${word}`);
  }
});
faultless(`of ${tried} spoilt abilities, those whose reach leaves out where or when they worked`, faults);
