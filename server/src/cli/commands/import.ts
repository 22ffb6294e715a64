import { existsSync, realpathSync } from 'node:fs';
import { importDatabase, writeAtomic } from '../../library';
import { Declined } from '../../service/host';
import { complain, EXIT, inert, type Status, write } from '../output';

export async function main(database: string, { output, force }: { readonly output?: string; readonly force?: boolean }): Promise<Status> {
  if (output !== undefined && existsSync(output)) {
    const isSame = existsSync(database) && realpathSync(output) === realpathSync(database);
    if (isSame) throw new Declined(`${output} is the database itself. Choose another name.`);
    if (!force) throw new Declined(`${output} already exists. Add --force to overwrite it.`);
  }
  const { text, summary } = await importDatabase(database);
  if (output === undefined) await write(process.stdout.isTTY ? inert(text) : text);
  else await writeAtomic(output, text);
  complain(summary);
  return EXIT.clean;
}
