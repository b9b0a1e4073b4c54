import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { codeOf, messageOf, StartupError } from './startup-error.js';

async function tryPort(port: number, host: string): Promise<number> {
  const server = createServer().listen(port, host);
  await once(server, 'listening');
  const bound = (server.address() as AddressInfo).port;
  await once(server.close(), 'close');
  return bound;
}

export const findFreePort = () => tryPort(0, '127.0.0.1');

export async function assertPortIsFree(port: number, host: string): Promise<void> {
  try {
    await tryPort(port, host);
  } catch (error) {
    throw new StartupError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use: stop the program that has it, or set PORT to another.`
        : `HOST ${host} and PORT ${port} cannot be listened on (${messageOf(error)}).`,
    );
  }
}
