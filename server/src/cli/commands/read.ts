import { resolve } from 'node:path';
import { counted } from '../../core/text';
import { optimiseSparingly } from '../../lsp/tuning';
import type { Service } from '../../service';
import type { CardReading, Overview } from '../../service/types';
import { colors, EXIT, inert, type Status, writeJson, writeLines } from '../output';
import { overviewText } from '../overview';
import { type CommonOptions, complainOfErrors, serviceFor } from '../session';

const PHRASES_SHOWN = 100;
const LINES_A_WRITE = 500;

const oneLine = (text: string): string => inert(text).replace(/\s*\n\s*/g, ' ');

function cardText({ name, playable, abilities, unread, readAs = [] }: CardReading): string[] {
  const remarks = (ability: CardReading['abilities'][number]): string =>
    [ability.kind, ...(ability.targets ? ['targets'] : []), ...(ability.canMissTiming ? ['can miss the timing'] : [])].join(', ');
  return [
    `${colors.bold(inert(name))}: ${playable ? colors.green('playable') : colors.yellow('not playable')}`,
    ...abilities.map((ability) => `  ${colors.cyan(`[${remarks(ability)}]`)} ${oneLine(ability.text)}`),
    ...readAs.map(({ written, read }) => `  ${colors.dim('read as:')} “${oneLine(written)}” → “${oneLine(read)}”`),
    ...unread.map((sentence) => `  ${colors.yellow('unread:')} ${oneLine(sentence)}`),
    '',
  ];
}

/** Keeps the totals, so that the readings themselves need not be kept. */
class Coverage {
  private cards = 0;
  private playable = 0;
  private withText = 0;
  private playableWithText = 0;
  private readonly phrases = new Map<string, { cards: number; alone: number; example: string }>();

  add({ name, playable, abilities, unread, phrases }: CardReading): void {
    const hasText = abilities.length > 0 || unread.length > 0;
    this.cards++;
    this.playable += Number(playable);
    this.withText += Number(hasText);
    this.playableWithText += Number(hasText && playable);
    const distinct = new Set(phrases());
    for (const phrase of distinct) {
      const { cards, alone, example } = this.phrases.get(phrase) ?? { cards: 0, alone: 0, example: name };
      this.phrases.set(phrase, { cards: cards + 1, alone: alone + Number(distinct.size === 1), example });
    }
  }

  lines(): string[] {
    const share = (part: number, whole: number): string => (whole > 0 ? ` (${(Math.floor((1000 * part) / whole) / 10).toFixed(1)}%)` : '');
    const ofAll = `Coverage: ${this.playable} of ${counted(this.cards, 'card')} playable${share(this.playable, this.cards)}.`;
    const ofTexts = `Of the ${this.withText} with rules text: ${this.playableWithText}${share(this.playableWithText, this.withText)}.`;
    const totals = this.withText < this.cards ? `${ofAll} ${ofTexts}` : ofAll;
    const ranked = [...this.phrases].sort(([, a], [, b]) => b.cards - a.cards || b.alone - a.alone);
    if (ranked.length === 0) return [totals];
    const row = ([phrase, { cards, alone, example }]: (typeof ranked)[number]): string =>
      `${String(cards).padStart(7)}${String(alone).padStart(7)}  ${oneLine(phrase)}  ${colors.dim(`(${inert(example)})`)}`;
    return [
      totals,
      '',
      colors.bold('Unread phrases, by the cards that they block (and the cards that they alone block):'),
      ...ranked.slice(0, PHRASES_SHOWN).map(row),
      ...(ranked.length > PHRASES_SHOWN ? [`…and ${ranked.length - PHRASES_SHOWN} more.`] : []),
    ];
  }
}

async function overviewIn(service: Service, file: string): Promise<Overview> {
  const steps = await service.overview(resolve(file));
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export async function main(file: string, options: CommonOptions & { readonly summary?: boolean }): Promise<Status> {
  optimiseSparingly();
  const service = await serviceFor([file], options);
  if (options.summary) {
    const overview = await overviewIn(service, file);
    await (options.format === 'json' ? writeJson(overview) : writeLines(overviewText(overview)));
    return EXIT.clean;
  }
  const coverage = new Coverage();
  const lines: string[] = [];
  let found = false;
  for (const reading of await service.read(resolve(file))) {
    found = true;
    if (options.format === 'json') {
      const { phrases, ...fields } = reading;
      lines.push(JSON.stringify(fields));
    } else {
      coverage.add(reading);
      lines.push(...cardText(reading));
    }
    if (lines.length >= LINES_A_WRITE) await writeLines(lines.splice(0));
  }
  const summary = found && options.format !== 'json' ? ['', ...overviewText(await overviewIn(service, file))] : [];
  await writeLines(options.format === 'json' ? lines : [...lines, ...coverage.lines(), ...summary]);
  return !found && (await complainOfErrors(service, file)) ? EXIT.errors : EXIT.clean;
}
