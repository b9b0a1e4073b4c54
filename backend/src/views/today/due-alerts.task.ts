import { Injectable } from '@nestjs/common';
import { EntityManager, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Lull } from '../../core/tasks/lull.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task, type TaskType, UNLESS_BUSY } from '../../core/tasks/task.js';
import { occasionOf } from '../../modules/alerts/alert-occasion.entity.js';
import { dueOrderOf, FollowUp, recordOf } from '../../modules/follow-ups/follow-up.entity.js';
import { SUBJECT_ENTITIES } from '../../modules/follow-ups/subjects.js';
import { Lead, leadSubject } from '../../modules/leads/lead.entity.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { wallTime } from '../../shared/wall-time.js';
import { REPLY_WITHIN } from './promises.js';

/** Of each kind, so that a backlog does not send all its mail at once. */
const EACH_MINUTE = 100;

/** One lead with one start of its wait, so that a later enquiry is alerted afresh. */
const WAIT = occasionOf('leads', 'awaiting_reply_since');

const REPLY = defineTask({
  name: 'lead.alert_unanswered',
  label: 'Raising alerts about unanswered leads',
  describe: (id) => ({
    text: `Raising the overdue reply alert for lead ${id}`,
    about: { type: 'lead', id },
  }),
});

const FOLLOW_UP = defineTask({
  name: 'follow_up.alert',
  label: 'Raising follow-up alerts',
  async describe(id, db) {
    const followUp = await db.findOneBy(FollowUp, { id });
    return {
      text: `Raising the alert for follow-up ${id}`,
      about: followUp ? recordOf(followUp) : undefined,
    };
  },
});

const unlessBusy = <T extends ObjectLiteral>(rows: SelectQueryBuilder<T>, id: number) =>
  rows.andWhere({ id }).setLock(UNLESS_BUSY.mode).setOnLocked(UNLESS_BUSY.onLocked);

/** Raises the alerts that the passing of time causes. It catches up after any time off. */
@Injectable()
export class DueAlertsTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly lull: Lull,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    await this.lull.orSearch(async (now) => {
      const overdue = await this.unanswered(this.db);
      const found = await this.queueEach(REPLY, overdue, 'row.awaiting_reply_since');
      return found > 0 ? now : this.nextOverdue(now);
    });
    await this.queueEach(FOLLOW_UP, await this.dueFollowUps(this.db), 'row.due_on');
  }

  @OnTask(REPLY)
  alertUnanswered({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const { entities, raw } = await unlessBusy(await this.unanswered(tx), id)
        .addSelect(WAIT, 'occasion')
        .getRawAndEntities<{ occasion: string }>();
      const [lead, occasion] = [entities[0], raw[0]?.occasion];
      if (!lead || !occasion) return;
      await this.events.publish(tx, {
        type: 'lead.reply_overdue',
        subject: leadSubject(lead),
        actor: SYSTEM,
        data: { lead, occasion },
      });
    });
  }

  @OnTask(FOLLOW_UP)
  alertFollowUp({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const found = await tx.findOneBy(FollowUp, { id });
      if (!found) return;
      // Its record comes first in the order of locks.
      const subject = recordOf(found);
      const record = tx.createQueryBuilder(SUBJECT_ENTITIES[subject.type], 'row').select('row.id');
      if (!(await unlessBusy(record, subject.id).getRawOne())) return;
      const followUp = await unlessBusy(await this.dueFollowUps(tx), id).getOne();
      if (!followUp) return;
      await this.events.publish(tx, {
        type: 'follow_up.due',
        subject,
        actor: SYSTEM,
        data: { followUp },
      });
    });
  }

  private async queueEach<T extends ObjectLiteral>(
    task: TaskType,
    due: SelectQueryBuilder<T>,
    order: string,
  ) {
    const failing = await this.taskStatus.failing(task);
    const rows = await due
      .select('row.id', 'id')
      .orderBy(order)
      .addOrderBy('row.id')
      // Records that keep failing must not crowd out the rest.
      .limit(EACH_MINUTE + failing.length)
      .getRawMany<{ id: number }>();
    await this.tasks.add(this.db, task, rows);
    return rows.length;
  }

  private async nextOverdue(now: Date) {
    const calendar = await BusinessCalendar.of(await this.settings.get('business'));
    const [{ since }] = await this.db.query<[{ since: Date | null }]>(
      'SELECT min(awaiting_reply_since) AS since FROM leads WHERE awaiting_reply_since > $1',
      [calendar.shift(now, -REPLY_WITHIN)],
    );
    return since && calendar.shift(since, REPLY_WITHIN);
  }

  private async unanswered(db: EntityManager) {
    const calendar = await BusinessCalendar.of(await this.settings.get('business', db));
    const since = calendar.shift(this.clock.now(), -REPLY_WITHIN);
    return db
      .createQueryBuilder(Lead, 'row')
      .where('row.awaiting_reply_since <= :since AND row.set_aside_at IS NULL', { since })
      .andWhere(`NOT EXISTS (SELECT FROM alert_occasions WHERE key = ${WAIT})`);
  }

  private async dueFollowUps(db: EntityManager) {
    const now = this.clock.now();
    const business = await this.settings.get('business', db);
    const wall = wallTime(now, business.timeZone);
    const begun = (await BusinessCalendar.of(business)).latestDayBegun(now);
    return db
      .createQueryBuilder(FollowUp, 'row')
      .where('row.done_at IS NULL AND NOT row.is_alerted AND row.due_on <= :today')
      .andWhere(
        `CASE WHEN row.due_time IS NULL THEN row.due_on <= :begun ELSE ${dueOrderOf('row')} <= :wall END`,
      )
      .setParameters({ today: wall.slice(0, 10), begun, wall });
  }
}
