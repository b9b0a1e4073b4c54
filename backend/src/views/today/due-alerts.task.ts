import { Injectable, type Type } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { occasionOf } from '../../modules/alerts/alert-occasion.entity.js';
import { DueWork, UNLESS_BUSY } from '../../modules/alerts/due-work.js';
import { Client } from '../../modules/clients/client.entity.js';
import { clientSubject } from '../../modules/clients/clients.service.js';
import { Lead, leadSubject } from '../../modules/leads/lead.entity.js';
import { Clock } from '../../platform/clock.js';
import { REPLY_WITHIN } from './promises.js';

const EACH_RUN = 100;

/** Raises the alerts that the passing of time causes. It catches up after any time off. */
@Injectable()
export class DueAlertsTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly dueWork: DueWork,
    private readonly settings: SettingsService,
  ) {}

  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  async run(): Promise<void> {
    const now = this.clock.now();
    const business = await this.settings.get('business');
    const calendar = await BusinessCalendar.of(business);

    await this.raiseEach(
      Lead,
      'awaiting_reply_since',
      calendar.shift(now, -REPLY_WITHIN),
      (lead, occasion) => ({
        type: 'lead.reply_overdue',
        subject: leadSubject(lead),
        actor: SYSTEM,
        data: { lead, occasion },
      }),
    );
    await this.raiseEach(
      Lead,
      'follow_up_on',
      calendar.latestDayBegun(now),
      (record, occasion) => ({
        type: 'lead.follow_up_due',
        subject: leadSubject(record),
        actor: SYSTEM,
        data: { record, occasion },
      }),
    );
    await this.raiseEach(
      Client,
      'follow_up_on',
      calendar.latestDayBegun(now),
      (record, occasion) => ({
        type: 'client.follow_up_due',
        subject: clientSubject(record),
        actor: SYSTEM,
        data: { record, occasion },
      }),
    );
  }

  /** An occasion is one record with one value in `column`, so a new due time is alerted afresh. */
  private async raiseEach<T extends Lead | Client>(
    entity: Type<T>,
    column: string,
    dueBy: Date | string,
    eventFor: (record: T, occasion: string) => DomainEvent,
  ) {
    const occasion = occasionOf(this.db.dataSource.getMetadata(entity).tableName, column);
    const due = (db: EntityManager) =>
      db
        .createQueryBuilder(entity, 'row')
        .where(`row.${column} <= :dueBy`, { dueBy })
        .andWhere(`NOT EXISTS (SELECT FROM alert_occasions WHERE key = ${occasion})`);
    const rows = await due(this.db)
      .select('row.id', 'id')
      .orderBy(`row.${column}`)
      .addOrderBy('row.id')
      // More than are alerted on, so that rows which keep failing cannot crowd out the rest.
      .limit(EACH_RUN * 10)
      .getRawMany<{ id: number }>();
    const type = entity.name === Lead.name ? 'lead' : 'client';
    await this.dueWork.forEach(rows, {
      most: EACH_RUN,
      describe: ({ id }) => `Raising an alert that is due for ${type} ${id}`,
      about: ({ id }) => ({ type, id }),
      act: async (tx, { id }) => {
        const { entities, raw } = await due(tx)
          .addSelect(occasion, 'occasion')
          .andWhere({ id })
          .setLock(UNLESS_BUSY.mode)
          .setOnLocked(UNLESS_BUSY.onLocked)
          .getRawAndEntities<{ occasion: string }>();
        if (entities[0] && raw[0])
          await this.events.publish(tx, eventFor(entities[0], raw[0].occasion));
      },
    });
  }
}
