import type { Card } from '../../core/card';
import { ATTRIBUTES, RACES } from '../../yugioh/reader/vocabulary';
import { conditionOf, type Subject } from '../subject';

/** The longest of these words that the text holds, so that "Winged Beast" is not taken for "Beast". */
const mentioned = (words: readonly string[], text: string): string | undefined =>
  words.filter((word) => text.includes(word)).sort((a, b) => b.length - a.length)[0];

/** A blank card made to fit what a trigger's effect asks for, for a designer who has not written that card yet. */
export function standInFor(subject: Subject): Card {
  const wanted = subject.text.replace(conditionOf(subject), '').replace(/except "[^"]*"|You can only .*/g, '');
  const archetype = /"([^"]+)" (?:[\w/-]+ ){0,3}?(?:monster|card|Spell|Trap|Tuner)/i.exec(wanted)?.[1];
  const name = `${archetype ? `${archetype} ` : ''}Stand-in for ${subject.title}`;
  const note = `Made up by Fizzle, so that ${subject.card.name} has something to work on.`;
  const backrow = /\b1 (?:"[^"]+" )?(Continuous |Field |Equip |Ritual |Quick-Play |Counter )?(Spell|Trap)\b/.exec(wanted);
  const level = /\bLevel (\d+)/.exec(wanted)?.[1] ?? 4;
  const traits = [
    mentioned(ATTRIBUTES, wanted) ?? 'EARTH',
    mentioned(RACES, wanted) ?? 'Warrior',
    ...(/(?<!non-)Tuner/.test(wanted) ? ['Tuner'] : []),
  ];
  const face = backrow
    ? { name, note, typeLine: `${backrow[1] ?? 'Normal '}${backrow[2]}`, text: '' }
    : { name, note, typeLine: `Level ${level} ${traits.join(' ')} Normal Monster`, text: '', power: '0', toughness: '0' };
  return { game: 'yugioh', name, layout: 'single', faces: [face] };
}
