// Quotation marks mostly hold a name. After "the effect becomes" they hold an effect, which may have names of its own.

const QUOTED_EFFECT = /(\beffect (?:of that [^".]{1,30})?becomes )"((?:[^"]|(?<= )"[^"]*")+)"/g;

/** The text with braces round each quoted effect. Nothing changes its offset. */
export function withEffectsBraced(text: string): string {
  return text.includes('becomes "') ? text.replace(QUOTED_EFFECT, '$1{$2}') : text;
}
