export { markdownOf } from './markdown';
export { previewHtml } from './preview';
export { svgOf } from './svg';
