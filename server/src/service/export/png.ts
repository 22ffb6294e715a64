// How large a picture is drawn as PNG. The clients bundle this, since only a browser can do the drawing.
import { Declined } from '../host';

/** Chrome and Safari give no canvas that is larger. */
const CANVAS = { side: 16_000, area: 16_000_000 };
const SHARPNESS = 2;

/** In pixels, for one of Fizzle's own SVG pictures. */
export function pngSize(svg: string): { readonly width: number; readonly height: number } {
  const [width = 1, height = 1] = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg)?.slice(1).map(Number) ?? [];
  const scale = Math.min(SHARPNESS, CANVAS.side / Math.max(width, height), Math.sqrt(CANVAS.area / (width * height)));
  if (scale < 1) throw new Declined('That is too long for one PNG. Share one scenario at a time, or save it as SVG.');
  return { width: Math.floor(width * scale), height: Math.floor(height * scale) };
}
