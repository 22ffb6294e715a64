import { context } from 'esbuild';

/** Serves a folder to this computer alone. Port 0 takes any that is free. */
export async function serve(servedir, port) {
  const server = await context({ logLevel: 'silent' });
  const served = await server.serve({ servedir, host: '127.0.0.1', port }).catch(async (error) => {
    await server.dispose();
    throw error;
  });
  return { address: `http://127.0.0.1:${served.port}/`, stop: () => server.dispose() };
}
