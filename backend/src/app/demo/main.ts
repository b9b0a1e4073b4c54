import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { MovableClock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { run } from '../server/run.js';
import { TEAM } from './people.js';
import { seedDemo } from './seed.js';

const DATABASE = 'demo';

/** Every start is a fresh one, so that dates are recent and anything may be tried. */
async function emptyDatabase(serverUrl: string): Promise<string> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`DROP DATABASE IF EXISTS ${DATABASE} WITH (FORCE)`);
  await client.query(`CREATE DATABASE ${DATABASE}`);
  // Nothing in it outlives the next start, so no commit need wait for the disk.
  await client.query(`ALTER DATABASE ${DATABASE} SET synchronous_commit = off`);
  await client.end();
  return new URL(DATABASE, serverUrl).href;
}

await run(({ PORT, HOST, DATA_DIR, STRIPE_API_URL, XERO_URL }) => {
  const clock = new MovableClock();
  // Only these are passed on, so the demo cannot reach a real database or mail server.
  const config = new Config({
    PORT,
    HOST,
    // Without these, a key meant for a stand-in would go to the real service.
    STRIPE_API_URL,
    XERO_URL,
    LOG_LEVEL: 'warn',
    DATA_DIR: join(new Config({ DATA_DIR }).dataDir, 'demo'),
  });
  return {
    config,
    clock,
    chooseDatabase: emptyDatabase,
    async prepare(app) {
      const password = randomBytes(6).toString('hex');
      const email = await seedDemo(app, clock, password);
      return [
        `Sign in to the demo with:\n  Email     ${email}\n  Password  ${password}`,
        `The same password signs in ${TEAM.filter(({ role }) => role !== 'admin')
          .map(({ email, role }) => `${email} (${role})`)
          .join(' and ')}.`,
        'Its records are fictional and are reset at each start. It sends no mail.',
      ];
    },
  };
});
