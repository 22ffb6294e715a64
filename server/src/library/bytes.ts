import { checkSize, LIMITS } from './limits';

export type Bytes = AsyncIterable<Uint8Array>;

/** A stream, and its first bytes (which it still gives) for telling the format. */
export interface Source {
  readonly head: Buffer;
  readonly bytes: Bytes;
}

const HEAD_BYTES = 256 * 1024;

async function peek(stream: Bytes): Promise<Source> {
  const rest = stream[Symbol.asyncIterator]();
  const seen: Uint8Array[] = [];
  for (let size = 0; size < HEAD_BYTES;) {
    const next = await rest.next();
    if (next.done) break;
    seen.push(next.value);
    size += next.value.length;
  }
  const head = Buffer.concat(seen);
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

/** The stream as it is, or unpacked if it is gzipped. */
export async function unpacked(stream: Bytes): Promise<Source> {
  const source = await peek(stream);
  if (source.head[0] !== 0x1f || source.head[1] !== 0x8b) return source;
  const [{ createGunzip }, { pipeline }] = await Promise.all([import('node:zlib'), import('node:stream')]);
  // A failure anywhere in the pipeline is thrown to whoever reads its end.
  const gunzip = pipeline(source.bytes, createGunzip({ chunkSize: HEAD_BYTES }), () => undefined);
  return peek(limited(gunzip, LIMITS.jsonBytes, 'unpacked, it'));
}

export async function allBytes(bytes: Bytes, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of limited(bytes, limit)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Drops a byte-order mark, and throws on anything but UTF-8. */
export function decoded(bytes: Uint8Array): string {
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}
