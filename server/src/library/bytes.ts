import { NotUtf8, Unreadable } from './errors';
import { checkSize, LIMITS } from './limits';

export type Bytes = AsyncIterable<Uint8Array>;

/** A stream, and its first bytes (which it still gives) for telling the format. */
export interface Source {
  readonly head: Uint8Array;
  readonly bytes: Bytes;
}

interface ChunkReader {
  read(): Promise<{ readonly value?: Uint8Array }>;
  cancel(): Promise<void>;
}

const HEAD_BYTES = 256 * 1024;

export function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** Not every browser can iterate over a stream. */
export async function* chunksOf(stream: { getReader(): ChunkReader }): Bytes {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); next.value; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

export async function peek(stream: Bytes): Promise<Source> {
  const rest = stream[Symbol.asyncIterator]();
  const seen: Uint8Array[] = [];
  for (let size = 0; size < HEAD_BYTES;) {
    const next = await rest.next();
    if (next.done) break;
    seen.push(next.value);
    size += next.value.length;
  }
  const head = joined(seen);
  async function* whole(): Bytes {
    yield head;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { head, bytes: whole() };
}

export async function* limited(bytes: Bytes, limit: number, what?: string): Bytes {
  let size = 0;
  for await (const chunk of bytes) {
    checkSize((size += chunk.length), limit, what);
    yield chunk;
  }
}

async function* gunzipped(packed: Bytes): Bytes {
  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  let failure: unknown = new Unreadable('the compressed data is damaged or cut short.');
  // Each write is awaited, where a pipe would let Node take in the whole file at once.
  const feed = async (): Promise<void> => {
    const written = (work: Promise<void>): Promise<boolean> =>
      work.then(
        () => true,
        () => false,
      );
    try {
      for await (const chunk of packed) if (!(await written(writer.write(chunk as Uint8Array<ArrayBuffer>)))) return;
      await written(writer.close());
    } catch (error) {
      failure = error;
      await written(writer.abort(error));
    }
  };
  void feed();
  try {
    yield* chunksOf(readable);
  } catch {
    throw failure;
  }
}

/** The stream as it is, or unpacked if it is gzipped. */
export async function unpacked(stream: Bytes): Promise<Source> {
  const source = await peek(stream);
  if (source.head[0] !== 0x1f || source.head[1] !== 0x8b) return source;
  return peek(limited(gunzipped(source.bytes), LIMITS.jsonBytes, 'unpacked, it'));
}

/** Runs some work on a stream, and closes the stream however little of it was read. */
export async function closing<Result>(stream: Bytes, work: (bytes: Bytes) => Promise<Result>): Promise<Result> {
  const chunks = stream[Symbol.asyncIterator]();
  try {
    return await work({ [Symbol.asyncIterator]: () => chunks });
  } finally {
    chunks.return?.().catch(() => undefined);
  }
}

export async function allBytes(bytes: Bytes, limit: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of limited(bytes, limit)) chunks.push(chunk);
  return joined(chunks);
}

/** Decodes UTF-8, in pieces if `stream` is set, and throws on anything else. */
export function utf8Decoder({ stream = false, ignoreBOM = false } = {}): (bytes: Uint8Array) => string {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM });
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw new NotUtf8();
    }
  };
}
