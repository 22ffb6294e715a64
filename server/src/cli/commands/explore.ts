import { resolve } from 'node:path';
import { complain, EXIT, type Status, write, writeJson } from '../output';
import { type CommonOptions, serviceFor } from '../session';
import { optimiseSparingly } from '../../lsp/tuning';

export async function main(file: string, options: CommonOptions & { readonly card?: string }): Promise<Status> {
  optimiseSparingly();
  const service = await serviceFor([file], options);
  const { text, found, notes } = await service.explore(resolve(file), { card: options.card });
  if (options.format === 'json') {
    await writeJson({ text, found, notes });
  } else {
    await write(text);
    notes.forEach((note) => complain(note));
  }
  return EXIT.clean;
}
