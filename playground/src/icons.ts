const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

/** Strokes on a square of 24. */
const PATHS = {
  add: 'M12 5v14M5 12h14',
  back: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  bolt: 'M13 3 5 14h6l-1 7 8-11h-6z',
  card: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9 7h6v5H9zM9 16h6',
  chat: 'M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z',
  check: 'm5 13 4 4L19 7',
  clock: `${RING}M12 7v5l3 2`,
  close: 'M6 6l12 12M18 6 6 18',
  compare: 'M4 8h15l-4-4M20 16H5l4 4',
  dash: 'M7 12h10',
  dot: 'M12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  error: `${RING}M9 9l6 6M15 9l-6 6`,
  flag: 'M6 21V4h12l-3 4 3 4H6',
  flame: 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3 2-5 1 1 1 2 2 2 1-3 0-6 2-9z',
  folder: 'M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z',
  forward: 'm15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3',
  grid: 'M4 4h16v16H4zM4 10h16M4 15h16M11 4v16',
  half: `${RING}M12 3v18M12 8h7M12 12h9M12 16h7`,
  indent: 'M11 6h9M11 12h9M11 18h9M4 8l4 4-4 4',
  info: `${RING}M12 11v5M12 8v.01`,
  left: 'm15 6-6 6 6 6',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01',
  page: 'M7 3h7l5 5v11a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM14 3v5h5',
  passed: `${RING}M8 12.5l3 3 5-6`,
  paste: 'M9 3h6v4H9zM9 5H7a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V7a2 2 0 0 0-2-2h-2M9 12h6M9 16h4',
  pencil: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  picture: 'M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15 9h.01',
  play: 'M8 5v14l11-7z',
  right: 'm9 6 6 6-6 6',
  ring: RING,
  search: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l5 5',
  set: 'M4 4h6v7H4zM14 4h6v7h-6zM4 14h6v7H4zM14 14h6v7h-6z',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  slash: `${RING}M6 6l12 12`,
  spark: 'M12 3l2.2 6.8L21 12l-6.8 2.2L12 21l-2.2-6.8L3 12l6.8-2.2z',
  stack: 'm12 3 9 5-9 5-9-5zM3 12.5l9 5 9-5M3 17l9 5 9-5',
  stop: 'M8 3h8l5 5v8l-5 5H8l-5-5V8zM8 12h8',
  target: `${RING}M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z`,
  text: 'M4 6h16M4 11h16M4 16h10',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  unknown: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 16.5v.01`,
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  warning: 'M12 4 2.5 20h19zM12 10v4M12 17v.01',
} as const;

export type IconName = keyof typeof PATHS;

const SVG = 'http://www.w3.org/2000/svg';

/** Icons are for the eye alone: the words beside one say the same. */
export function icon(name: IconName, tone = ''): SVGElement {
  const [picture, path] = [document.createElementNS(SVG, 'svg'), document.createElementNS(SVG, 'path')];
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.setAttribute('class', `icon ${tone}`);
  picture.setAttribute('aria-hidden', 'true');
  path.setAttribute('d', PATHS[name]);
  picture.append(path);
  return picture;
}
