import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_BUSINESS } from '../../core/settings/business.defaults.js';
import { BriefsService } from '../../modules/briefs/briefs.service.js';
import {
  type Contact,
  contactActor,
  ContactsService,
} from '../../modules/clients/contacts/contacts.service.js';
import { JobRole } from '../../modules/jobs/job-role.entity.js';
import type { InterviewPlanInputDto } from '../../modules/shortlists/booking/interview-plan.dto.js';
import type { MovableClock } from '../../platform/clock.js';
import { HOUR } from '../../shared/dates.js';
import { weekdayAt } from './hiring.js';

const { timeZone } = DEFAULT_BUSINESS;

/** The contact's mornings and early afternoons, on some of the weekdays to come. */
function planFor({ fullName, email }: Contact, from: Date, place: string): InterviewPlanInputDto {
  const openHours = [1, 4, 5, 6].flatMap((days) =>
    ['09:00', '10:00', '11:00', '14:00'].map((time) => weekdayAt(from, days, time)),
  );
  return {
    interviewerName: fullName,
    interviewerEmail: email,
    place,
    minutes: 45,
    timeZone,
    openHours,
    booksAtOnce: false,
  };
}

async function roleAndContact(app: INestApplication, title: string) {
  const role = await app.get(EntityManager).findOneByOrFail(JobRole, { title });
  const [contact] = await app.get(ContactsService).find({ clientCompanyId: role.clientCompanyId });
  return { role, contact: contact as Contact };
}

/** A client who has just signed confirms the brief, and one further on says yes to a candidate. */
export async function playBriefs(app: INestApplication, clock: MovableClock): Promise<void> {
  const briefs = app.get(BriefsService);
  clock.set(new Date(Date.now() - HOUR));
  const fresh = await roleAndContact(app, 'Showroom Consultant');
  const brief = {
    location: 'Bendigo, VIC',
    salaryMin: 65_000,
    salaryMax: 75_000,
    places: 1,
    mustHaves: ['2+ years in retail sales', 'Driver’s licence', 'Can work Saturdays'],
  };
  const interviews = planFor(fresh.contact, clock.now(), '48 Example Street, Bendigo');
  await briefs.save(
    fresh.role.id,
    { role: brief, interviews },
    { editor: 'link', actor: contactActor(fresh.contact) },
  );

  const { role, contact } = await roleAndContact(app, 'Solar Consultant');
  const plan = planFor(contact, clock.now(), '12 Example Road, Geelong');
  await briefs.save(
    role.id,
    { interviews: plan },
    { editor: 'portal', actor: contactActor(contact) },
  );
}
