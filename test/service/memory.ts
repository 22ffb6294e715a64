import { type Host, type Loaded, Service, type Settings } from '../../server/src/service';

/** A service over files in memory. `loads` lists what it asked the host for. */
export function serviceOver(files: Record<string, string | Loaded>, settings: Partial<Settings> = {}, official?: string) {
  const loads: string[] = [];
  const host: Host = {
    resolve: (_from, path) => path,
    official: async () => official,
    settings: async () => ({ libraries: [], rules: {}, problems: [], ...settings }),
    load: async (file) => {
      loads.push(file);
      const found = files[file] ?? { kind: 'error', message: `There is no ${file}.` };
      return typeof found === 'string' ? { kind: 'text', text: found } : found;
    },
  };
  return { service: new Service(host), loads };
}

export const check = (text: string, settings?: Partial<Settings>) =>
  serviceOver({ 'main.fizzle': text }, settings).service.check('main.fizzle');

export const codesOf = async (text: string, settings?: Partial<Settings>) =>
  (await check(text, settings)).diagnostics.map(({ code }) => code);
