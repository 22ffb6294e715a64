// Voting (701.38). Nothing is hidden in a scenario, so a secret vote is like any other.
import type { Amount, Condition, Filter, Step } from '../../model';
import { compared } from './conditions';
import type { Description } from './nouns';
import { AbilityScope, YOU } from './scope';

type Vote = Step & { readonly do: 'vote' };

const latestVote = (scope: AbilityScope): Vote => scope.latest('vote') ?? scope.unclear('no-earlier-step');

export function vote(this: AbilityScope, choices: readonly string[] | Description): Step {
  if (!('nouns' in choices))
    return new Set(choices).size === choices.length ? this.step({ do: 'vote', player: YOU, words: choices }) : this.unclear('combination');
  // "A creature they control" would be another list for each voter.
  if (!choices.zone || this.says('their')) this.unclear('no-place');
  return this.step({ do: 'vote', player: YOU, words: [], among: choices.filter });
}

/** "With the most votes or tied for most votes". */
export function withMostVotes(this: AbilityScope): Filter {
  const step = latestVote(this);
  return { zones: (step.among ?? this.unclear('no-earlier-step')).zones, tests: [{ test: 'among', who: this.noted(step) }] };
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
