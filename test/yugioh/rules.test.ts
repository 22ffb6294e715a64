import { join } from 'node:path';
import { yugioh } from '../../server/src/yugioh';
import { scenarioFiles } from '../support/rules';

scenarioFiles(yugioh, join(import.meta.dirname, 'rules'));
