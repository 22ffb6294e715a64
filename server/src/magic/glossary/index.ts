import type { Game } from '../../core/game';

export { default as stock } from './stock.fizzle';
export const explain: Game['explain'] = () => undefined;
export const explainStep: Game['explainStep'] = () => undefined;
