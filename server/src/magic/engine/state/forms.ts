// Copiable values that differ from what is printed on a card.
import type { CastingAbility, CopyExceptions, Filter } from '../../model';
import { subtypeKind } from '../../reader';
import type { Form, GameObject, Held, Text } from './state';
import { basicMana, formNow, formOf } from './views';

/** A copy of an object, with the exceptions that the text at `text` makes (707.9). */
export function copied(original: GameObject, except: CopyExceptions | undefined, text: Text): Form {
  const form = formNow(original.bestowed ? { ...original, ...UNBESTOWED } : original);
  if (!except) return form;
  const { printed } = form;
  const {
    colors = printed.colors,
    power = printed.power,
    toughness = printed.toughness,
    types = [],
    subtypes = [],
    abilities = [],
  } = except;
  // An ability that defines what the exception sets is not copied (707.9d).
  const overridden = ({ ability }: Held): boolean =>
    ability.kind === 'static' &&
    ability.defining === true &&
    ability.changes.some(
      ({ change }) => (change === 'base' && except.power !== undefined) || (change === 'colors' && except.colors !== undefined),
    );
  const added = subtypes.filter((subtype) => !printed.subtypes.includes(subtype));
  return {
    text: form.text,
    abilities: [
      ...form.abilities.filter((held) => !overridden(held)),
      ...abilities.map((ability) => ({ ability, text })),
      ...basicMana(added, text),
    ],
    printed: {
      ...printed,
      colors,
      power,
      toughness,
      name: except.name ?? printed.name,
      cost: except.noManaCost ? undefined : printed.cost,
      types: [...new Set([...printed.types, ...types])],
      subtypes: except.retyped
        ? [...printed.subtypes.filter((subtype) => subtypeKind(subtype) !== 'creature'), ...subtypes]
        : [...printed.subtypes, ...added],
      supertypes: [...new Set([...printed.supertypes, ...(except.legendary ? (['legendary'] as const) : [])])].filter(
        (supertype) => supertype !== 'legendary' || !except.notLegendary,
      ),
    },
  };
}

type Morph = Held<CastingAbility & { kind: 'morph' }>;

export function morphOf({ piece }: GameObject): Morph | undefined {
  return piece.forms[0].abilities.find((held): held is Morph => held.ability.kind === 'morph');
}

/** A 2/2 creature and nothing else (708.2). By the rules it has no name; this one is for messages. */
export function faceDown(object: GameObject, abilities = morphOf(object)?.ability.hidden ?? []): Pick<GameObject, 'form' | 'faceDown'> {
  const { printed, text } = object.piece.forms[0];
  const name = `face-down ${printed.name}`;
  return {
    faceDown: true,
    form: formOf({ name, colors: [], supertypes: [], types: ['creature'], subtypes: [], power: 2, toughness: 2, abilities }, text),
  };
}

/** An Aura enchantment with enchant creature, and no longer a creature (702.103b). */
export function bestowed(
  {
    piece: {
      forms: [form],
    },
  }: GameObject,
  { ability: { at }, text }: Held,
): Pick<GameObject, 'form' | 'bestowed'> {
  const filter: Filter = { zones: ['field'], tests: [{ test: 'type', type: 'creature' }] };
  const enchant: Held = { text, ability: { kind: 'enchant', at, keyword: 'enchant', target: { at, slot: 0, count: 1, filter } } };
  return {
    bestowed: true,
    form: { text, abilities: [...form.abilities, enchant], printed: { ...form.printed, types: ['enchantment'], subtypes: ['aura'] } },
  };
}

export const UNBESTOWED: Partial<GameObject> = { bestowed: undefined, form: undefined, attachedTo: undefined };
