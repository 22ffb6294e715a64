/** One entry of a database, before anything is known of its fields. */
export type Row = Readonly<Record<string, unknown>>;

export function isRow(value: unknown): value is Row {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A field as text. Anything but a string or a number counts as empty. */
export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : typeof value === 'number' || typeof value === 'bigint' ? String(value) : '';
}

/** A field that holds one line. */
export function lineOf(value: unknown): string {
  const text = textOf(value).trim();
  // Nearly every field is clean already, and a test is much cheaper than a copy.
  return text !== '' && /[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, ' ') : text;
}

/** A field that holds several lines, without blank lines or spaces at their ends. */
export function linesOf(value: unknown): string {
  const text = textOf(value).trim();
  if (!/[\r\u200b\u2028\u2029]|\s\n|\n\s/.test(text)) return text;
  return text
    .replaceAll('\u200b', '')
    .split(/[\r\n\u2028\u2029]/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}

/** A field that may hold nothing, one value or a list. */
export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

/** The optional fields of a face that have something in them. */
export function given<Key extends string>(fields: Readonly<Record<Key, string | undefined>>): Partial<Record<Key, string>> {
  const result: Partial<Record<Key, string>> = {};
  for (const key in fields) if (fields[key]) result[key] = fields[key];
  return result;
}
