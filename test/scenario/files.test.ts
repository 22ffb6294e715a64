import { magic } from '../../server/src/magic';
import { yugioh } from '../../server/src/yugioh';
import { scenarioFiles } from '../support/rules';

scenarioFiles(magic, 'test/scenario/magic');
scenarioFiles(yugioh, 'test/scenario/yugioh');
