/** Text that Markdown will show as it is: no emphasis, HTML, link, heading or list can come of it. */
export function escaped(text: string): string {
  return text
    .replace(/[\\`*_~|<>[\]#&$@]|:(?=\/\/)|(?<=\bwww)\./gi, '\\$&')
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/^[-+=]|(?<=^\d+)[.)](?=\s|$)/, '\\$&'))
    .join('  \n');
}

export const bold = (text: string): string => `**${escaped(text)}**`;

/** Joins pieces that are Markdown already, leaving out the absent ones. */
export function paragraphs(...pieces: readonly (string | false | undefined)[]): string {
  return pieces.filter(Boolean).join('\n\n');
}
