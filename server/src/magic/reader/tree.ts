import type { Step } from '../model';

/** Changes a node that an earlier sentence built, as "It can't be regenerated" does. */
export function amend<T extends object, Patch extends Partial<T>>(node: T, patch: Patch): T & Patch {
  return Object.assign(node, patch);
}

/** Whether any node within a piece of model passes the test. */
export function contains(node: unknown, test: (node: Readonly<Record<string, unknown>>) => boolean): boolean {
  if (typeof node !== 'object' || node === null) return false;
  const record = node as Record<string, unknown>;
  if (test(record)) return true;
  for (const key in record) if (key !== 'at' && contains(record[key], test)) return true;
  return false;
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

/** Lists within lists as one list. The built-in `flat` is several times slower, and reading does this for every clause. */
export function flat<T>(items: Nested<T>, found: T[] = []): T[] {
  if (Array.isArray(items)) for (const item of items) flat(item, found);
  else found.push(items as T);
  return found;
}

export type Nested<T> = T | readonly Nested<T>[];
