import { resolve } from 'node:path';
import { readText } from '../../library';
import { Declined } from '../../service/host';
import type { InterruptionGrid } from '../../service/types';
import { gridText } from '../grid';
import { complain, EXIT, type Status, write, writeJson, writeLines } from '../output';
import { type CommonOptions, complainOfErrors, serviceFor } from '../session';
import { optimiseSparingly } from '../../lsp/tuning';

interface Options extends CommonOptions {
  readonly with?: readonly string[];
  readonly deck?: string;
  readonly scenario?: string;
}

function jsonOf(grids: readonly InterruptionGrid[]): object {
  return {
    interruptions: grids.flatMap(({ title, tries }) =>
      tries.map(({ card, afterLine, play, result, breaksAtLine, window, cause, why }) => ({
        scenario: title,
        card,
        afterLine: afterLine + 1,
        play,
        result,
        breaksAtLine: breaksAtLine === undefined ? undefined : breaksAtLine + 1,
        window,
        cause,
        why: why || undefined,
      })),
    ),
    noWindow: grids.flatMap(({ title, answers }) =>
      answers.flatMap(({ name, never }) => (never ? [{ scenario: title, card: name, why: never }] : [])),
    ),
    notes: grids.flatMap(({ title, notes }) => notes.map((note) => ({ scenario: title, note }))),
  };
}

async function deckText(path: string): Promise<string> {
  try {
    return await readText(resolve(path));
  } catch (error) {
    throw new Declined(`Cannot read the deck list ${path}: ${error instanceof Error ? error.message : String(error)}`);
  }
}

/** A line that can be stopped is what this command is for, so no result sets the status. */
export async function main(file: string, options: Options): Promise<Status> {
  optimiseSparingly();
  const deck = options.deck === undefined ? undefined : await deckText(options.deck);
  const service = await serviceFor([file], options, deck !== undefined || options.with !== undefined);
  const which = { title: options.scenario };
  const search = await service.interrupt(resolve(file), which, { with: options.with, deck });
  let step = search.next();
  while (!step.done) step = search.next();
  const grids = step.value;
  if (options.format === 'json') await writeJson(jsonOf(grids));
  else if (options.format === 'fizzle') await write(await service.triesAsFile(resolve(file), which, grids));
  else await writeLines(grids.flatMap(gridText));
  if (await complainOfErrors(service, file)) return EXIT.errors;
  if (grids.length === 0) complain(`${file} has no scenarios.`);
  return EXIT.clean;
}
