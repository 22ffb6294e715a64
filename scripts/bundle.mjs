/** The esbuild options that every bundle shares. */
export const bundleOptions = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  loader: { '.fizzle': 'text', '.wasm': 'binary' },
  external: ['vscode'],
  logLevel: 'warning',
};
