import { Injectable, Logger } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Subject } from '../../core/records/subject.js';
import { messageOf } from '../../platform/config/startup-error.js';
import { isConnectionFailure, isTimeOut } from '../../platform/database/availability.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { AlertType } from './alert.entity.js';
import { AlertsService } from './alerts.service.js';

/** For a task to lock its row with. One that staff or another process holds waits for the next run. */
export const UNLESS_BUSY = { mode: 'for_no_key_update', onLocked: 'skip_locked' } as const;

/** So that a fault common to every row does not bury staff in alerts. */
const MOST_ALERTS = 5;

interface Task<Row> {
  /** Starts a sentence, as in "Expiring proposal #0012". */
  describe: (row: Row) => string;
  about: (row: Row) => Subject;
  /** Checks under a lock that the row is still due. */
  act: (tx: EntityManager, row: Row) => Promise<unknown>;
  /** How many may succeed in one run. */
  most?: number;
  alertType?: AlertType;
}

/** Runs a scheduled task on each row in a transaction of its own, so that a bad row holds up no other. */
@Injectable()
export class DueWork {
  private readonly logger = new Logger('Tasks');

  constructor(
    private readonly db: EntityManager,
    private readonly alerts: AlertsService,
  ) {}

  async forEach<Row>(rows: Row[], task: Task<Row>): Promise<void> {
    let [done, failed] = [0, 0];
    for (const row of rows) {
      if (done === task.most) return;
      try {
        await inTransaction(this.db, (tx) => task.act(tx, row));
        done++;
      } catch (error) {
        if (isConnectionFailure(error)) throw error;
        this.logger.warn(`${task.describe(row)} failed: ${messageOf(error)}`);
        if (!isTimeOut(error) && ++failed <= MOST_ALERTS) await this.alert(task, row);
      }
    }
  }

  private async alert<Row>({ describe, about, alertType = 'task_failed' }: Task<Row>, row: Row) {
    const description = describe(row);
    const message = `${description} failed. It is tried again until it works, and the server’s log says why it failed.`;
    await inTransaction(this.db, (tx) =>
      this.alerts.raiseOnce(tx, `failed: ${description}`, {
        alertType,
        message,
        about: about(row),
      }),
    ).catch((error: unknown) => {
      this.logger.warn(`Staff could not be alerted: ${messageOf(error)}`);
    });
  }
}
