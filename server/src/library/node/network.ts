import { version } from '../../../../package.json';
import type { Network } from '../request';

/** An editor's own proxy settings. Each outranks the environment's. */
export interface ProxySettings {
  readonly url?: string;
  /** Hosts that are reached directly. */
  readonly noProxy?: readonly string[];
  /** The value of the Proxy-Authorization header. */
  readonly authorization?: string;
  /** False if a proxy may show a certificate that cannot be verified. */
  readonly strictSSL?: boolean;
}

/** Node's own `fetch` knows no proxies. This one follows `proxy`, and `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. */
export function nodeNetwork(proxy: ProxySettings = {}): Network {
  const { FIZZLE_SCRYFALL_URL, FIZZLE_YGOPRODECK_URL } = process.env;
  return {
    addresses: { magic: FIZZLE_SCRYFALL_URL, yugioh: FIZZLE_YGOPRODECK_URL },
    async fetch(url, { headers, signal }) {
      const { EnvHttpProxyAgent, fetch } = await import('undici');
      const dispatcher = new EnvHttpProxyAgent({ httpProxy: proxy.url || undefined, httpsProxy: proxy.url || undefined });
      signal.addEventListener('abort', () => void dispatcher.destroy());
      return fetch(url, { headers: { ...headers, 'User-Agent': `Fizzle/${version}` }, signal, dispatcher });
    },
  };
}
