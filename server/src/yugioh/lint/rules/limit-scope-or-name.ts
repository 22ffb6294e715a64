import type { Remark, Wording, WordingRule } from '../../../core/lint';
import { hits, offer, pattern, remark, replace } from '../../../core/lint-text';
import { wordsAt } from '../../../core/place';
import { nameKey } from '../../../core/text';
import { onMonster } from '../samples';
import { says, sentencesOf } from '../sentences';

const NAMED = pattern`
  ^you can only (?:(?:use|activate) (?:this|each|the|1 of these|each of these|these) (?:\w+ )?effects? of|activate 1(?= "_+" per)
  |use 1(?= "_+" effect)) "(_+)"(?! cards?| monsters?)`;

function wrongNames(wording: Wording): Remark[] {
  const { name } = wording.card;
  return hits(sentencesOf(wording), NAMED)
    .filter((hit) => !name.includes('"') && nameKey(wordsAt(hit.group(1))) !== nameKey(name) && !says(wording, /\bname is always\b/i))
    .map((hit) =>
      remark(
        hit.group(1),
        `This limit names "${wordsAt(hit.group(1))}", but the card is called "${name}", so it does not bind this card.`,
        offer(`Write "${name}", so that the limit applies`, replace(hit.group(1), name)),
      ),
    );
}

function wrongScopes(wording: Wording): Remark[] {
  return hits(sentencesOf(wording), /^you can only use (the) effect of "/i)
    .filter((hit) => sentencesOf(wording).filter((each) => each.face === hit.face && each.activates && !each.bullet).length > 1)
    .map((hit) =>
      remark(
        hit.group(1),
        'This card has several effects, and "the effect" does not say which is limited.',
        offer('Write "each", so that every effect has its own limit', replace(hit.group(1), 'each')),
        offer('Write "this", so that only the effect before it is limited', replace(hit.group(1), 'this')),
      ),
    );
}

export const limitScopeOrName: WordingRule = {
  code: 'limit-scope-or-name',
  severity: 'warning',
  title: 'A limit that binds the wrong thing',
  explanation:
    'A limit by name binds only cards of exactly that name, so an old name left in the quotes limits nothing. On a card ' +
    'with several effects, it says "this effect" or "each effect".',
  ...onMonster(
    'You can discard this card; gain 1000 LP. You can only use this effect of "Lamp Heron" once per turn.',
    'You can discard this card; gain 1000 LP. You can only use this effect of "Lantern Heron" once per turn.',
  ),
  check: (wording) => [...wrongNames(wording), ...wrongScopes(wording)],
};
