// An extension has no canvas, so a picture becomes a PNG in a webview that is open for a moment.
import { fromBase64 } from '@exodus/bytes/base64.js';
import * as vscode from 'vscode';
import { pngSize } from '../../../server/src/lsp/protocol';

/** The picture comes as a message, and is only ever an image, so none of its text can be markup here. */
const pageWith = (nonce: string): string => `<!DOCTYPE html><html lang="en"><head>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src blob:; script-src 'nonce-${nonce}'"></head>
<body><p>Drawing the picture…</p><script nonce="${nonce}">
const editor = acquireVsCodeApi();
addEventListener('message', ({ data: { svg, width, height } }) => {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const image = new Image();
  image.onerror = () => editor.postMessage({ png: '' });
  image.onload = () => {
    canvas.getContext('2d').drawImage(image, 0, 0, width, height);
    editor.postMessage({ png: canvas.toDataURL().split(',')[1] });
  };
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
});
editor.postMessage({});
</script></body></html>`;

export async function pngOf(svg: string): Promise<Uint8Array> {
  const size = pngSize(svg);
  const where = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
  const panel = vscode.window.createWebviewPanel('fizzle.png', 'Picture', where, { enableScripts: true, localResourceRoots: [] });
  const base64 = await new Promise<string>((resolve) => {
    panel.onDidDispose(() => resolve(''));
    panel.webview.onDidReceiveMessage(({ png }: { png?: string }) =>
      png === undefined ? panel.webview.postMessage({ svg, ...size }) : resolve(png),
    );
    panel.webview.html = pageWith(crypto.randomUUID());
  });
  panel.dispose();
  if (base64 === '') throw new Error('The picture was not drawn. Try again, or save it as SVG.');
  return fromBase64(base64);
}
