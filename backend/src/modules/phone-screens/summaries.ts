import { type EntityManager, In } from 'typeorm';
import { present } from '../../platform/http/dto.js';
import { Application } from '../applications/application.entity.js';
import { factsOf } from './entries.js';
import { ScreenSummaryDto } from './phone-screen.dto.js';
import { PhoneScreen } from './phone-screen.entity.js';

/** The screens of all of these candidates' applications, in words, latest first. */
export async function summariesOf(
  tx: EntityManager,
  candidateIds: number[],
): Promise<ScreenSummaryDto[]> {
  const applications = await tx.find(Application, {
    select: { id: true, isCurrent: true, stage: true, jobRoleId: true, jobRole: { title: true } },
    where: { candidateId: In(candidateIds) },
    relations: { jobRole: true },
  });
  const screens = await tx.find(PhoneScreen, {
    where: { applicationId: In(applications.map(({ id }) => id)) },
    order: { updatedAt: 'DESC' },
  });
  return screens.flatMap((screen) => {
    const application = applications.find(({ id }) => id === screen.applicationId);
    const facts = factsOf(screen.entries);
    if (!application || (facts.length === 0 && !screen.finishedAt)) return [];
    const roleTitle = application.jobRole.title;
    return present(ScreenSummaryDto, { ...application, ...screen, roleTitle, facts });
  });
}
