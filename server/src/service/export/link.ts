// A file in an address's fragment, which a browser sends to no server. The page bundles this, so it imports no analysis.
import { Declined } from '../host';

export interface SharedFile {
  readonly name: string;
  readonly text: string;
}

/** The most that a link may hold, in bytes, packed or unpacked. */
export const LINK_LIMIT = 1_000_000;
/** The most characters in a Discord message. */
export const DISCORD_LIMIT = 2_000;
const OPENING = '#fizzle1=';
const NAME_LENGTH = 80;
/** Deflate unpacks to at most a thousand times its size, so the limit is never passed by more than a megabyte. */
const SLICE = 1_024;

const TOO_LARGE = 'more than 1 MB of text';

/** Deflated, in the base64 of addresses. */
export async function packed(text: string): Promise<string> {
  const bytes = new Uint8Array(await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer());
  let binary = '';
  for (let at = 0; at < bytes.length; at += SLICE) binary += String.fromCharCode(...bytes.subarray(at, at + SLICE));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undefined as soon as it passes `limit` bytes. Throws if it is damaged. */
export async function unpacked(code: string, limit = Infinity): Promise<string | undefined> {
  const binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  const { readable, writable } = new DecompressionStream('deflate');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const feed = async (): Promise<void> => {
    for (let at = 0; at < binary.length; at += SLICE)
      await writer.write(Uint8Array.from(binary.slice(at, at + SLICE), (letter) => letter.charCodeAt(0)));
    await writer.close();
  };
  // What goes wrong in the feeding shows in the reading too.
  feed().catch(() => undefined);
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > limit) return reader.cancel().then(() => undefined);
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

/** A name that somebody else chose, fit to save a file under. */
export function safeName(name: string): string {
  const stem = name.replace(/\.fizzle$/i, '').replace(/[\p{C}\s/\\:*?"<>|]+/gu, ' ');
  return `${[...stem.replace(/^[ .]+/, '')].slice(0, NAME_LENGTH).join('').trim() || 'Shared'}.fizzle`;
}

/** A playground's address as a link starts with it. Undefined if it is no web address. */
export function playgroundAddress(typed: string): string | undefined {
  return /^https?:\/\/[^\s#/][^\s#]*(?=#|$)/i.exec(typed.trim())?.[0];
}

/** What the sender of a link should know. */
export function linkRemarks(link: string): string[] {
  const tooLong = `At ${link.length.toLocaleString('en')} characters it is too long for a Discord message: send a page there.`;
  const isLocal = /^https?:\/\/(localhost|127\.0\.0\.1)[:/#]/i.test(link);
  return [
    ...(link.length > DISCORD_LIMIT ? [tooLong] : []),
    ...(isLocal ? ['That playground is on your own computer, so the link opens only here.'] : []),
  ];
}

/** What follows the playground's address, from the "#" on. */
export async function linkFragment({ name, text }: SharedFile): Promise<string> {
  const contents = `${safeName(name)}\n${text}`;
  if (new Blob([contents]).size > LINK_LIMIT) throw new Declined(`A link cannot hold ${TOO_LARGE}. Share this file as a page instead.`);
  return OPENING + (await packed(contents));
}

/** Undefined for a fragment that is not a link of Fizzle's. */
export async function fileInLink(fragment: string): Promise<SharedFile | undefined> {
  if (!fragment.startsWith(OPENING)) return undefined;
  // A chat may take the full stop or bracket after a link for a part of it.
  const code = /^[\w-]*/.exec(fragment.slice(OPENING.length))?.[0] ?? '';
  const damaged = (): never => {
    throw new Declined('This link is damaged, or was cut short when it was sent. Ask for it again, or for a shared page.');
  };
  const contents = code.length > LINK_LIMIT ? undefined : await unpacked(code, LINK_LIMIT).catch(damaged);
  if (contents === undefined) throw new Declined(`This link holds ${TOO_LARGE}, so Fizzle did not open it. Ask for the file instead.`);
  const end = contents.indexOf('\n');
  return end < 0 ? damaged() : { name: safeName(contents.slice(0, end)), text: contents.slice(end + 1) };
}
