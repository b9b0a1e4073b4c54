import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findFreePort } from '../../src/platform/config/ports.js';

/** PgBouncer in transaction mode, on loopback, in front of one database. A restart gives its `listenPort`. */
export async function startPgBouncer(databaseUrl, listenPort) {
  const { hostname, port, username, password, pathname } = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
  chmodSync(folder, 0o755);
  listenPort ??= await findFreePort();
  const settings = `[databases]
pooled = host=${hostname} port=${port || 5432} dbname=${pathname.slice(1)} user=${username} password=${decodeURIComponent(password)}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${listenPort}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 5
server_round_robin = 1
server_login_retry = 1
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  // It refuses to run as root.
  const user = process.getuid() === 0 ? ['--user', 'nobody'] : [];
  const child = spawn('pgbouncer', [...user, join(folder, 'pgbouncer.ini')]);
  await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', function read(chunk) {
      if (!(log += chunk).includes('process up')) return;
      child.stderr.off('data', read);
      resolve();
    });
    child.on('error', reject).on('exit', () => reject(new Error(log)));
  });
  return {
    url: `postgres://${username}@127.0.0.1:${listenPort}/pooled`,
    async stop() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
