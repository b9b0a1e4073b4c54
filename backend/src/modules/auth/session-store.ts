import { Logger } from '@nestjs/common';
import connectPgSimple, { type PGStore } from 'connect-pg-simple';
import session, { type SessionData } from 'express-session';
import type { EntityManager } from 'typeorm';
import { needsTwoStep, type Staff, staffNameOf } from '../../core/staff/staff.entity.js';
import { runPrepared } from '../../platform/database/prepared.js';

type Holder = Pick<Staff, 'id' | 'name' | 'role' | 'needsTwoStep'>;

const READ = `SELECT sess, (
    SELECT json_build_object('id', id, 'role', role, 'name', ${staffNameOf('staff')}, 'needsTwoStep', ${needsTwoStep('staff')})
    FROM staff WHERE id = (sess #>> '{signIn,staffId}')::integer
      AND session_epoch = (sess #>> '{signIn,epoch}')::integer AND is_active) AS holder
  FROM sessions WHERE sid = $1 AND expire >= to_timestamp($2)`;

/** Beside the session and not in it, or it would be saved with it. */
const holders = new WeakMap<SessionData['signIn'], Holder>();

/** Undefined if they have been deactivated, or their sessions ended, since they signed in. */
export const holderOf = (signIn: SessionData['signIn']): Holder | undefined => holders.get(signIn);

/** Keeps sessions in PostgreSQL, and reads each with its holder in one statement. */
export function createSessionStore(db: EntityManager): PGStore {
  const logger = new Logger('Sessions');
  const store = new (connectPgSimple(session))({
    pool: {
      query: async (sql: string, values?: unknown[]) => ({
        rows: await runPrepared(db, sql, values),
      }),
    } as never,
    tableName: 'sessions',
    errorLog: (...details: unknown[]) => {
      logger.warn(details.join(' '));
    },
  });
  store.get = (id, done) => {
    const values = [id, Math.ceil(Date.now() / 1_000)];
    runPrepared<{ sess: SessionData; holder: Holder | null }>(db, READ, values).then(([row]) => {
      if (row?.holder) holders.set(row.sess.signIn, row.holder);
      done(null, row?.sess);
    }, done);
  };
  // `disableTouch` is not enough: any `touch` has each response sent in two parts.
  return Object.assign(store, { touch: undefined });
}
