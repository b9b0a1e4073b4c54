import pg from 'pg';
import { DataSource } from 'typeorm';
import { isConnectionFailure } from '../../src/platform/database/availability.js';
import { Connection } from '../../src/platform/database/connection.js';
import { inTransaction } from '../../src/platform/database/transaction.js';

test('a connection that is cut between the pool and its next user fails only that user', async () => {
  const pool = new pg.Pool({ connectionString: process.env.TEST_DATABASE_URL, Client: Connection });
  const taken = await pool.connect();
  const ended = new Promise((resolve) => taken.on('end', resolve));
  await pool.query('SELECT pg_terminate_backend($1)', [taken.processID]);
  await ended;
  await expect(taken.query('SELECT')).rejects.toThrow('not queryable');
  taken.release();
  expect((await pool.query('SELECT 1 AS one')).rows).toEqual([{ one: 1 }]);
  await pool.end();
});

test('a savepoint on a connection that was cut counts as the database being away', async () => {
  const source = await new DataSource({
    type: 'postgres',
    url: process.env.TEST_DATABASE_URL,
    extra: { Client: Connection },
  }).initialize();
  const error = await inTransaction(source.manager, async (tx) => {
    const connection = await tx.queryRunner.connect();
    const ended = new Promise((resolve) => connection.on('end', resolve));
    await source.query('SELECT pg_terminate_backend($1)', [connection.processID]);
    await ended;
    await inTransaction(tx, () => tx.query('SELECT'));
  }).catch((thrown) => thrown);
  await source.destroy();
  expect([error.name, isConnectionFailure(error)]).toEqual([
    'QueryRunnerProviderAlreadyReleasedError',
    true,
  ]);
});
