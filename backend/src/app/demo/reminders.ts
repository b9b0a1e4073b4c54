import type { INestApplication } from '@nestjs/common';
import type { StaffActor } from '../../core/access/actor.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { ChasingTask } from '../../modules/chasing/reminders/chasing.task.js';
import type { ReminderStep } from '../../shared/reminders.js';

const steps: ReminderStep[] = [
  { when: 'overdue', days: null },
  { when: 'after', days: 7 },
  { when: 'after', days: 21 },
];

/** A longer schedule than the default, and whatever it has due. */
export async function playReminders(app: INestApplication, owner: StaffActor): Promise<void> {
  await app.get(SettingsService).update('reminders', { steps }, owner);
  await app.get(ChasingTask).run();
}
