// The playground as one HTML file with a Fizzle file in it. The page bundles this, so it imports no analysis.
import { packed, type SharedFile } from './link';

/** The text of the two built files: `dist/web/index.html` and `dist/web/worker.js`. */
export interface PageParts {
  readonly template: string;
  readonly worker: string;
  /** Where the playground is published. Without it, the page offers no link. */
  readonly playground?: string;
}

/** What a shared page has in its slot. The playground's own is `null`. */
export interface PageCargo extends SharedFile, Pick<PageParts, 'playground'> {
  /** The language server's script, as `packed` gives it. */
  readonly worker: string;
}

const SLOT = /(?<=<script id="cargo" type="application\/json">)[^<]*/;

/** The file is data, never markup or script, so the page's content security policy stands as it was built. */
export async function sharedPage({ template, worker, playground }: PageParts, { name, text }: SharedFile): Promise<string> {
  const cargo: PageCargo = { name, text, playground, worker: await packed(worker) };
  return template.replace(SLOT, () => JSON.stringify(cargo).replaceAll('<', '\\u003c'));
}
