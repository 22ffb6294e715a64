import { version } from '../../../../package.json';
import { Unreadable } from '../errors';
import type { Network } from '../request';

/** An editor's own proxy settings. Each outranks the environment's. */
export interface ProxySettings {
  readonly url?: string;
  /** Domains that are reached directly: "example.com", ".example.com", "*.example.com" or "*". */
  readonly noProxy?: readonly string[];
  /** The value of the Proxy-Authorization header. */
  readonly authorization?: string;
  /** False if a proxy may show a certificate that cannot be verified. */
  readonly strictSSL?: boolean;
}

async function proxyFor(url: string, settings: ProxySettings): Promise<URL | undefined> {
  const { hostname, host } = new URL(url);
  const isDirect = (domain: string): boolean =>
    domain === '*' || [hostname, host].some((name) => `.${name}`.endsWith(`.${domain.toLowerCase().replace(/^\*?\./, '')}`));
  if (settings.noProxy?.some(isDirect)) return undefined;
  const address = settings.url || (await import('proxy-from-env')).getProxyForUrl(url);
  if (address === '') return undefined;
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address);
  // The address is not shown, since it may hold a password.
  throw new Unreadable('the proxy’s address must look like http://host:port. Correct the setting http.proxy, or HTTPS_PROXY.');
}

/** Node's own `fetch` knows no proxies. This one follows `settings`, and `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and `NO_PROXY`. */
export function nodeNetwork(settings: ProxySettings = {}): Network {
  const { FIZZLE_SCRYFALL_URL, FIZZLE_YGOPRODECK_URL, FIZZLE_PRE_ERRATA_URL } = process.env;
  return {
    addresses: { magic: FIZZLE_SCRYFALL_URL, yugioh: FIZZLE_YGOPRODECK_URL, older: FIZZLE_PRE_ERRATA_URL },
    async fetch(url, init) {
      const { signal } = init;
      const headers = { ...init.headers, 'User-Agent': `Fizzle/${version}` };
      const proxy = await proxyFor(url, settings);
      if (!proxy) return fetch(url, { headers, signal });
      const undici = await import('undici');
      const tls = { rejectUnauthorized: settings.strictSSL !== false };
      const token = settings.authorization || undefined;
      const dispatcher = new undici.ProxyAgent({ uri: proxy.href, token, proxyTunnel: false, proxyTls: tls, requestTls: tls });
      signal.addEventListener('abort', () => void dispatcher.destroy());
      return undici.fetch(url, { headers, signal, dispatcher }).catch(() => {
        throw new Unreadable(`the service cannot be reached through the proxy ${proxy.host}. Check the proxy’s address and password.`);
      });
    },
  };
}
