// A set's own keyword. Its reminder text is a template, with scripts in braces.
import type { Keyword } from '../../core/card';
import { lineOf, linesOf } from '../fields';
import { type Fields, untagged } from './mse-markup';

const PARAMETERS = new Map([
  ['number', 'N'],
  ['english_number', 'N'],
  ['mana', 'COST'],
  ['cost', 'COST'],
  ['action', 'COST'],
  ['name', 'KIND'],
  ['one_word', 'KIND'],
  ['prefix', 'KIND'],
]);

/** The functions that only respell a parameter. Others, such as `cmc`, work out something new from it. */
const RESPELLINGS = /^(english_number(_a|_multiple)?|english_singular|digital_number|to_lower|for_mana_costs)?$/;

/** The words that a script stands for on any card. Undefined where that depends on the card, so that the script stays, unread. */
function wordsFor(script: string, parameters: readonly (string | undefined)[]): string | undefined {
  const [, call = '', rest = script] = /^(\w+)\((.*)\)$/s.exec(script) ?? [];
  const strings = [...rest.matchAll(/"([^"]*)"/g)].map(([, text]) => text ?? '');
  if (script === 'card.name') return '~';
  if (call === 'this_or_that') return `${/upper: ?true/.test(rest) ? 'This' : 'this'} ${strings[0] ?? 'permanent'}`;
  if (call === 'handle_action_rt') return strings.at(-1);
  if (/^if has_pt\(\)\s+then "creature"\s+else "permanent"$/.test(script)) return 'permanent';
  const plural = /^if param\d(?:\.value)? ?== ?"1"\s+then "[^"]*"\s+else "([^"]*)"$/.exec(script)?.[1];
  if (plural !== undefined) return filledIn(plural, parameters);
  const number = /^(?:\w+: ?"[^"]*", ?)*param(\d)(?:\.value)?(?:, ?\w+: ?"[^"]*")*$/.exec(rest)?.[1];
  const parameter = RESPELLINGS.test(call) ? parameters[Number(number) - 1] : undefined;
  return parameter && `${/add: ?"([^"]*)"/.exec(rest)?.[1] ?? ''}${parameter}`;
}

function filledIn(template: string, parameters: readonly (string | undefined)[]): string {
  return template.replace(/\{((?:[^{}]|\{[^{}]*\}){1,1000})\}/g, (all, script: string) => wordsFor(lineOf(script), parameters) ?? all);
}

/** "Kindle <atom-param>number</atom-param>" with "{param1}" in its reminder becomes "Kindle N" with "N". */
export function mseKeyword(fields: Fields): Keyword {
  const parameters: (string | undefined)[] = [];
  const match = (fields.get('match') || (fields.get('keyword') ?? '')).replace(/<atom-param>([^<]*)<\/atom-param>/g, (_, kind: string) => {
    const parameter = PARAMETERS.get(kind);
    // A definition cannot tell two parameters of one kind apart.
    parameters.push(parameters.includes(parameter) ? undefined : parameter);
    // These only allow for "a" and "an", or for a plural.
    return /^(a|p|\*s)$/.test(kind) ? '' : ` ${parameter ?? kind.toUpperCase()}`;
  });
  const textOf = (key: string): string => {
    const template = (fields.get(key) ?? '').replace(/<sym(?:-auto)?>(\{[^<>]*\})<\/sym(?:-auto)?>/g, '$1');
    return linesOf(untagged(filledIn(template, parameters))).replace(/(?<=\w)\((e?s)\)/g, '$1');
  };
  // The "rules" of an ability word only show how to use it.
  return { name: lineOf(untagged(match)), text: textOf('reminder') || (fields.get('mode')?.trim() === 'pseudo' ? '' : textOf('rules')) };
}
