import { Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, LessThanOrEqual, MoreThan } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task, UNLESS_BUSY } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { Proposal } from './entities/proposal.entity.js';
import { ProposalNotices } from './proposal-notices.js';
import { numberOf, proposalSubject, reminderAddressOf } from './proposal-rules.js';
import { SendingService } from './sending.service.js';

const EXPIRE_PROPOSAL = defineTask({
  name: 'proposal.expire',
  label: 'Expiring proposals',
  describe: (id) => ({ text: `Expiring ${numberOf({ id })}`, about: { type: 'proposal', id } }),
});

const REMIND_OF_PROPOSAL = defineTask({
  name: 'proposal.remind',
  label: 'Sending reminders of proposals',
  describe: (id) => ({
    text: `Sending a reminder of ${numberOf({ id })}`,
    about: { type: 'proposal', id },
  }),
});

type Due = FindOptionsWhere<Proposal>;

const toExpire = (now: Date): Due => ({ status: 'sent', expiresAt: LessThanOrEqual(now) });

const toRemindOf = (now: Date): Due => ({
  status: 'sent',
  nextReminderAt: LessThanOrEqual(now),
  expiresAt: MoreThan(now),
});

const lockIfDue = (tx: EntityManager, id: number, due: Due) =>
  tx.findOne(Proposal, { where: { ...due, id }, lock: UNLESS_BUSY });

/** What happens to a sent proposal as time passes. */
@Injectable()
export class DeadlinesTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly notices: ProposalNotices,
    private readonly sending: SendingService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const now = this.clock.now();
    const find = (where: Due) => this.db.find(Proposal, { select: { id: true }, where });
    await this.tasks.add(this.db, EXPIRE_PROPOSAL, await find(toExpire(now)));
    await this.tasks.add(this.db, REMIND_OF_PROPOSAL, await find(toRemindOf(now)));
  }

  /** Writes expiries down, for the history's sake. Nothing waits on it: see `statusAt`. */
  @OnTask(EXPIRE_PROPOSAL)
  expire({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const now = this.clock.now();
      const proposal = await lockIfDue(tx, id, toExpire(now));
      if (!proposal) return;
      await saveChanges(tx, proposal, { status: 'expired' }, now);
      await this.notices.withdrawReminders(tx, proposal);
      await this.events.publish(tx, {
        type: 'proposal.expired',
        subject: proposalSubject(proposal),
        actor: SYSTEM,
      });
    });
  }

  /** After a long outage both reminders may be due, and only the later is sent. */
  @OnTask(REMIND_OF_PROPOSAL)
  remind({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const proposal = await lockIfDue(tx, id, toRemindOf(this.clock.now()));
      if (!proposal) return;
      await this.sending.planReminder(tx, proposal);
      const to = reminderAddressOf(proposal);
      if (to) await this.notices.mailReminder(tx, proposal, to, proposal.nextReminderAt === null);
    });
  }
}
