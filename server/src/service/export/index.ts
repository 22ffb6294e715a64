export { markdownOf } from './markdown';
export type { ExportedScenario } from './scenario';
export { svgOf } from './svg';
