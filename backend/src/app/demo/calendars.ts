import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { Application } from '../../modules/applications/application.entity.js';
import { ownLinkOf } from '../../modules/applications/own-link.js';
import { HoursService } from '../../modules/calendars/hours.service.js';
import { ScreenInvitations } from '../../modules/phone-screens/booking/screen-invitations.service.js';
import { WEEKDAYS } from '../../shared/weekly-hours.js';
import { OwnApplicationService } from '../../views/applicant/own-application.service.js';

/** One colleague works four short days. Two applicants are invited to book, and one has. */
export async function playCalendars(
  app: INestApplication,
  jobRoleId: number,
  [owner, colleague]: [StaffActor, StaffActor],
): Promise<void> {
  const hours = WEEKDAYS.slice(0, 4).map((day) => ({ day, from: '08:00', until: '15:00' }));
  await app.get(HoursService).set({ hours }, colleague);

  const db = app.get(EntityManager);
  const idOf = async (fullName: string) =>
    (await db.findOneByOrFail(Application, { jobRoleId, fullName })).id;
  const [booker, other] = [await idOf('Josephine Adeyemi'), await idOf('Arjun Malhotra')];
  await app.get(ScreenInvitations).invite([booker, other], owner);

  const page = app.get(OwnApplicationService);
  const token = (await ownLinkOf(db, '', booker)).split('/').at(-1) ?? '';
  const slot = (await page.read(token)).phoneScreen?.slots[8];
  if (slot) await page.bookScreen(token, { startsAt: slot.toISOString() });
}
