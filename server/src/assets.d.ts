// Files that the bundler inlines. The loaders are set in scripts/bundle.mjs and vitest.config.mjs.

declare module '*.fizzle' {
  const text: string;
  export default text;
}

declare module '*.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}
