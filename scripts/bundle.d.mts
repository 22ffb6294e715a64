export const bundleOptions: import('esbuild').BuildOptions;
