// Every Comprehensive Rules number that the product or its manual cites exists.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { faultless } from './reading/figures';

const numbers = new Set(readFileSync('../shared/rules/magic-comprehensive-rules.txt', 'utf8').match(/^\d{3}\.\d+[a-z]{0,2}\b/gm));

/** "608.2b", but not part of a longer number, nor a measurement such as "120.5 ms". */
const CITATION = /(?<![\w.,$])[1-9]\d\d\.\d{1,3}[a-z]{0,2}\b(?!\.\d|%| ?(?:ms|s|[kKM]i?B|cards)\b)/g;

const files = ['server/src', 'docs', 'examples']
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
  .filter((file) => /\.(ts|md|fizzle)$/.test(file) && !file.includes('generated'));
const cited = [...readdirSync('.').filter((file) => file.endsWith('.md')), ...files].flatMap((file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => [...line.matchAll(CITATION)].map(([number]) => ({ number, where: `${file}:${index + 1}` }))),
);

faultless(
  `of ${cited.length} citations of ${new Set(cited.map(({ number }) => number)).size} rules, numbers that do not exist`,
  cited.length === 0
    ? ['none found']
    : cited.filter(({ number }) => !numbers.has(number)).map(({ number, where }) => `${where}: ${number}`),
);
