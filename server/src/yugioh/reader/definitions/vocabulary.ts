// The words that a set's definitions add to the game's: its own Types, and its own kinds of monster and Summon.
import type { Keyword } from '../../../core/card';
import { remembered } from '../../../core/memo';
import { isOwn, type Trait } from '../../model';
import type { Token } from '../syntax/tokens';

/** For each such word in lower case: how the grammar spells it. A Type keeps its capitals, as the game's own do in the model. */
export type Coinage = ReadonlyMap<string, string>;

const OWN_TYPE = 'type:';

function coined({ defines, name }: Keyword): [string, string][] {
  const word = name.toLowerCase();
  return defines === 'summon' ? [[word, `own:${word}`]] : defines === 'subtype' ? [[word, OWN_TYPE + name]] : [];
}

export const coinageOf = remembered((definitions: readonly Keyword[]): Coinage => new Map(definitions.flatMap(coined)));

/** The trait that a coined word stands for. */
export function coinedTrait(word: string): Trait | undefined {
  if (isOwn(word)) return { is: 'kind', kind: word };
  return word.startsWith(OWN_TYPE) ? { is: 'race', race: word.slice(OWN_TYPE.length) } : undefined;
}

export function withCoinage(tokens: readonly Token[], coinage: Coinage): readonly Token[] {
  return coinage.size === 0 ? tokens : tokens.map((token) => ({ ...token, text: coinage.get(token.text) ?? token.text }));
}
