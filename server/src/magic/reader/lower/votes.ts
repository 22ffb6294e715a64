// Voting for words (701.38).
import type { Amount, Condition, Step } from '../../model';
import { compared } from './conditions';
import { AbilityScope, YOU } from './scope';

type Vote = Step & { readonly do: 'vote' };

const latestVote = (scope: AbilityScope): Vote => scope.latest('vote') ?? scope.unclear('no-earlier-step');

export function vote(this: AbilityScope, words: readonly string[]): Step {
  return new Set(words).size === words.length ? this.step({ do: 'vote', player: YOU, words }) : this.unclear('combination');
}

export function votesFor(this: AbilityScope, word: string): Amount {
  const step = latestVote(this);
  return step.words.includes(word) ? { amount: 'votes', note: this.noteOf(step), word } : this.unclear('no-earlier-step');
}

/** Without a word: the vote is tied. "More" and "tied" are clear only between two choices. */
export function voteGoesTo(this: AbilityScope, word: string | null): Condition {
  const { words } = latestVote(this);
  if (words.length > 2) this.unclear('combination');
  const one = word ?? words[0] ?? '';
  const other = words.find((each) => each !== one) ?? '';
  return compared(votesFor.call(this, one), [word === null ? '=' : '>', votesFor.call(this, other)]);
}
