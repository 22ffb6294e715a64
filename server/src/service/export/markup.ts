/** Keeps text as text in HTML and SVG, between tags or inside a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** HTML for a host to put into a page of its own. The style takes its colours from VS Code's variables, which the playground sets too. */
export interface Panel {
  readonly body: string;
  readonly style: string;
}
