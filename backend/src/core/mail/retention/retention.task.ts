import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { DAY } from '../../../shared/dates.js';
import { MAIL_RETENTION } from '../../../shared/mail-retention.js';
import type { Actor } from '../../access/actor.js';
import { EventBus } from '../../events/event-bus.js';
import { Setting } from '../../settings/setting.entity.js';
import { SettingsService } from '../../settings/settings.service.js';
import { Scheduled, ScheduledTask } from '../../tasks/scheduled-task.js';
import { OnTask } from '../../tasks/task-handlers.js';
import { TaskQueue } from '../../tasks/task-queue.js';
import { defineTask, NO_RECORD } from '../../tasks/task.js';
import { HAS_REMOVABLE_BODY } from '../mail-message.entity.js';
import type { MailRetentionDto, UpdateMailRetentionDto } from './retention.dto.js';

const REMOVE_BODIES = defineTask({
  name: 'mail.remove_bodies',
  label: 'Removing the text of old sent mail',
});

const IN_A_BATCH = 500;
/** The rest wait a minute, so that a backlog holds up no other task. */
const BATCHES_A_RUN = 10;

const DUE = `FROM mail_messages WHERE ${HAS_REMOVABLE_BODY} AND sent_at <= $1`;

/** Removes the bodies of old sent mail, if the owner has chosen to. The rest of each row stays. */
@Injectable()
export class MailRetentionTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  /** The setting, and what each choice for it would remove now. */
  async outlook(): Promise<MailRetentionDto> {
    const { sentMailDays, updatedAt } = await this.settings.get('retention');
    const choices = [];
    for (const days of MAIL_RETENTION.keys())
      choices.push({ days, due: await this.countDue(this.db, days) });
    return { sentMailDays, choices, updatedAt };
  }

  choose(choice: UpdateMailRetentionDto, actor: Actor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const before = await this.lockDays(tx, 'pessimistic_write');
      const { sentMailDays: days } = await this.settings.update('retention', choice, actor, tx);
      if (days === null || days === before) return;
      const data = { days, due: await this.countDue(tx, days) };
      await this.events.publish(tx, { type: 'mail.retention_set', actor, data });
    });
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const { sentMailDays: days } = await this.settings.get('retention');
    if (days === null) return;
    const due = await this.db.query<unknown[]>(`SELECT ${DUE} ORDER BY sent_at LIMIT 1`, [
      this.clock.in(-days * DAY),
    ]);
    if (due.length > 0)
      await this.tasks.add(this.db, REMOVE_BODIES, [{ id: NO_RECORD, priority: 'low' }]);
  }

  @OnTask(REMOVE_BODIES)
  async removeDue(): Promise<void> {
    for (let batch = 0; batch < BATCHES_A_RUN; batch++)
      if ((await inTransaction(this.db, (tx) => this.removeBatch(tx))) < IN_A_BATCH) return;
  }

  private async removeBatch(tx: EntityManager) {
    // Once a change of the setting is saved, nothing more goes by the old one.
    const days = await this.lockDays(tx, 'pessimistic_read');
    if (days === null) return 0;
    const [, removed] = await tx.query<[unknown, number]>(
      `UPDATE mail_messages SET html = '', text = '', invitation = NULL, body_removed_at = $2
       WHERE id = ANY(ARRAY(SELECT id ${DUE} ORDER BY sent_at LIMIT ${IN_A_BATCH} FOR NO KEY UPDATE SKIP LOCKED))`,
      [this.clock.in(-days * DAY), this.clock.now()],
    );
    return removed;
  }

  private async lockDays(tx: EntityManager, mode: 'pessimistic_read' | 'pessimistic_write') {
    await tx.findOneOrFail(Setting, { where: { name: 'retention' }, lock: { mode } });
    return (await this.settings.get('retention', tx)).sentMailDays;
  }

  private async countDue(db: EntityManager, days: number) {
    const [{ count }] = await db.query<[{ count: number }]>(`SELECT count(*)::integer ${DUE}`, [
      this.clock.in(-days * DAY),
    ]);
    return count;
  }
}
