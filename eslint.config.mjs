import js from '@eslint/js';
import tseslint from 'typescript-eslint';

/** The server's folders, outermost first. A folder imports only from the rows after its own. */
const LAYERS = [['cli'], ['lsp'], ['service'], ['explore'], ['scenario'], ['library'], ['magic', 'yugioh'], ['document'], ['core']];
/** The folders that may touch files, the clock and the network. */
const DOORS = ['cli', 'lsp', 'library'];

const layerRules = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const above = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [{ regex: '^vscode$|/client/', message: 'Only the client talks to VS Code.' }];
    if (above.length > 0) {
      patterns.push({ regex: `^(\\.\\./)+(${above.join('|')})(/|$)`, message: `${folder} imports only from the folders below it.` });
    }
    if (folder !== 'lsp') patterns.push({ regex: '^vscode-language', message: 'Only lsp knows the protocol.' });
    const pure = !DOORS.includes(folder);
    if (pure) patterns.push({ regex: '^node:', message: 'The analysis touches no file, clock or network.' });
    return {
      files: [`server/src/${folder}/**/*.ts`],
      rules: {
        'no-restricted-imports': ['error', { patterns }],
        'no-restricted-globals': pure ? ['error', 'Date', 'fetch', 'performance', 'process', 'setTimeout'] : 'off',
        'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Chance goes through `choose`.' }],
      },
    };
  }),
);

const nodeGlobals = ['AbortController', 'Buffer', 'URL', 'clearTimeout', 'console', 'fetch', 'performance', 'process', 'setTimeout'];

export default tseslint.config(
  { ignores: ['dist', 'out', '.vscode-test', '**/generated'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: Object.fromEntries(nodeGlobals.map((name) => [name, 'readonly'])) },
    rules: { 'eqeqeq': 'error', '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] },
  },
  {
    files: ['{client,playground,server}/src/**/*.ts', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['{client,playground}/src/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/server/src/(?!lsp/protocol$)', message: 'A client imports only the protocol.' }] },
      ],
    },
  },
  ...layerRules,
);
