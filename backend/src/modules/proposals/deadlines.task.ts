import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, type FindOptionsWhere, LessThanOrEqual, MoreThan } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { DueWork, UNLESS_BUSY } from '../alerts/due-work.js';
import { Proposal } from './entities/proposal.entity.js';
import { ProposalNotices } from './proposal-notices.js';
import { numberOf, proposalSubject, reminderAddressOf } from './proposal-rules.js';
import { SendingService } from './sending.service.js';

/** What happens to a sent proposal as time passes. */
@Injectable()
export class DeadlinesTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly dueWork: DueWork,
    private readonly notices: ProposalNotices,
    private readonly sending: SendingService,
  ) {}

  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  async run(): Promise<void> {
    const now = this.clock.now();
    await this.forEachSent('Expiring', { expiresAt: LessThanOrEqual(now) }, (tx, proposal) =>
      this.expire(tx, proposal, now),
    );
    await this.forEachSent(
      'Sending a reminder of',
      { nextReminderAt: LessThanOrEqual(now), expiresAt: MoreThan(now) },
      (tx, proposal) => this.remind(tx, proposal),
    );
  }

  private async forEachSent(
    doing: string,
    due: FindOptionsWhere<Proposal>,
    act: (tx: EntityManager, proposal: Proposal) => Promise<void>,
  ) {
    const where = { ...due, status: 'sent' } as const;
    await this.dueWork.forEach(await this.db.find(Proposal, { select: { id: true }, where }), {
      describe: (proposal) => `${doing} ${numberOf(proposal)}`,
      about: ({ id }) => ({ type: 'proposal', id }),
      act: async (tx, { id }) => {
        const proposal = await tx.findOne(Proposal, { where: { ...where, id }, lock: UNLESS_BUSY });
        if (proposal) await act(tx, proposal);
      },
    });
  }

  /** Writes expiries down, for the history's sake. Nothing waits on it: see `statusAt`. */
  private async expire(tx: EntityManager, proposal: Proposal, now: Date) {
    await saveChanges(tx, proposal, { status: 'expired' }, now);
    await this.notices.withdrawReminders(tx, proposal);
    await this.events.publish(tx, {
      type: 'proposal.expired',
      subject: proposalSubject(proposal),
      actor: SYSTEM,
    });
  }

  /** After a long outage both reminders may be due, and only the later is sent. */
  private async remind(tx: EntityManager, proposal: Proposal) {
    await this.sending.planReminder(tx, proposal);
    const to = reminderAddressOf(proposal);
    if (to) await this.notices.mailReminder(tx, proposal, to, proposal.nextReminderAt === null);
  }
}
