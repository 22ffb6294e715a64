import { Unknown } from '../../../core/finding';
import type { Player, Ref } from '../../../core/move';
import { nameKey } from '../../../core/text';
import { type Filter, type Quality, walk } from '../../model';
import { ALL_SUBTYPES, CARD_TYPES, pluralOf, subtypeKind } from '../../reader';
import { asker, type Word } from '../query/options';
import { passes } from '../query/select';
import { newObject } from '../state/setup';
import type { Run } from '../state/state';
import { BASIC_MANA, printedView } from '../state/views';
import type { World } from '../query/world';

/** Every creature type (205.3e). Those in the game come first, for they are the likely ones, and designers invent their own. */
function creatureTypeWords(world: World): Word[] {
  const faces = new Set([...world.state.objects.values()].flatMap(({ piece }) => piece.forms.map((form) => form.printed)));
  const mentioned: string[] = [];
  walk([...faces], {
    face: ({ subtypes }) => mentioned.push(...subtypes),
    change: (change) => change.change === 'types' && mentioned.push(...change.subtypes),
    test: (test) => test.test === 'subtype' && mentioned.push(test.subtype),
  });
  const types = new Set([...mentioned.sort(), ...ALL_SUBTYPES].filter((subtype) => subtypeKind(subtype) === 'creature'));
  return [...types].map((word) => ({ word, aliases: [pluralOf(word)] }));
}

const CHOICES = { 'color': ['white', 'blue', 'black', 'red', 'green'], 'land-type': [...BASIC_MANA.keys()], 'card-type': CARD_TYPES };

export function wordsFor(world: World, quality: Exclude<Quality, 'card-name'>): Word[] {
  return quality === 'creature-type' ? creatureTypeWords(world) : CHOICES[quality].map((word) => ({ word }));
}

const SPARE_NAME = 'another card';

/** Asks for the name of a card in the game (201.4). Any card outside it comes to the same, so one answer stands for them all. */
export function chooseCardName(world: World, player: Player, filter: Filter | undefined, run: Run): string {
  const faces = [...world.state.objects.values()]
    .filter(({ piece }) => piece.kind === 'card')
    .flatMap(({ id, piece, owner }) => piece.forms.map((_, face) => printedView({ ...newObject(id, piece, owner, 'stack'), face })));
  const names = [
    ...new Set(faces.filter((view) => view.types.length > 0 && (!filter || passes(world, view, filter, run))).map(({ name }) => name)),
    SPARE_NAME,
  ];
  const whyNot = (ref: Ref): string => {
    if (ref.kind !== 'card') return "Write the card's name in brackets.";
    if (faces.some(({ name }) => nameKey(name) === ref.key)) return `${ref.name} is not the kind of card that the text asks for.`;
    throw new Unknown(`It can name only a card that is in the game. Put ${ref.name} in the setup, or choose "${SPARE_NAME}".`);
  };
  const options = names.map((word) => ({ kind: 'word', word }) as const);
  const [index = 0] = world.choose({
    kind: 'choice',
    player,
    prompt: `the name of a card that is in this scenario, or "${SPARE_NAME}",`,
    options,
    min: 1,
    max: 1,
    whyNot,
    ...asker(world, run),
  });
  return names[index] ?? SPARE_NAME;
}
