import { lstatSync, type Stats, statSync } from 'node:fs';
import { Declined } from '../service/host';

function statsOf(path: string, read: typeof statSync): Stats | undefined {
  try {
    return read(path);
  } catch {
    // Reading or writing it will say what is wrong.
    return undefined;
  }
}

/** Refuses to write over a file unasked, and ever to write over the command's own input. A link that leads nowhere counts as a file. */
export function mustBeFree(output: string, input: string, force = false, noun = 'file'): void {
  if (!statsOf(output, lstatSync)) return;
  const [target, source] = [statsOf(output, statSync), statsOf(input, statSync)];
  if (target && source && target.dev === source.dev && target.ino === source.ino)
    throw new Declined(`${output} is the ${noun} itself. Choose another name.`);
  if (!force) throw new Declined(`${output} already exists. Add --force to overwrite it.`);
}
