import pg from 'pg';
import { Connection } from '../../src/platform/database/connection.js';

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
