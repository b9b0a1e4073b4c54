import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Lull } from '../../../core/tasks/lull.js';
import { Scheduled, ScheduledTask } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { AlertOccasion } from '../../alerts/alert-occasion.entity.js';
import { PlacementReader } from '../../placements/placement-reader.js';
import { Placement, placementSubject } from '../../placements/placement.entity.js';
import type { DueCheckInDto } from './check-in.dto.js';
import { DueCheckIns } from './due-check-ins.js';

const ALERT = defineTask({ name: 'check_in.alert', label: 'Raising alerts about check-ins' });

/** With the last day, so that a start that moves is alerted afresh. */
const occasionOf = ({ placementId, round, guaranteeEndsOn }: DueCheckInDto) =>
  `check_in:${placementId}:${round}:${guaranteeEndsOn}`;

/** Tells the role's owner once for each round, at opening time. */
@Injectable()
export class CheckInAlertsTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly due: DueCheckIns,
    private readonly events: EventBus,
    private readonly lull: Lull,
    private readonly placements: PlacementReader,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  queueDue(): Promise<void> {
    return this.lull.orSearch(async (now) => {
      const ids = (await this.unalerted(this.db)).map(({ placementId }) => ({ id: placementId }));
      await this.tasks.add(this.db, ALERT, ids);
      if (ids.length > 0) return now;
      return (await BusinessCalendar.of(await this.settings.get('business'))).nextTurn(now);
    });
  }

  @OnTask(ALERT)
  alert({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      if (!(await tx.existsBy(Placement, { id }))) return;
      const placement = await this.placements.lock(tx, id);
      for (const due of await this.unalerted(tx, id))
        await this.events.publish(tx, {
          type: 'check_in.due',
          subject: placementSubject(placement),
          actor: SYSTEM,
          data: { due, occasion: occasionOf(due) },
        });
    });
  }

  private async unalerted(tx: EntityManager, placementId?: number) {
    const open = (await this.due.find(tx, placementId)).filter(({ isDone }) => !isDone);
    if (open.length === 0) return [];
    const calendar = await BusinessCalendar.of(await this.settings.get('business', tx));
    const begun = calendar.latestDayBegun(this.clock.now());
    const occasions = await tx.findBy(AlertOccasion, { key: In(open.map(occasionOf)) });
    const alerted = new Set(occasions.map(({ key }) => key));
    return open.filter((due) => due.dueOn <= begun && !alerted.has(occasionOf(due)));
  }
}
