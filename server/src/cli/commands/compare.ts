import { resolve } from 'node:path';
import type { Comparison } from '../../service/types';
import { colors, complain, EXIT, inert, type Status, VERDICT_PAINT, writeJson, writeLines } from '../output';
import { type CommonOptions, complainOfErrors, serviceFor } from '../session';

function textOf({ title, verdicts, summary }: Comparison): string[] {
  const width = Math.max(...verdicts.map((profile) => profile.title.length));
  return [
    colors.bold(inert(title)),
    ...verdicts.map((profile) => `  ${profile.title.padEnd(width)}  ${VERDICT_PAINT[profile.verdict](profile.verdict)}`),
    ...summary.flatMap((paragraph) => paragraph.split('\n')).map((line) => `  ${inert(line)}`),
    '',
  ];
}

/** A scenario that fails under other rules is what this command is for, so a verdict never sets the status. */
export async function main(file: string, options: CommonOptions & { readonly scenario?: string }): Promise<Status> {
  const service = await serviceFor([file], options);
  const comparisons = await service.compare(resolve(file), { title: options.scenario });
  if (options.format === 'json') {
    await writeJson({
      comparisons: comparisons.map(({ line, ...rest }) => ({ ...rest, line: line === undefined ? undefined : line + 1 })),
    });
  } else {
    await writeLines(comparisons.flatMap(textOf));
  }
  if (await complainOfErrors(service, file)) return EXIT.errors;
  if (comparisons.length === 0) complain(`${file} has no scenarios.`);
  return EXIT.clean;
}
