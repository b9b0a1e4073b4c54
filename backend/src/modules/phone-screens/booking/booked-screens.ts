import { type EntityManager, In, IsNull, MoreThan, type ObjectLiteral } from 'typeorm';
import { ifAllowed, isOwnedBy, roleOwnerOf, type Whose } from '../../../core/staff/owners.js';
import { Page } from '../../../platform/listing/page.js';
import { Application } from '../../applications/application.entity.js';
import { withPair } from '../../jobs/pairing.js';
import type { BookedScreenDto } from './screen-booking.dto.js';
import { ScreenBooking, type TimedScreen } from './screen-booking.entity.js';

export interface BookedScreen {
  screen: TimedScreen;
  application: Application;
}

/** Those that start after a time, soonest first. The condition can name `row`, `application` and `role`. */
export async function bookedScreens(
  tx: EntityManager,
  after: Date,
  condition: string,
  parameters: ObjectLiteral = {},
): Promise<BookedScreen[]> {
  const screens = (await tx
    .createQueryBuilder(ScreenBooking, 'row')
    .innerJoin(Application, 'application', 'application.id = row.application_id')
    .innerJoin('application.jobRole', 'role')
    .where({ cancelledAt: IsNull(), startsAt: MoreThan(after) })
    .andWhere(`(${condition})`, parameters)
    .orderBy('row.startsAt')
    .getMany()) as TimedScreen[];
  if (screens.length === 0) return [];
  const applications = await withPair(tx, Application)
    .where({ id: In(screens.map(({ applicationId }) => applicationId)) })
    .getMany();
  return screens.flatMap((screen) => {
    const application = applications.find(({ id }) => id === screen.applicationId);
    return application ? { screen, application } : [];
  });
}

/** The first few in a stretch of time whose candidates are still to be screened. */
export async function screensToMake(
  tx: EntityManager,
  { startsSince, startsUntil }: Record<'startsSince' | 'startsUntil', string>,
  most: number,
  whose?: Whose,
): Promise<Page<BookedScreenDto>> {
  const host = ifAllowed('hiring.manage', `coalesce(row.host_id, ${roleOwnerOf('role.id')})`);
  const which = `row.starts_at <= :startsUntil AND application.stage IN ('new', 'to_call')
    AND ${isOwnedBy(host, whose)}`;
  const all = await bookedScreens(tx, new Date(startsSince), which, { startsUntil });
  const rows = all.slice(0, most).map(({ screen, application }) => ({
    applicationId: application.id,
    candidateId: application.candidateId,
    fullName: application.candidate.fullName,
    jobRoleId: application.jobRoleId,
    roleTitle: application.jobRole.title,
    startsAt: screen.startsAt,
    hostName: screen.hostName,
  }));
  return new Page(rows, all.length, 0);
}
