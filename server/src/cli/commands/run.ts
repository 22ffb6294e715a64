import { resolve } from 'node:path';
import type { ProfileName } from '../../core/profile';
import { markdownOf, svgOf } from '../../service/export';
import { complain, EXIT, type Status, write, writeJson, writeLines } from '../output';
import { type CommonOptions, complainOfErrors, serviceFor } from '../session';
import { treeJson, treeText, verdictTally } from '../tree';

interface Options extends CommonOptions {
  readonly scenario?: string;
  readonly profile?: ProfileName;
}

export async function main(file: string, options: Options): Promise<Status> {
  const service = await serviceFor([file], options);
  const trees = await service.trees(resolve(file), { title: options.scenario, profile: options.profile });
  if (options.format === 'json') await writeJson({ scenarios: trees.map((tree) => treeJson(tree, file)) });
  else if (options.format === 'markdown') await write(markdownOf(trees));
  else if (options.format === 'svg') await write(svgOf(trees));
  else if (trees.length > 0) await writeLines([...trees.flatMap(treeText), `${verdictTally(trees)}.`]);
  const isBroken = await complainOfErrors(service, file);
  if (trees.length === 0 && !isBroken) complain(`${file} has no scenarios.`);
  return isBroken || trees.some(({ verdict }) => verdict === 'failed') ? EXIT.errors : EXIT.clean;
}
