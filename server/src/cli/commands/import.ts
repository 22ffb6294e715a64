import { importDatabase, writeAtomic } from '../../library';
import { complain, EXIT, inert, type Status, write } from '../output';
import { mustBeFree } from '../overwrite';

export async function main(database: string, { output, force }: { readonly output?: string; readonly force?: boolean }): Promise<Status> {
  if (output !== undefined) mustBeFree(output, database, force, 'database');
  const { text, summary } = await importDatabase(database);
  if (output === undefined) await write(process.stdout.isTTY ? inert(text) : text);
  else await writeAtomic(output, text);
  complain(summary);
  return EXIT.clean;
}
