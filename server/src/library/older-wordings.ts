// The wordings of 2010, which YGOPRODeck does not have and EDOPro does.
import { hasChangedSince2010 } from '../core/errata';
import { nameKey } from '../core/text';
import { allBytes, closing } from './bytes';
import { Unreadable } from './errors';
import { LIMITS } from './limits';
import { request, type RequestOptions } from './request';

const ADDRESS = 'https://raw.githubusercontent.com/ProjectIgnis/BabelCDB/master/cards-unofficial.cdb';
const MARK = / \(Pre-Errata\)$/;

/** Each as a line of JSON, under the name that the card has today. */
export async function fetchOlderWordings(options: RequestOptions): Promise<string[]> {
  const { readCdb } = await import('./formats/cdb');
  const reply = request(options.network?.addresses?.older || ADDRESS, options);
  const { cards } = await readCdb(await closing(reply, (bytes) => allBytes(bytes, LIMITS.archiveBytes)));
  const rows = new Map<string, string>();
  for (const { name: marked, faces } of cards) {
    const name = marked.replace(MARK, '');
    if (name === marked || rows.has(name) || !hasChangedSince2010(nameKey(name))) continue;
    const [{ typeLine, text, power, toughness }] = faces;
    rows.set(
      name,
      `${JSON.stringify({ name, printed_type: typeLine, desc: text.replaceAll(marked, () => name), atk: power, def: toughness })}\n`,
    );
  }
  if (rows.size === 0) throw new Unreadable('its reply holds none of them.');
  return [...rows.values()];
}
