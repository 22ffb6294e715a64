import js from '@eslint/js';
import tseslint from 'typescript-eslint';

/** The server's folders, outermost first. A folder imports only from the rows after its own. */
const LAYERS = [['cli'], ['lsp'], ['service'], ['explore'], ['scenario'], ['library'], ['magic', 'yugioh'], ['document'], ['core']];
/** The folders that may touch files, the clock and the network. */
const DOORS = ['cli', 'lsp', 'library'];

/** An engine's folders, outermost first. At run time a folder imports only from those after it, so there is no circle between them. */
const ROOMS = ['flow', 'effects', 'events', 'query', 'state'];

const roomRules = ROOMS.slice(1).map((room, depth) => ({
  files: [`server/src/{magic,yugioh}/engine/${room}/**/*.ts`],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${ROOMS.slice(0, depth + 1).join('|')}|index)(/|$)`,
            allowTypeImports: true,
            message: `At run time, ${room} imports only from the engine's folders below it.`,
          },
        ],
      },
    ],
  },
}));

/** The fields by which a card, a line or a sentence gives its wording. An engine's `text` only points at a face. */
const WORDING = { reader: 'text|headText|setupText|restText|spelt|parsed|reminder|wording|typed|faces', engine: 'faces|typeLine' };

/** Meaning comes from the grammar's trees and the models. Only a file named words.ts, which words messages, quotes a card. */
const wordingRules = Object.entries({ reader: 'reader/{bind,lower,validate}', engine: 'engine' }).map(([part, folder]) => ({
  files: [`server/src/{magic,yugioh}/${folder}/**/*.ts`],
  ignores: ['**/engine/*/words.ts'],
  rules: {
    'no-restricted-syntax': [
      'error',
      { selector: 'Literal[regex], Identifier[name="RegExp"]', message: 'Only a reader’s syntax folder matches wording.' },
      {
        selector: [
          `MemberExpression[property.name=/^(${WORDING[part]})$/]:not([object.name="model"])`,
          `ObjectPattern > Property[key.name=/^(${WORDING[part]})$/]`,
          'CallExpression[callee.name="wordsAt"]',
        ].join(),
        message: 'Only a reader’s syntax folder sees card text. Have the grammar say this in its tree.',
      },
      { selector: 'CallExpression[callee.object.callee.object.name="JSON"]', message: 'Search a model with its walk.' },
    ],
  },
}));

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
  ...roomRules,
  ...wordingRules,
);
