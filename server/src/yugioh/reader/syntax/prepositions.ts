// In "place it in your Pendulum Zone" and "Summon it face-up on your field", the last words say where the card goes. Anywhere else they
// say where it is. The grammar tells the two apart as "into" and "onto" against "in" and "on".
import type { Token } from './tokens';

const ZONES = ['pendulum', 'spell', 'field'];
const OWNERS = ['your', 'its', 'their'];
const NEXT_CLAUSE = ['and', 'then', 'also', 'but'];

/** The index of the word that leads to where a verb puts its cards, or -1. */
function destinationAfter(tokens: readonly Token[], verb: number): number {
  const word = (index: number): string => tokens[index]?.text ?? '';
  const places = word(verb) !== 'summon';
  for (let index = verb + 1; index < tokens.length && word(index) !== '.'; index++) {
    if (word(index) === ',' && (!places || NEXT_CLAUSE.includes(word(index + 1)))) break;
    if (word(index) !== 'in' && word(index) !== 'on') continue;
    const isOnField =
      OWNERS.includes(word(index + 1)) &&
      (ZONES.includes(word(index + 2)) || (word(index + 2).includes("'") && ZONES.includes(word(index + 3))));
    if (isOnField && (word(index - 1) === 'face-up' || (places && (word(index) === 'in' || word(index + 2) === 'pendulum')))) return index;
    if (places && word(index) === 'on') break;
  }
  return -1;
}

export function markDestinations(tokens: Token[]): Token[] {
  for (let index = 0; index < tokens.length; index++) {
    const { text } = tokens[index] as Token;
    const at = text === 'place' || text === 'put' || text === 'summon' ? destinationAfter(tokens, index) : -1;
    const token = at < 0 ? undefined : tokens[at];
    if (token) tokens[at] = { text: `${token.text}to`, start: token.start, end: token.end };
  }
  return tokens;
}
