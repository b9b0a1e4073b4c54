import { Injectable, type Type } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task, type TaskType, UNLESS_BUSY } from '../../core/tasks/task.js';
import { occasionOf } from '../../modules/alerts/alert-occasion.entity.js';
import { Client } from '../../modules/clients/client.entity.js';
import { clientSubject } from '../../modules/clients/clients.service.js';
import { Lead, leadSubject } from '../../modules/leads/lead.entity.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { REPLY_WITHIN } from './promises.js';

/** Of each kind, so that an import of old follow-ups does not send all its mail at once. */
const EACH_MINUTE = 100;

/** An occasion is one record with one value in `column`, so a new due time is alerted afresh. */
interface Deadline<T> {
  task: TaskType;
  entity: Type<T>;
  column: string;
  dueBy: (calendar: BusinessCalendar, now: Date) => Date | string;
  eventFor: (record: T, occasion: string) => DomainEvent;
}

const describeAs = (alert: string, type: 'lead' | 'client') => (id: number) => ({
  text: `Raising the ${alert} alert for ${type} ${id}`,
  about: { type, id },
});

const REPLY: Deadline<Lead> = {
  task: defineTask({
    name: 'lead.alert_unanswered',
    label: 'Raising alerts about unanswered leads',
    describe: describeAs('overdue reply', 'lead'),
  }),
  entity: Lead,
  column: 'awaiting_reply_since',
  dueBy: (calendar, now) => calendar.shift(now, -REPLY_WITHIN),
  eventFor: (lead, occasion) => ({
    type: 'lead.reply_overdue',
    subject: leadSubject(lead),
    actor: SYSTEM,
    data: { lead, occasion },
  }),
};

const LEAD_FOLLOW_UP: Deadline<Lead> = {
  task: defineTask({
    name: 'lead.alert_follow_up',
    label: 'Raising follow-up alerts for leads',
    describe: describeAs('follow-up', 'lead'),
  }),
  entity: Lead,
  column: 'follow_up_on',
  dueBy: (calendar, now) => calendar.latestDayBegun(now),
  eventFor: (record, occasion) => ({
    type: 'lead.follow_up_due',
    subject: leadSubject(record),
    actor: SYSTEM,
    data: { record, occasion },
  }),
};

const CLIENT_FOLLOW_UP: Deadline<Client> = {
  task: defineTask({
    name: 'client.alert_follow_up',
    label: 'Raising follow-up alerts for clients',
    describe: describeAs('follow-up', 'client'),
  }),
  entity: Client,
  column: 'follow_up_on',
  dueBy: (calendar, now) => calendar.latestDayBegun(now),
  eventFor: (record, occasion) => ({
    type: 'client.follow_up_due',
    subject: clientSubject(record),
    actor: SYSTEM,
    data: { record, occasion },
  }),
};

/** Raises the alerts that the passing of time causes. It catches up after any time off. */
@Injectable()
export class DueAlertsTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    await this.queueEach(REPLY);
    await this.queueEach(LEAD_FOLLOW_UP);
    await this.queueEach(CLIENT_FOLLOW_UP);
  }

  @OnTask(REPLY.task)
  alertUnanswered({ id }: Task): Promise<void> {
    return this.raise(REPLY, id);
  }

  @OnTask(LEAD_FOLLOW_UP.task)
  alertLeadFollowUp({ id }: Task): Promise<void> {
    return this.raise(LEAD_FOLLOW_UP, id);
  }

  @OnTask(CLIENT_FOLLOW_UP.task)
  alertClientFollowUp({ id }: Task): Promise<void> {
    return this.raise(CLIENT_FOLLOW_UP, id);
  }

  private async queueEach<T extends Lead | Client>(deadline: Deadline<T>) {
    const { query } = await this.due(this.db, deadline);
    const failing = await this.taskStatus.failing(deadline.task);
    const rows = await query
      .select('row.id', 'id')
      .orderBy(`row.${deadline.column}`)
      .addOrderBy('row.id')
      // Records that keep failing must not crowd out the rest.
      .limit(EACH_MINUTE + failing.length)
      .getRawMany<{ id: number }>();
    await this.tasks.add(this.db, deadline.task, rows);
  }

  private raise<T extends Lead | Client>(deadline: Deadline<T>, id: number) {
    return inTransaction(this.db, async (tx) => {
      const { query, occasion } = await this.due(tx, deadline);
      const { entities, raw } = await query
        .addSelect(occasion, 'occasion')
        .andWhere({ id })
        .setLock(UNLESS_BUSY.mode)
        .setOnLocked(UNLESS_BUSY.onLocked)
        .getRawAndEntities<{ occasion: string }>();
      if (entities[0] && raw[0])
        await this.events.publish(tx, deadline.eventFor(entities[0], raw[0].occasion));
    });
  }

  private async due<T extends Lead | Client>(
    db: EntityManager,
    { entity, column, dueBy }: Deadline<T>,
  ) {
    const calendar = await BusinessCalendar.of(await this.settings.get('business', db));
    const occasion = occasionOf(db.dataSource.getMetadata(entity).tableName, column);
    const query = db
      .createQueryBuilder(entity, 'row')
      .where(`row.${column} <= :dueBy`, { dueBy: dueBy(calendar, this.clock.now()) })
      .andWhere(`NOT EXISTS (SELECT FROM alert_occasions WHERE key = ${occasion})`);
    return { query, occasion };
  }
}
