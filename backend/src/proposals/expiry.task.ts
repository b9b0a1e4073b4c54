import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import { SYSTEM } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { saveChanges } from '../common/editing.js';
import { Proposal } from './entities/proposal.entity.js';
import { proposalSubject } from './proposal-rules.js';

/** Writes expiries down, for the history's sake. Nothing waits on it: see `statusAt`. */
@Injectable()
export class ExpiryTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
  ) {}

  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  run(): Promise<void> {
    return this.db.transaction(async (tx) => {
      const now = this.clock.now();
      const overdue = await tx.find(Proposal, {
        where: { status: 'sent', expiresAt: LessThanOrEqual(now) },
        lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
        take: 500,
      });
      for (const proposal of overdue) {
        await saveChanges(tx, proposal, { status: 'expired' }, now);
        await this.activity.record(tx, proposalSubject(proposal), SYSTEM, {
          kind: 'status',
          status: 'expired',
          summary: 'The proposal expired unsigned',
        });
      }
    });
  }
}
