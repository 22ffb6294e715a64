import { braced } from '../magic-text';

/** The fields of one card or keyword, with spaces in their keys. */
export type Fields = ReadonlyMap<string, string>;

/** Joins the lines that were broken only to fit the frame. A mode keeps its own. */
export const unwrapped = (text: string): string => text.replace(/<soft-line>\n<\/soft-line>(?![•●])/g, ' ');

/** The markup is not XML: its tags overlap, and it writes "<" as the character 1. */
export function untagged(text = ''): string {
  return unwrapped(text)
    .replace(/<(sep-soft|soft)>[^<]*<\/\1>/g, ' ')
    .replace(/<(?!\/?sym(?:-auto)?>)[^<>]*>/g, '')
    .replace(/<sym(?:-auto)?>([^<]*)<\/sym(?:-auto)?>/g, (_, symbols: string) => symbols.replace(/[^\s,]+/g, braced))
    .replace(/<[^<>]*>/g, '')
    .replaceAll('\u0001', '<')
    .replace(/ {2,}/g, ' ');
}
