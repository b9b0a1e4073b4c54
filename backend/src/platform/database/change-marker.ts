import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { type BeforeApplicationShutdown, Injectable, Logger } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { messageOf } from '../config/startup-error.js';
import { sharedRead } from '../shared-read.js';
import { runPrepared } from './prepared.js';

/** Where this process's connections say that they have committed a change. */
export class Commits extends EventEmitter<{ change: [] }> {}

/** A burst of changes moves the marker once. */
const GATHER = 250;

/**
 * One value, shared by all processes, that is replaced soon after any change is committed. It is
 * a sequence, as setting one waits for no lock. It is random, so it does not count the changes.
 */
@Injectable()
export class ChangeMarker implements BeforeApplicationShutdown {
  private isBehind = false;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly db: EntityManager,
    private readonly commits: Commits,
  ) {
    commits.on('change', () => {
      this.isBehind = true;
      this.timer ??= setTimeout(() => void this.catchUp(), GATHER).unref();
    });
  }

  /** Reflects all that this process had committed when it was called. */
  readonly read = sharedRead(async (): Promise<string> => {
    await this.catchUp();
    const sql = 'SELECT last_value FROM change_marker';
    const [row] = await runPrepared<{ last_value: string }>(this.db, sql);
    return row?.last_value ?? '';
  });

  async beforeApplicationShutdown(): Promise<void> {
    this.commits.removeAllListeners();
    await this.catchUp();
  }

  private readonly catchUp = sharedRead(async (): Promise<void> => {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isBehind) return;
    this.isBehind = false;
    try {
      await runPrepared(this.db, `SELECT setval('change_marker', $1)`, [randomInt(1, 2 ** 48)]);
    } catch (error) {
      this.isBehind = true;
      new Logger('Database').warn(`Open consoles were not told of a change: ${messageOf(error)}`);
    }
  });
}
