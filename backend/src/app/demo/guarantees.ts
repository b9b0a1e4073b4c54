import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { StagesService } from '../../modules/applications/pipeline/stages.service.js';
import { CandidatesService } from '../../modules/candidates/candidates.service.js';
import type { JobRole } from '../../modules/jobs/job-role.entity.js';
import { Placement } from '../../modules/placements/placement.entity.js';
import { AskingTask } from '../../modules/testimonials/asking.task.js';
import { OwnTestimonialService } from '../../modules/testimonials/own-testimonial.service.js';
import { ClientTestimonial } from '../../modules/testimonials/testimonial.entity.js';
import type { MovableClock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { DAY, HOUR } from '../../shared/dates.js';
import { emailOf, phoneOf } from './people.js';

/** What the first clients to be asked write back. */
const ANSWERS = [
  {
    quote:
      'Three interviews in the first week, and I never once played phone tag. Our new rep has already paid for the search.',
    mayPublish: true,
  },
  { quote: 'Good people, though I would have liked one more to choose from.', mayPublish: false },
];

/** People whom the client saw and did not hire, for a claim to bring back. */
export async function playRunnersUp(
  app: INestApplication,
  { id: jobRoleId, location }: JobRole,
  names: string[],
  staff: StaffActor,
) {
  const stages = app.get(StagesService);
  for (const [index, fullName] of names.entries()) {
    const person = { fullName, email: emailOf(fullName), phone: phoneOf(60 + index), location };
    const { id: candidateId } = await app.get(CandidatesService).create(person, staff);
    await inTransaction(app.get(EntityManager), async (tx) => {
      const joining = { candidateId, jobRoleId, source: 'pool', stage: 'screened' } as const;
      await stages.move(tx, await stages.add(tx, joining, staff), 'presented', staff);
    });
  }
}

export async function playTestimonials(app: INestApplication, clock: MovableClock) {
  const db = app.get(EntityManager);
  const placements = await db.find(Placement, { order: { guaranteeEndsOn: 'ASC' } });
  for (const [index, { guaranteeEndsOn }] of placements.entries()) {
    const askedAt = Date.parse(guaranteeEndsOn) + 5 * DAY;
    if (askedAt > Date.now() - DAY) return;
    clock.set(new Date(askedAt));
    await app.get(AskingTask).run();
    const [asked] = await db.find(ClientTestimonial, { order: { id: 'DESC' }, take: 1 });
    const answer = ANSWERS[index];
    if (!asked || asked.answeredAt || !answer) continue;
    clock.advance(5 * HOUR);
    const own = app.get(OwnTestimonialService);
    const { author, business } = await own.open(asked.token);
    await own.write(asked.token, { ...answer, author, business });
  }
}
