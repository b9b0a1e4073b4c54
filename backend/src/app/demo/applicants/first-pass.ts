/** What the role's owner has done so far, which leaves most of the applicants to review. */
import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { AnswersService } from '../../../modules/answers/answers.service.js';
import { Application } from '../../../modules/applications/application.entity.js';
import { ApplicationsService } from '../../../modules/applications/applications.service.js';
import { PhoneScreensService } from '../../../modules/phone-screens/phone-screens.service.js';
import { ScriptsService } from '../../../modules/phone-screens/scripts.service.js';
import type { MovableClock } from '../../../platform/clock.js';
import { HOUR, MINUTE } from '../../../shared/dates.js';
import { ratingField } from '../../../shared/phone-screens.js';

const SCREEN = {
  results: 'Closed 33% of booked visits last year, against a team average of 24%.',
  currentPay: '72k plus commission',
  expectedPay: '80k plus super',
  notice: '2 weeks',
  availability: 'Any weekday after 3 pm',
  notes: 'Clear and unhurried. Leaving because her leads have dried up.',
  recommendation: 'strong_yes',
};

export async function playFirstPass(
  app: INestApplication,
  clock: MovableClock,
  jobRoleId: number,
  owner: StaffActor,
): Promise<void> {
  const idOf = async (fullName: string) =>
    (await app.get(EntityManager).findOneByOrFail(Application, { jobRoleId, fullName })).id;
  const screens = app.get(PhoneScreensService);

  clock.set(new Date(Date.now() - 2 * HOUR));
  for (const name of ['Hannah Delacroix', 'Arjun Malhotra', 'Josephine Adeyemi'])
    await app.get(ApplicationsService).update(await idOf(name), { stage: 'to_call' }, owner);
  const ids = [await idOf('Tiana Fonoti'), await idOf('Travis Holloway')];
  await app.get(AnswersService).turnDown({ ids, reason: 'Too far away' }, owner);

  clock.advance(20 * MINUTE);
  await screens.logNoAnswer(await idOf('Arjun Malhotra'), owner);

  clock.advance(25 * MINUTE);
  const screened = await idOf('Hannah Delacroix');
  const { criteria } = await app.get(ScriptsService).get(jobRoleId);
  const ratings = criteria.map((one, at) => [ratingField(one), at === 1 ? '4' : '5'] as const);
  for (const [field, value] of [...Object.entries(SCREEN), ...ratings])
    await screens.save(screened, { field, value }, owner);
  await screens.finish(screened, { isScreened: true }, owner);
}
