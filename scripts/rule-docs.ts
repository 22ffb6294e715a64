// Rewrites the generated pages of the manual: node scripts/run.mjs scripts/rule-docs.ts
import { writeFileSync } from 'node:fs';
import { generatedPages } from './wording/pages';

for (const [path, text] of Object.entries(generatedPages())) {
  writeFileSync(path, text);
  console.log(`Wrote ${path}`);
}
