import { startInNode } from './node/start';

startInNode();
