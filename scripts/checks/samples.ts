// Every sample database and corpus file imports, and its .fizzle text reads back as the same cards and keywords.
import { readdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { parseDocument, printLibrary } from '../../server/src/document';
import { leftOut, openDatabase } from '../../server/src/library';

const SHARED = '../shared';
/** The second has only names and pictures. */
const NO_CARDS = ['labels.jsonl', 'nexgenkirabi-handwritten.v4.xml'];

async function faultsOf(path: string): Promise<string[]> {
  const library = await openDatabase(path);
  const document = parseDocument(printLibrary(library));
  const contents = document.blocks.map((block) => block.content);
  const before = [...library.keywords, ...library.cards()];
  const after = contents.flatMap((content): object[] =>
    content.kind === 'card' ? [content.card] : content.kind === 'keyword' ? [content.keyword] : [],
  );
  // JSON drops the difference between a field that is absent and one that is undefined.
  const same = (a: object, b: object = {}): boolean => isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
  console.log(`${path}: ${library.cards().length} cards, ${library.keywords.length} keywords. ${leftOut(library.skipped)}`);
  return [
    ...(after.length === before.length ? [] : [`${before.length} blocks were printed and ${after.length} read back`]),
    ...before.flatMap((item, index) =>
      same(item, after[index]) ? [] : `${JSON.stringify(item)} reads back as ${JSON.stringify(after[index])}`,
    ),
    ...[...document.findings, ...contents.flatMap((content) => content.findings)].map((finding) => finding.message),
  ];
}

async function main(): Promise<void> {
  const folders = ['samples', 'designers/magic', 'designers/yugioh', 'corpus/magic', 'corpus/yugioh'].map(
    (folder) => `${SHARED}/${folder}`,
  );
  const paths = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => !NO_CARDS.includes(name))
      .map((name) => `${folder}/${name}`),
  );
  for (const path of paths) {
    const faults = await faultsOf(path).catch((error: unknown) => [String(error)]);
    for (const fault of faults.slice(0, 5)) console.error(`  FAILED ${path}: ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}

void main();
