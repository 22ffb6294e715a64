import type { Face } from '../../core/card';
import type { Collector } from '../collector';
import { lineOf, listOf, type Row } from '../fields';
import { checkCount, LIMITS } from '../limits';
import { magicCard, magicFace, namedLayout, tokenKind } from '../magic-card';
import { isPlaytest, notACard } from './scryfall';

/** Far more than stand between the two faces of any card. */
const MOST_WAITING = 2000;

function faceOf(row: Row): Face {
  const { text, power, toughness, loyalty, defense } = row;
  const colors = listOf(row.colors ?? row.colorIndicator)
    .map((color) => lineOf(color).replace('Blue', 'U'))
    .join('');
  const printed = { text, power, toughness, loyalty, defense, colors };
  return magicFace({
    ...printed,
    name: row.faceName ?? row.name,
    cost: row.manaCost,
    typeLine: row.type,
    flavor: row.flavorText ?? row.flavor,
  });
}

/** MTGJSON lists each face as an entry of its own, under the name "Front // Back" or with both `names`, so faces wait here for their fellows. */
export class MtgjsonCards {
  private readonly waiting = new Map<string, Map<string, Face>>();
  private readonly joined = new Set<string>();

  constructor(private readonly collector: Collector) {}

  take(row: Row, isToken: boolean): void {
    const names = listOf(row.names).map(lineOf);
    const isHalf = names.length > 1 && row.layout !== 'meld';
    const name = isHalf ? names.join(' // ') : lineOf(row.name);
    const kind = notACard(row.layout, row.type) ?? tokenKind(lineOf(row.type), isToken ? 'token' : '');
    const side = lineOf(row.side) || (isHalf ? String(names.indexOf(lineOf(row.name))) : '');
    const sides = name.split(' // ').length;
    const standsAlone = side === '' || sides === 1 || row.layout === 'meld' || row.layout === 'reversible_card';
    if (kind) this.collector.setAside([faceOf(row)], kind);
    else if (standsAlone) this.collector.add(magicCard([faceOf(row)]), name, { isPlaytest: isPlaytest(row) });
    else if (this.joined.has(name) || this.waiting.get(name)?.has(side)) this.collector.skip(name, 'reprint');
    else this.join(name, side, sides, row);
  }

  /** Reports the faces whose fellows never came. */
  finish(): void {
    for (const name of this.waiting.keys()) this.collector.skip(name, 'incomplete card');
  }

  private join(name: string, side: string, sides: number, row: Row): void {
    const faces = (this.waiting.get(name) ?? new Map<string, Face>()).set(side, faceOf(row));
    checkCount(JSON.stringify([name, ...faces]).length, LIMITS.cardText, 'characters in one card');
    checkCount(this.waiting.set(name, faces).size, MOST_WAITING, 'faces without their other half');
    if (faces.size < sides) return;
    this.waiting.delete(name);
    this.joined.add(name);
    const inOrder = [...faces].sort(([a], [b]) => a.localeCompare(b)).map(([, face]) => face);
    this.collector.add(magicCard(inOrder, namedLayout(row.layout)), name, { isPlaytest: isPlaytest(row) });
  }
}
