import { once } from 'node:events';
import { createServer, request } from 'node:http';

/**
 * A line to the store, on loopback. Its `fault` sees each request first, and returns true if it has
 * dealt with it, which includes leaving it unanswered.
 */
export async function lineToStore(port) {
  const line = { fault: undefined, requests: [] };
  const server = createServer(async (asked, answer) => {
    const { method, url: path, headers } = asked;
    line.requests.push(`${method} ${path}`);
    if (await line.fault?.(asked, answer)) return;
    const onward = request({ host: '127.0.0.1', port, method, path, headers }, (given) =>
      given.pipe(answer.writeHead(given.statusCode, given.headers)),
    );
    asked.pipe(onward).on('error', () => answer.destroy());
    asked.on('error', () => onward.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(line, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  });
}
