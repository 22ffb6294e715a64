// What cannot be read of a definition, found by trying it on made-up cards.
import type { Card, Keyword } from '../../../core/card';
import type { Unread } from '../../../core/reading';
import { plain } from '../../../core/text';
import { read } from '../index';
import { parserFor } from '../syntax/parse';
import { pluralOf } from '../vocabulary/subtypes';
import { asRules, kindsMeant } from './language';
import { isPlayedRule } from './rules';

const BEARERS = ['Creature', 'Sorcery', 'Enchantment — Aura', 'Artifact — Equipment'];

const trial = (typeLine: string, text: string): Card => ({
  game: 'magic',
  name: 'Trial Card',
  layout: 'single',
  faces: [{ name: 'Trial Card', typeLine, text, cost: '{X}', power: '1', toughness: '1' }],
});

const filled = (text: string): string =>
  text
    .replace(/\bN\b/g, '2')
    .replace(/\bCOST\b/g, '{1}')
    .replace(/\bKIND\b/g, 'Elf');

/** Cards that use the definition. It is sound if one of them plays. */
function usersOf({ defines, name }: Keyword): Card[] {
  const use = filled(name);
  if (defines === 'token') return [trial('Sorcery', `Create a ${name} token.`)];
  if (defines === 'subtype') return BEARERS.map((bearer) => trial(`${bearer}${bearer.includes('—') ? '' : ' —'} ${name}`, ''));
  const doing = use.replace(/^\w+/, (verb) => pluralOf(verb.toLowerCase()));
  return [
    ...BEARERS.map((bearer) => trial(bearer, use)),
    ...[use, `it ${doing}`].map((action) => trial('Creature', `When ~ enters, ${action}.`)),
  ];
}

export function faultsIn(definition: Keyword, keywords: readonly Keyword[]): readonly Unread[] {
  const { defines, text } = definition;
  const first = [{ ...definition, only: undefined, found: undefined }, ...keywords];
  const isRule = defines === 'counter' || defines === 'status';
  if (text === '' && defines !== undefined && defines !== 'action' && defines !== 'token') return [];
  if (defines === 'status' && kindsMeant(definition)) return [];
  if (isRule ? isPlayedRule(definition, parserFor(first)) : usersOf(definition).some((card) => read(card, first).playable)) return [];

  const rules = filled(asRules(definition)).replace(defines === 'token' ? /^(?:.*? with "|.*)|"\.?$/g : /^$/, '');
  const bearers = defines === 'action' ? ['Sorcery'] : isRule ? ['Enchantment'] : BEARERS;
  const [fewest = []] = bearers
    .map((bearer) => read(trial(bearer, rules), isRule ? first.filter((each) => each.name !== definition.name) : first).unread)
    .sort((one, other) => one.length - other.length || (other[0]?.words.start ?? 0) - (one[0]?.words.start ?? 0));
  const whole = { start: 0, end: text.length };
  const faults = fewest.map((fault): Unread => {
    const words = rules.slice(fault.words.start, fault.words.end);
    const start = plain(text).indexOf(words);
    if (start < 0) return { face: 0, ...whole, words: whole, phrase: fault.phrase };
    return { face: 0, ...whole, words: { start, end: start + words.length }, phrase: fault.phrase, suggestion: fault.suggestion };
  });
  return faults.length > 0 ? faults : [{ face: 0, ...whole, words: whole, phrase: definition.name }];
}
