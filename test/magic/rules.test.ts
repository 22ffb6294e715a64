import { join } from 'node:path';
import { magic } from '../../server/src/magic';
import { scenarioFiles } from '../support/rules';

scenarioFiles(magic, join(import.meta.dirname, 'rules'));
