import { type Bytes, type Source, utf8Decoder } from '../bytes';
import { NotUtf8, Unreadable } from '../errors';
import { isRow, type Row } from '../fields';
import { checkCount, checkSize, LIMITS } from '../limits';

/** `list` is the key of the list that the entry stands in. */
type Take = (entry: unknown, list?: Key) => void;
type Key = string | number | undefined;

/** LackeyBot keeps its cards in an object, each under its name and set. */
const isKeyedCard = (value: unknown): boolean => isRow(value) && 'cardName' in value;
const isWrapper = (row: Row): boolean => 'data' in row || 'cards' in row || Object.values(row).some(isKeyedCard);

/** JSON Lines opens with a whole card on one line, which a document that wraps its cards never does. */
function isJsonLines(head: Uint8Array): boolean {
  try {
    const first: unknown = JSON.parse(new TextDecoder().decode(head).trimStart().split('\n', 1)[0] ?? '');
    return isRow(first) && !isWrapper(first);
  } catch {
    return false;
  }
}

async function readLines(bytes: Bytes, take: Take): Promise<void> {
  const decode = utf8Decoder({ stream: true });
  let number = 0;
  let open = '';
  const parse = (line: string, last = false): unknown => {
    try {
      return JSON.parse(line);
    } catch {
      throw new Unreadable(last ? `it is cut short in line ${number}.` : `line ${number} is not valid JSON.`);
    }
  };
  const takeLine = (line: string, last?: boolean): void => {
    checkCount(++number, 2 * LIMITS.entries, 'lines');
    if (line.trim() !== '') take(parse(line, last));
  };
  for await (const chunk of bytes) {
    const lines = decode(chunk).split('\n');
    lines[0] = open + lines[0];
    open = lines.pop() ?? '';
    for (const line of lines) takeLine(line);
    checkSize(open.length, LIMITS.entryBytes, `line ${number + 1}`);
  }
  takeLine(open, true);
}

/** Whether the list at this path holds cards: the file itself, `data`, any `cards` or `tokens`, or one name's faces in `data`. */
function holdsEntries(path: readonly Key[]): boolean {
  const last = path.at(-1);
  if (path.some((key) => typeof key === 'number')) return false;
  if (path.length === 0 || last === 'cards' || last === 'tokens') return path.length <= 3;
  // MTGJSON keys its atomic cards by name; its sets' other fields are in camelCase.
  return path[0] === 'data' && (path.length === 1 || (path.length === 2 && !/^[a-z][A-Za-z]*$/.test(String(last))));
}

async function readDocument(bytes: Bytes, take: Take): Promise<void> {
  const { JSONParser, TokenType } = await import('@streamparser/json');
  const parser = new JSONParser({ separator: '' });
  let depth = 0;
  let sinceEntry = 0;
  let entries = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) checkCount(++depth, LIMITS.nesting, 'levels of nesting');
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 0 && entries === 0 && isRow(value) && !isWrapper(value)) take(value);
    if (stack.length > 4 || !parent || key === undefined) return;
    const path = stack.slice(1).map((level) => level.key);
    if (Array.isArray(parent) ? holdsEntries(path) : path.length <= 1 && isKeyedCard(value)) {
      take(value, path.at(-1));
      entries++;
      sinceEntry = 0;
      if (Array.isArray(parent)) parent.length = 0;
      else Reflect.deleteProperty(parent, key);
    } else if (path.length === 1 && path[0] === 'data') {
      Reflect.deleteProperty(parent, key);
    }
  };
  for await (const chunk of bytes) {
    checkSize((sinceEntry += chunk.length), LIMITS.entryBytes, 'one of its entries');
    try {
      parser.write(chunk);
    } catch (error) {
      if (error instanceof Unreadable) throw error;
      if (error instanceof TypeError) throw new NotUtf8();
      throw new Unreadable(`it is not valid JSON ${entries > 0 ? `after entry ${entries}` : 'near its start'}.`);
    }
  }
  if (depth > 0) throw new Unreadable(`it is cut short${entries > 0 ? ` after entry ${entries}` : ''}.`);
}

/** Hands over each card-like entry of a JSON file as it streams past, and holds none of them. */
export function readEntries({ head, bytes }: Source, take: Take): Promise<void> {
  return isJsonLines(head) ? readLines(bytes, take) : readDocument(bytes, take);
}
