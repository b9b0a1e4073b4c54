import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, LessThanOrEqual, MoreThan } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import { SYSTEM } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { saveChanges } from '../common/editing.js';
import { inTransaction } from '../database/transaction.js';
import { Proposal } from './entities/proposal.entity.js';
import { ProposalNotices } from './proposal-notices.js';
import { proposalSubject } from './proposal-rules.js';
import { SendingService } from './sending.service.js';

/** One that staff are editing, or that another process has, is left for the next run. */
const BATCH = { lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' }, take: 200 } as const;

/** What happens to a sent proposal as time passes. */
@Injectable()
export class DeadlinesTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly notices: ProposalNotices,
    private readonly sending: SendingService,
  ) {}

  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  async run(): Promise<void> {
    await inTransaction(this.db, (tx) => this.expire(tx, this.clock.now()));
    await inTransaction(this.db, (tx) => this.remind(tx, this.clock.now()));
  }

  /** Writes expiries down, for the history's sake. Nothing waits on it: see `statusAt`. */
  private async expire(tx: EntityManager, now: Date) {
    const where = { status: 'sent', expiresAt: LessThanOrEqual(now) } as const;
    for (const proposal of await tx.find(Proposal, { where, ...BATCH })) {
      await saveChanges(tx, proposal, { status: 'expired' }, now);
      await this.notices.withdrawReminders(tx, proposal);
      await this.activity.record(tx, proposalSubject(proposal), SYSTEM, {
        kind: 'status',
        status: 'expired',
        summary: 'The proposal expired unsigned',
      });
    }
  }

  /** After a long outage both reminders may be due, and only the later is sent. */
  private async remind(tx: EntityManager, now: Date) {
    const where = {
      status: 'sent',
      nextReminderAt: LessThanOrEqual(now),
      expiresAt: MoreThan(now),
    } as const;
    for (const proposal of await tx.find(Proposal, { where, ...BATCH })) {
      await this.sending.planReminder(tx, proposal);
      const { sentTo, nextReminderAt } = proposal;
      if (sentTo) await this.notices.mailReminder(tx, proposal, sentTo, nextReminderAt === null);
    }
  }
}
