import { existsSync, realpathSync } from 'node:fs';
import { Declined } from '../service/host';

/** Refuses to write over a file unasked, and ever to write over the command's own input. */
export function mustBeFree(output: string, input: string, force = false, noun = 'file'): void {
  if (!existsSync(output)) return;
  if (existsSync(input) && realpathSync(output) === realpathSync(input))
    throw new Declined(`${output} is the ${noun} itself. Choose another name.`);
  if (!force) throw new Declined(`${output} already exists. Add --force to overwrite it.`);
}
