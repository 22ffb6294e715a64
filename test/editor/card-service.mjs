import { once } from 'node:events';
import { createServer } from 'node:http';

const CARD = {
  name: 'Downloaded Drake',
  layout: 'normal',
  mana_cost: '{2}{U}',
  type_line: 'Creature — Drake',
  oracle_text: 'Flying',
  power: '2',
  toughness: '2',
};

/**
 * Stands in for both card services, on loopback. Magic's cards arrive. Yu-Gi-Oh!'s first fail with a 500, and from then on
 * start and never end, so that there is something to cancel. `/hanging` counts the replies that are still open.
 */
export async function startCardService() {
  let asked = 0;
  let hanging = 0;
  const server = createServer((request, response) => {
    const json = (value) => response.end(JSON.stringify(value));
    if (request.url === '/bulk-data/oracle_cards') return json({ updated_at: 'today', jsonl_download_uri: `${base}/cards.jsonl` });
    if (request.url === '/cards.jsonl') return json(CARD);
    if (request.url === '/checkDBVer.php') return ++asked === 1 ? response.writeHead(500).end() : json([{ database_version: '1' }]);
    if (request.url === '/hanging') return json(hanging);
    if (request.url !== '/cardinfo.php') return response.writeHead(404).end();
    hanging++;
    return response.on('close', () => hanging--).write('{"data":[');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const base = `http://127.0.0.1:${server.address().port}`;
  return { FIZZLE_SCRYFALL_URL: base, FIZZLE_YGOPRODECK_URL: base, FIZZLE_PRE_ERRATA_URL: `${base}/older.cdb` };
}
