import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { ApplyingService } from '../../../modules/applications/applying.service.js';
import { AdvertsService } from '../../../modules/jobs/adverts.service.js';
import { JobRole } from '../../../modules/jobs/job-role.entity.js';
import { JobsService } from '../../../modules/jobs/jobs.service.js';
import type { QuestionInputDto } from '../../../modules/jobs/question.dto.js';
import { QuestionsService } from '../../../modules/jobs/questions.service.js';
import type { MovableClock } from '../../../platform/clock.js';
import { addDays, DAY, MINUTE } from '../../../shared/dates.js';
import { LIBRARY, type Topic } from '../../../shared/questions.js';
import { storeAndRead } from '../reading.js';
import { type Applicant, APPLICANTS, contactOf, LACKS } from './applicants.js';
import { TRADES } from './careers.js';
import { Dice, resumeContentOf } from './resume-content.js';
import { resumePdf } from './resume-pdf.js';

const BUSY_ROLE = 'Solar Consultant';

const ADVERT = {
  advertHtml: `<p>An established installer has more homeowners asking for quotes than its three consultants can visit.</p>
<p><strong>The work</strong></p>
<ul><li>Run two or three booked visits a day. There is no door knocking.</li><li>Design each system, and see the sale through to installation.</li></ul>
<p><strong>What you get</strong></p>
<ul><li>A base salary, and commission on every install</li><li>A ute and a fuel card after the first month</li></ul>`,
  commission: 'Uncapped commission',
  onTargetEarnings: 135_000,
};

const fromLibrary = (topic: Topic, accepted: string[] = []): QuestionInputDto => {
  const { kind, text } = LIBRARY[topic];
  return { topic, kind, text, accepted };
};

const QUESTIONS = [
  fromLibrary('right_to_work', ['Yes']),
  fromLibrary('licence', ['Yes']),
  fromLibrary('notice'),
  fromLibrary('pay'),
];

function answerTo(topic: Topic | null, [fullName, , , years]: Applicant, dice: Dice): string {
  if (topic === 'notice') return dice.one(['0', '1', '2', '2', '4', '4']);
  if (topic === 'pay')
    return String(55_000 + Math.min(years, 10) * 2_500 + dice.between(0, 3) * 5_000);
  return LACKS[fullName] === topic ? 'No' : 'Yes';
}

/** The first few came a fortnight ago, and the rest in the last five days. */
const EARLY = 12;
const ageOf = (index: number) =>
  index < EARLY ? (16 - index * 0.2) * DAY : (APPLICANTS.length - index) * 0.1 * DAY;

/** Returns the id of their role. */
export async function playApplicants(
  app: INestApplication,
  clock: MovableClock,
  owner: StaffActor,
): Promise<number> {
  const { id, slug } = await app.get(EntityManager).findOneByOrFail(JobRole, { title: BUSY_ROLE });
  clock.set(new Date(Date.now() - 17 * DAY));
  await app.get(JobsService).update(id, { assignedTo: owner.id }, owner);
  const closesOn = addDays(new Date().toISOString().slice(0, 10), 21);
  await app.get(AdvertsService).publish(id, { ...ADVERT, closesOn }, owner);
  const { questions } = await app
    .get(QuestionsService)
    .replace(id, { questions: QUESTIONS }, owner);

  for (const [index, applicant] of APPLICANTS.entries()) {
    const [fullName, location, trade, yearsExperience, source] = applicant;
    const dice = new Dice(`${fullName} applies`);
    const contact = contactOf(applicant, index);
    const content = resumeContentOf(applicant, contact, LACKS[fullName] !== 'licence');
    const stems = [`${fullName} Resume`, `${fullName.replace(' ', '_')}_CV`, 'Resume'];
    const file = { name: `${dice.one(stems)}.pdf`, bytes: await resumePdf(content, index) };
    const form = {
      ...contact,
      fullName,
      location,
      yearsExperience,
      experience: index % 3 === 2 ? null : dice.one(TRADES[trade].pitches),
      answers: questions.map(({ id: questionId, topic }) => ({
        questionId,
        answer: answerTo(topic, applicant, dice),
      })),
      utm_source: source,
    };
    clock.set(new Date(Date.now() - ageOf(index) + dice.between(0, 90) * MINUTE));
    await storeAndRead(app, file, () => app.get(ApplyingService).apply(slug ?? '', form, file));
  }
  return id;
}
