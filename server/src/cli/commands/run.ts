import { resolve } from 'node:path';
import type { ProfileName } from '../../core/profile';
import { STORY_FORMS } from '../../service/export';
import { complain, EXIT, type Status, write, writeJson, writeLines } from '../output';
import { type CommonOptions, complainOfErrors, serviceFor } from '../session';
import { treeJson, treeText, verdictTally } from '../tree';

interface Options extends CommonOptions {
  readonly format: 'text' | 'json' | keyof typeof STORY_FORMS;
  readonly scenario?: string;
  readonly profile?: ProfileName;
}

export async function main(file: string, options: Options): Promise<Status> {
  const service = await serviceFor([file], options);
  const which = { title: options.scenario, profile: options.profile };
  const trees = await service.trees(resolve(file), which);
  if (options.format === 'json') await writeJson({ scenarios: trees.map((tree) => treeJson(tree, file)) });
  else if (options.format !== 'text') await write(STORY_FORMS[options.format](await service.stories(resolve(file), which)));
  else if (trees.length > 0) await writeLines([...trees.flatMap(treeText), `${verdictTally(trees)}.`]);
  const isBroken = await complainOfErrors(service, file);
  if (trees.length === 0 && !isBroken) complain(`${file} has no scenarios.`);
  return isBroken || trees.some(({ verdict }) => verdict === 'failed') ? EXIT.errors : EXIT.clean;
}
