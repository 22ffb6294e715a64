import type { Step } from '../../model';

/** Changes a node that an earlier sentence built, as "It can't be regenerated" does. */
export function amend<T extends object, Patch extends Partial<T>>(node: T, patch: Patch): T & Patch {
  return Object.assign(node, patch);
}

/** These steps and all that stand under them, in order. */
export function nested(steps: readonly Step[], found: Step[] = []): Step[] {
  for (const step of steps) {
    found.push(step);
    if ('steps' in step) nested(step.steps, found);
    else if ('body' in step) nested(step.body.steps, found);
    else if (step.do === 'if') nested(step.else ?? [], nested(step.then, found));
    else if (step.do === 'either') for (const option of step.options) nested(option.steps, found);
  }
  return found;
}

/** Lists within lists as one new list. The built-in `flat` is several times slower, and reading does this for every clause. */
export function flat<T>(items: Nested<T>): T[] {
  let only = items;
  while (Array.isArray(only) && only.length === 1) only = only[0] as Nested<T>;
  return Array.isArray(only) ? addAll<T>(only, []) : [only as T];
}

function addAll<T>(items: readonly Nested<T>[], found: T[]): T[] {
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (Array.isArray(item)) addAll<T>(item, found);
    else found.push(item as T);
  }
  return found;
}

export type Nested<T> = T | readonly Nested<T>[];
