import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A line to the database that can be cut and mended, or frozen as a stopped server is. */
export async function lineTo(databaseUrl) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  let trap, held;
  const pass = (step) => (held ? held.push(step) : step());

  const server = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay().on('error', () => undefined));
      from.on('close', () => pass(() => to.end()));
      from.on('data', (bytes) => {
        const sprung = from === near && trap && bytes.includes(trap.text) ? trap : undefined;
        if (sprung) [trap, held] = [undefined, []];
        if (sprung?.isDelivered) to.write(bytes);
        else pass(() => to.write(bytes));
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${port}` }).href,
    mend: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    cut() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
    freeze: () => (held = []),
    /** Freezes when the app sends this text: before it arrives, or with `isDelivered` just after. */
    freezeAt: (text, isDelivered = false) => (trap = { text, isDelivered }),
    thaw() {
      const steps = held ?? [];
      held = trap = undefined;
      for (const step of steps) step();
    },
  };
}

/** Runs `work` while another connection holds the locks that `sql` takes. */
export async function whileLocked(db, sql, work) {
  const runner = db.dataSource.createQueryRunner();
  await runner.startTransaction();
  try {
    await runner.query(sql);
    return await work();
  } finally {
    await runner.rollbackTransaction();
    await runner.release();
  }
}

/** Resolves once so many connections are waiting for a lock. */
export async function untilBlocked(db, count) {
  const sql = `SELECT count(*)::int AS blocked FROM pg_stat_activity
               WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  while ((await db.query(sql))[0].blocked < count)
    await new Promise((done) => setTimeout(done, 20));
}
