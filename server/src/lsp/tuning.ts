import { setFlagsFromString } from 'node:v8';

/**
 * Node 20 has only its slow optimising compiler, and starts it on hundreds of the readers' and engines' functions that are merely
 * warm. On two cores that costs more than it gains, as does most of its inlining. Later versions have a quick compiler for those.
 * It also compiles a regular expression twice, first to bytecode, though every one here is run on many cards.
 */
export function optimiseSparingly(): void {
  if (!process.versions.node.startsWith('20.')) return;
  setFlagsFromString('--interrupt-budget=500000');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  setFlagsFromString('--no-regexp-tier-up');
}
