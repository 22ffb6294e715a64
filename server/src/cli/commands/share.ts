import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { writeAtomic } from '../../library';
import { linkFragment, sharedPage } from '../../service/export';
import { playgroundAddress, type SharedFile } from '../../service/export/link';
import { Declined } from '../../service/host';
import { complain, EXIT, inert, type Status, write } from '../output';
import { mustBeFree } from '../overwrite';
import { type CommonOptions, serviceFor } from '../session';

interface Options extends CommonOptions {
  readonly format: 'html' | 'fizzle' | 'link';
  readonly output?: string;
  readonly force?: boolean;
  readonly playground?: string;
}

/** The playground is built beside the command's own bundle. */
const built = (name: string): Promise<string> => readFile(join(__dirname, 'web', name), 'utf8');

async function formOf(shared: SharedFile, { format, playground: typed }: Options): Promise<string> {
  const playground = playgroundAddress(typed ?? '');
  if (typed !== undefined && !playground)
    throw new Declined(`--playground takes a whole address, starting with https://, and not “${typed}”.`);
  if (format === 'fizzle') return shared.text;
  if (format === 'html') return sharedPage({ template: await built('index.html'), worker: await built('worker.js'), playground }, shared);
  if (!playground)
    throw new Declined('A link needs the address of a playground. Add --playground https://…, or share a page with -o PAGE.html.');
  return `${playground}${await linkFragment(shared)}\n`;
}

export async function main(file: string, options: Options): Promise<Status> {
  const { output, format, force } = options;
  if (output !== undefined) mustBeFree(output, file, force);
  else if (format === 'html' && process.stdout.isTTY) throw new Declined('Say where to write the page: add -o PAGE.html.');
  const service = await serviceFor([file], options);
  const { notes, ...shared } = await service.selfContained(resolve(file));
  const text = await formOf(shared, options);
  if (output === undefined) await write(process.stdout.isTTY ? inert(text) : text);
  else await writeAtomic(output, text);
  notes.forEach((note) => complain(note));
  if (output !== undefined) complain(`Wrote ${output}.${format === 'html' ? ' It opens in any browser, with no network.' : ''}`);
  return notes.length > 0 ? EXIT.errors : EXIT.clean;
}
