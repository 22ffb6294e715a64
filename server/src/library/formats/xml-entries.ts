import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { type Bytes, utf8Decoder } from '../bytes';
import { Unreadable } from '../errors';
import { checkCount, checkSize, LIMITS } from '../limits';

/** The texts of one entry's fields, by tag. The text of any markup inside a field is part of it. */
export type XmlEntry = ReadonlyMap<string, readonly string[]>;

/**
 * Hands over each element at `path` as it streams past, and gives the name of the root. Its fields are its children, and those
 * of its `group`. A bare "&", usual in hand-written
 * files, is taken as text; a tag left open is refused, since it would swallow the fields after it.
 */
export async function readXmlEntries(
  bytes: Bytes,
  path: readonly string[],
  group: string,
  take: (entry: XmlEntry) => void,
): Promise<string | undefined> {
  const open: { readonly name: string; text: string }[] = [];
  let root: string | undefined;
  let entry: Map<string, string[]> | undefined;
  let entries = 0;
  let sinceEntry = 0;
  let tagEnd = -1;
  const parser: Parser = new Parser(
    {
      onopentag(name) {
        root ??= name;
        tagEnd = parser.endIndex;
        checkCount(open.push({ name, text: '' }), LIMITS.nesting, 'levels of nesting');
        if (open.length === path.length && open.every((tag, depth) => tag.name === path[depth])) entry = new Map();
      },
      ontext(text) {
        const tag = open.at(-1);
        if (entry && tag) tag.text += text;
      },
      onclosetag(name, isImplied) {
        if (isImplied && parser.endIndex !== tagEnd && root === path[0]) {
          const place = entry ? `in "${entry.get('name')?.[0]?.slice(0, 80) ?? `entry ${entries + 1}`}"` : `after ${entries} entries`;
          throw new Unreadable(`it is not valid XML: a <${name.slice(0, 40)}> tag ${place} is never closed.`);
        }
        const text = open.pop()?.text ?? '';
        if (!entry) return;
        const parent = open.at(-1);
        if (parent && open.length > path.length && parent.name !== group) {
          parent.text += /^(br|p|div|li)$/.test(name) ? `${text}\n` : text;
          return;
        }
        if (open.length >= path.length) {
          const texts = entry.get(name) ?? [];
          texts.push(decodeHTMLStrict(text));
          entry.set(name, texts);
          return;
        }
        checkCount(++entries, LIMITS.entries, 'entries');
        take(entry);
        entry = undefined;
        sinceEntry = 0;
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
  const decode = utf8Decoder({ stream: true });
  for await (const chunk of bytes) {
    checkSize((sinceEntry += chunk.length), LIMITS.entryBytes, 'one of its entries');
    parser.write(decode(chunk));
    if (root !== undefined && root !== path[0]) return root;
  }
  if (open.length > 0) throw new Unreadable(`it is cut short${entries > 0 ? ` after entry ${entries}` : ''}.`);
  return root;
}
