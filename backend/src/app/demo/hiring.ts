import type { INestApplication } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { DEFAULT_BUSINESS } from '../../core/settings/business.defaults.js';
import { ApplyingService } from '../../modules/applications/applying.service.js';
import { Candidate } from '../../modules/candidates/candidate.entity.js';
import { asResume } from '../../modules/candidates/resumes/resume-kind.js';
import { ResumesService } from '../../modules/candidates/resumes/resumes.service.js';
import { ContactsService } from '../../modules/clients/contacts/contacts.service.js';
import { AdvertsService } from '../../modules/jobs/adverts.service.js';
import { JobRole } from '../../modules/jobs/job-role.entity.js';
import { JobsService } from '../../modules/jobs/jobs.service.js';
import { PresentationsService } from '../../modules/presentations/presentations.service.js';
import { InterviewsService } from '../../modules/shortlists/interviews/interviews.service.js';
import { MatchesService } from '../../modules/shortlists/matches.service.js';
import { SharingService } from '../../modules/shortlists/sharing.service.js';
import type { MovableClock } from '../../platform/clock.js';
import { addDays, calendarDate, HOUR } from '../../shared/dates.js';
import { instantAt } from '../../shared/wall-time.js';
import { PortalActionsService } from '../../views/portal/portal-actions.service.js';
import { PortalInterviewsService } from '../../views/portal/portal-interviews.service.js';
import { emailOf, phoneOf, PITCHES, type Search } from './people.js';
import { storeAndRead } from './reading.js';

const { timeZone } = DEFAULT_BUSINESS;

/** A time on the first weekday that is at least so many days after another. */
export function weekdayAt(from: Date, days: number, time: string): string {
  const date = addDays(calendarDate(from, timeZone), days);
  const isWeekend = new Date(date).getUTCDay() % 6 === 0;
  return isWeekend
    ? weekdayAt(from, days + 1, time)
    : instantAt(`${date}T${time}`, timeZone).toISOString();
}

const resumeOf = (fullName: string, ...lines: (string | null)[]) => ({
  name: `${fullName}.txt`,
  bytes: Buffer.from([fullName, ...lines].join('\n\n')),
});

/** Takes a signed role from its advert to its interviews. */
export async function playSearch(
  app: INestApplication,
  clock: MovableClock,
  search: Search,
  staff: StaffActor,
) {
  const db = app.get(EntityManager);
  const {
    id: jobRoleId,
    clientCompanyId,
    progress,
  } = await db.findOneByOrFail(JobRole, { title: search.title });
  clock.set(new Date(Date.parse(progress.signedAt ?? '') + 2 * HOUR));
  const { skills, years: minYearsExperience, advert } = search;
  await app
    .get(JobsService)
    .update(jobRoleId, { skills, minYearsExperience, roleType: 'Full-time' }, staff);
  const { slug } = await app.get(AdvertsService).publish(jobRoleId, { advert }, staff);

  const people = await db.find(Candidate, {
    where: { fullName: In(search.shortlist) },
    order: { id: 'ASC' },
  });
  const matchIds = [];
  for (const { id: candidateId, fullName, email, experience, skills: has } of people) {
    const file = asResume(resumeOf(fullName, email, experience, has.join(', ')));
    await storeAndRead(app, file, () => app.get(ResumesService).replace(candidateId, file, staff));
    matchIds.push((await app.get(MatchesService).create({ candidateId, jobRoleId }, staff)).id);
    const presentations = app.get(PresentationsService);
    const { available } = await presentations.read({ candidateId, jobRoleId });
    const shown = { ...available, notice: '2 weeks', includesResume: true, includesScore: true };
    const pitch = PITCHES[fullName] ?? experience ?? '';
    await presentations.save(
      { candidateId, jobRoleId },
      { ...shown, pitch, consent: 'phone' },
      staff,
    );
  }
  await app.get(SharingService).share(jobRoleId, {}, staff);

  const [[contact], [matchId = 0, secondId]] = [
    await app.get(ContactsService).find({ clientCompanyId }),
    matchIds,
  ];
  if (!contact) return;
  clock.advance(3 * HOUR);
  const portal = app.get(PortalInterviewsService);
  const startsAt = weekdayAt(clock.now(), 1, '10:00');
  await portal.propose(contact, matchId, { times: [startsAt], place: 'At our office' });
  await app.get(InterviewsService).arrange({ matchId, startsAt }, staff);

  for (const [
    index,
    [fullName, location, yearsExperience, experience],
  ] of search.applicants.entries()) {
    clock.set(new Date(Date.now() - (26 - index * 9) * HOUR));
    const answers = {
      fullName,
      location,
      yearsExperience,
      experience,
      email: emailOf(fullName),
      phone: phoneOf(45 + index + jobRoleId * 3),
    };
    const file = resumeOf(fullName, answers.email, experience);
    await storeAndRead(app, file, () => app.get(ApplyingService).apply(slug ?? '', answers, file));
  }
  if (!secondId || !search.note) return;
  await app.get(PortalActionsService).addNote(contact, secondId, search.note);
  const times = [weekdayAt(new Date(), 1, '09:30'), weekdayAt(new Date(), 4, '14:00')];
  await portal.propose(contact, secondId, { times, minutes: 45, place: 'At our office' });
}
