import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ApplyingService } from '../../../modules/applications/applying.service.js';
import { JobRole } from '../../../modules/jobs/job-role.entity.js';
import type { MovableClock } from '../../../platform/clock.js';
import { DAY, MINUTE } from '../../../shared/dates.js';
import { storeAndRead } from '../reading.js';
import { APPLICANTS, contactOf } from './applicants.js';
import { TRADES } from './careers.js';
import { Dice, resumeContentOf } from './resume-content.js';
import { resumePdf } from './resume-pdf.js';

const BUSY_ROLE = 'Solar Consultant';

/** The first few came a fortnight ago, and the rest since the advert went on the job boards. */
const EARLY = 12;
const ageOf = (index: number) =>
  index < EARLY ? (16 - index * 0.2) * DAY : (APPLICANTS.length - index) * 0.1 * DAY;

export async function playApplicants(app: INestApplication, clock: MovableClock): Promise<void> {
  const { slug } = await app.get(EntityManager).findOneByOrFail(JobRole, { title: BUSY_ROLE });
  for (const [index, applicant] of APPLICANTS.entries()) {
    const [fullName, location, trade, yearsExperience] = applicant;
    const dice = new Dice(`${fullName} applies`);
    const contact = contactOf(applicant, index);
    const file = {
      name: dice.one([
        `${fullName} Resume.pdf`,
        `${fullName.replace(' ', '_')}_CV.pdf`,
        'Resume.pdf',
      ]),
      bytes: await resumePdf(resumeContentOf(applicant, contact, true), index),
    };
    const experience = index % 3 === 2 ? null : dice.one(TRADES[trade].pitches);
    const form = { fullName, location, yearsExperience, experience, ...contact };
    clock.set(new Date(Date.now() - ageOf(index) + dice.between(0, 90) * MINUTE));
    await storeAndRead(app, file, () => app.get(ApplyingService).apply(slug ?? '', form, file));
  }
}
