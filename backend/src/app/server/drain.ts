import type { Server } from 'node:http';

/** Under the 30 seconds that the Compose file allows before a kill. */
const PATIENCE = 25_000;

/** Takes no new connections, and waits for the requests in flight. */
export async function drain(server: Server): Promise<void> {
  // A connection that is kept alive would otherwise outlast its last request.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const cutOff = setTimeout(() => server.closeAllConnections(), PATIENCE);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(cutOff);
}
