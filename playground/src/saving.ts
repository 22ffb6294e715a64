// Handing things to the visitor: downloads, the clipboard, and pictures as PNG.
import { toBase64 } from '@exodus/bytes/base64.js';
import { pngSize } from '../../server/src/lsp/protocol';
import { el } from './dom';

export function save(name: string, content: string | Blob, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(typeof content === 'string' ? new Blob([content], { type }) : content);
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** It is given a promise because Safari allows the clipboard only in the click itself. */
export async function copy(type: 'text/plain' | 'image/png', content: Promise<string | Blob>): Promise<void> {
  const blob = content.then((part) => new Blob([part], { type }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
  } catch (error) {
    await blob;
    throw new Error('This browser did not let Fizzle copy. Allow the page to use the clipboard, or save a file instead.', { cause: error });
  }
}

export const pictureAddress = (svg: string): string => `data:image/svg+xml;base64,${toBase64(new TextEncoder().encode(svg))}`;

export async function pngOf(svg: string): Promise<Blob> {
  const image = el('img', { src: pictureAddress(svg) });
  await image.decode();
  const { width, height } = pngSize(svg);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}
