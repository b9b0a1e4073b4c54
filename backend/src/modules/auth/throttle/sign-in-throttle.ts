import { HttpException, Injectable } from '@nestjs/common';
import { CronExpression } from '@nestjs/schedule';
import type { Request } from 'express';
import { EntityManager, LessThan } from 'typeorm';
import { Scheduled } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, NO_RECORD } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { sha256 } from '../../../platform/hashing.js';
import { HOUR, MINUTE } from '../../../shared/dates.js';
import { FamiliarPlaces, networkOf } from './familiar-places.js';
import { SignInCount } from './throttle.entities.js';

const allowance = (failures: number, period: number, ...parts: string[]) => ({
  key: sha256(parts.join(' ')),
  failures,
  period,
});

type Allowance = ReturnType<typeof allowance>;

export const tooManyAttempts = (minutes: number) =>
  `Too many failed attempts. Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}, or reset your password.`;

const PRUNE_COUNTS = defineTask({
  name: 'sign_in.prune',
  label: 'Clearing old counts of failed sign-ins',
});

/** Limits guesses at passwords and codes. The counts are in the database, for all processes. */
@Injectable()
export class SignInThrottle {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly places: FamiliarPlaces,
    private readonly tasks: TaskQueue,
  ) {}

  /**
   * Runs a check, which counts as a failure if it throws. It is counted first and given back
   * afterwards, so that many guesses at once get no more than the limit.
   */
  async attempt<T>(email: string, request: Request, check: () => Promise<T>): Promise<T> {
    const allowances = await this.allowancesFor(email, request);
    await inTransaction(this.db, async (tx) => {
      for (const one of allowances) await this.charge(tx, one, request);
    });
    const outcome = await check();
    for (const { key } of allowances) await this.db.decrement(SignInCount, { key }, 'failures', 1);
    return outcome;
  }

  @Scheduled({ when: CronExpression.EVERY_HOUR })
  queueDue(): Promise<void> {
    return this.tasks.add(this.db, PRUNE_COUNTS, [{ id: NO_RECORD }]);
  }

  @OnTask(PRUNE_COUNTS)
  async prune(): Promise<void> {
    await this.db.delete(SignInCount, { endsAt: LessThan(this.clock.now()) });
  }

  /** A browser that has signed in before has an allowance of its own, which no stranger can spend. */
  private async allowancesFor(email: string, request: Request): Promise<Allowance[]> {
    const { browser, isNetworkKnown } = await this.places.of(email, request);
    if (browser) {
      return [
        allowance(10, 15 * MINUTE, 'browser', browser, email),
        allowance(50, HOUR, 'browsers', email),
      ];
    }
    const network = networkOf(request);
    return [
      allowance(40, 15 * MINUTE, 'network', network),
      allowance(10, 15 * MINUTE, 'pair', network, email),
      ...(isNetworkKnown ? [] : [allowance(50, HOUR, 'account', email)]),
    ];
  }

  private async charge(tx: EntityManager, { key, failures, period }: Allowance, request: Request) {
    const now = this.clock.now();
    const [count] = await tx.query<[SignInCount]>(
      `INSERT INTO sign_in_counts AS old VALUES ($1, 1, $3) ON CONFLICT (key) DO UPDATE SET
         failures = CASE WHEN old.ends_at > $2 THEN old.failures + 1 ELSE 1 END,
         ends_at = CASE WHEN old.ends_at > $2 THEN old.ends_at ELSE $3 END
       RETURNING failures, ends_at AS "endsAt"`,
      [key, now, this.clock.in(period)],
    );
    if (count.failures <= failures) return;
    const wait = count.endsAt.getTime() - now.getTime();
    request.res?.set('Retry-After', String(Math.ceil(wait / 1_000)));
    throw new HttpException(tooManyAttempts(Math.ceil(wait / MINUTE)), 429);
  }
}
