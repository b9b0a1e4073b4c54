import pg from 'pg';
import { messageOf } from '../config/startup-error.js';

/** In milliseconds. The server gives up before the app does, so that it can say why. */
export const timeLimitsOf = (timeout: number) => ({
  statement_timeout: Math.round(timeout * 0.8),
  idle_in_transaction_session_timeout: timeout,
});

export const settingsSql = (scope: 'SESSION' | 'LOCAL', values: Record<string, number>) =>
  Object.entries(values)
    .map(([name, value]) => `SET ${scope} ${name} = ${value};`)
    .join(' ');

/** Written as people read, type or wait. A console that reloaded for these would never rest. */
const BOOKKEEPING =
  /\b(?:INTO|UPDATE|DELETE FROM) "?(?:drafts|familiar_places|firstday_tasks|indexed_skills|linked_calendars|mailbox_folders|mailboxes|portal_sessions|presences|sessions|sign_in_counts|skill_mentions|stripe_accounts|stripe_checkouts|xero_connection)\b/;

const isChange = (sql: string, { command, rowCount }: pg.QueryResult) =>
  ['INSERT', 'UPDATE', 'DELETE'].includes(command) && rowCount !== 0 && !BOOKKEEPING.test(sql);

interface ConnectionConfig extends pg.ClientConfig {
  /** Called once a change is committed. */
  onChange?: () => void;
}

/** A pooled connection, which closes itself once the server has been silent for too long. */
export class Connection extends pg.Client {
  /** False behind a pooler, where each transaction may run in a different session of the server's. */
  ownsSession = false;
  readonly timeout: number;
  private readonly onChange?: () => void;
  private hasChanges = false;

  constructor(config: ConnectionConfig = {}) {
    // Statements are sent without waiting for the replies to earlier ones.
    super({ ...config, pipeline: true });
    this.timeout = config.query_timeout ?? 0;
    this.onChange = config.onChange;
    // Nobody listens while it passes from the pool to TypeORM, and an unheard error ends the process.
    this.on('error', () => undefined);
  }

  async configure(): Promise<void> {
    // Compiling a search takes PostgreSQL several times longer than running it.
    await this.query('SET jit = off');
    const { rows } = await this.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    // A pooler greets its clients with a process id of its own making.
    if (rows[0]?.pid !== Reflect.get(this, 'processID')) return;
    await this.query(settingsSql('SESSION', timeLimitsOf(this.timeout)));
    this.ownsSession = true;
  }

  override query = ((statement: string | pg.QueryConfig, ...rest: unknown[]): unknown => {
    // A named statement is kept by one session, and not every pooler carries it to the next.
    if (!this.ownsSession && typeof statement === 'object') delete statement.name;
    this.gatherWrites();
    const result: unknown = Reflect.apply(super.query.bind(this), this, [statement, ...rest]);
    // After a time-out `pg` keeps the connection, though the statement may yet run on it.
    if (result instanceof Promise) {
      result.then(
        (outcome: pg.QueryResult) =>
          this.follow(typeof statement === 'string' ? statement : statement.text, outcome),
        (error: unknown) => {
          if (messageOf(error) === 'Query read timeout') void this.end();
        },
      );
    }
    return result;
  }) as pg.Client['query'];

  /** Statements that are made together leave in one write, as each write wakes the server. */
  private gatherWrites() {
    const { stream } = this.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
  }

  private follow(sql: string, outcome: pg.QueryResult) {
    this.hasChanges ||= isChange(sql, outcome);
    const isInTransaction = this.getTransactionStatus() !== 'I';
    if (isInTransaction) return;
    if (this.hasChanges && outcome.command !== 'ROLLBACK') this.onChange?.();
    this.hasChanges = false;
  }
}
