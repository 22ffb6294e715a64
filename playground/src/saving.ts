// Handing things to the visitor: downloads, the clipboard, and pictures as PNG.
import { toBase64 } from '@exodus/bytes/base64.js';
import { el } from './dom';

/** Chrome and Safari give no canvas that is larger. */
const CANVAS = { side: 16_000, area: 16_000_000 };
const SHARPNESS = 2;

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
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(SHARPNESS, CANVAS.side / Math.max(width, height), Math.sqrt(CANVAS.area / (width * height)));
  if (scale < 1) throw new Error('That is too long for one PNG. Share one scenario at a time, or save it as SVG.');
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
