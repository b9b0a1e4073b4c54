import type { INestApplication } from '@nestjs/common';
import { EntityManager, LessThan } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { DEFAULT_BUSINESS } from '../../core/settings/business.defaults.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { actorFor } from '../../core/staff/staff.entity.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Alert } from '../../modules/alerts/alert.entity.js';
import { AlertsService } from '../../modules/alerts/alerts.service.js';
import { hashPassword } from '../../modules/auth/passwords/hashing.js';
import { BookingsService } from '../../modules/bookings/bookings.service.js';
import { CandidatesService } from '../../modules/candidates/candidates.service.js';
import { ClientsService } from '../../modules/clients/clients.service.js';
import { InvoicingTask } from '../../modules/invoices/invoicing.task.js';
import { JobsService } from '../../modules/jobs/jobs.service.js';
import { ConversionService } from '../../modules/leads/conversion.service.js';
import { EnquiriesService } from '../../modules/leads/enquiries.service.js';
import { Lead } from '../../modules/leads/lead.entity.js';
import { LeadsService } from '../../modules/leads/leads.service.js';
import { RemindersService } from '../../modules/leads/marketing/reminders.service.js';
import { DeadlinesTask } from '../../modules/proposals/deadlines.task.js';
import { ProposalReader } from '../../modules/proposals/proposal-reader.js';
import { ProposalsService } from '../../modules/proposals/proposals.service.js';
import { RepliesService } from '../../modules/proposals/replies.service.js';
import { SealKeeper } from '../../modules/proposals/sealing/seal-keeper.js';
import { SealingService } from '../../modules/proposals/sealing/sealing.service.js';
import { SendingService } from '../../modules/proposals/sending.service.js';
import { SigningService } from '../../modules/proposals/signing.service.js';
import { TrackingService } from '../../modules/proposals/tracking/tracking.service.js';
import type { MovableClock } from '../../platform/clock.js';
import { addDays, calendarDate, DAY, HOUR } from '../../shared/dates.js';
import { toCents } from '../../shared/money.js';
import { can } from '../../shared/permissions.js';
import { DueAlertsTask } from '../../views/today/due-alerts.task.js';
import { playFirstPass } from './applicants/first-pass.js';
import { playApplicants } from './applicants/play.js';
import { playCalendars } from './calendars.js';
import { playBriefs } from './briefs.js';
import { playChecks } from './checks.js';
import { playConversations } from './conversations.js';
import { playDeleted } from './deleted.js';
import { playFollowUps } from './follow-ups.js';
import { playMentions } from './mentions.js';
import { playTestimonials } from './guarantees.js';
import { playSearch, weekdayAt } from './hiring.js';
import { playLists } from './lists.js';
import { playReminders } from './reminders.js';
import { playOneOff } from './one-offs.js';
import { playOtherTools } from './other-tools.js';
import {
  CANDIDATES,
  type Deal,
  emailOf,
  HIRES,
  phoneOf,
  SEARCHES,
  STORIES,
  type Story,
  TEAM,
} from './people.js';
import { playHire } from './placements.js';
import { playSequences } from './sequences.js';
import { clickFor, playSpend } from './spend.js';
import { playTeam } from './team.js';

const VISIT = { ipAddress: '203.0.113.7', userAgent: 'Mozilla/5.0 (iPhone) Safari/605.1.15' };
const REPLY_HOURS = [0.4, 1.5, 0.7, 2.5, 6];
const PIPELINE = ['contacted', 'booked', 'call_done'] as const;

/** Plays each story through the real services with the clock set back, so its history is real. */
export async function seedDemo(app: INestApplication, clock: MovableClock, password: string) {
  const today = Date.now();
  const goBack = (milliseconds: number) => {
    clock.set(new Date(today - milliseconds));
  };

  goBack(150 * DAY);
  await app.get(SealKeeper).load();
  const passwordHash = await hashPassword(password);
  const team = [];
  for (const member of TEAM) {
    team.push(await app.get(StaffService).add(app.get(EntityManager), { ...member, passwordHash }));
  }
  const actors = team.map(actorFor).filter(({ level }) => can(level, 'leads.manage'));
  const bookkeeper = team.map(actorFor).find(({ level }) => level === 'bookkeeper') as StaffActor;
  const ownerOf = (index: number) => actors[index % actors.length] as StaffActor;

  await app.get(SettingsService).update('business', { abn: '51 824 753 556' }, ownerOf(0));
  const bank = { accountName: 'Firstday Hiring (demo)', bsb: '000-000', accountNumber: '12345678' };
  await app.get(SettingsService).update('bank', bank, ownerOf(0));

  for (const [index, story] of STORIES.entries()) {
    goBack(story.hoursAgo * HOUR);
    await playStory(app, clock, story, index, ownerOf(index));
  }
  for (const [index, candidate] of CANDIDATES.entries()) {
    goBack((48 - index * 2) * DAY);
    const contact = { email: emailOf(candidate.fullName), phone: phoneOf(30 + index) };
    await app.get(CandidatesService).create({ ...candidate, ...contact }, ownerOf(index));
  }
  for (const [index, search] of SEARCHES.entries())
    await playSearch(app, clock, search, ownerOf(index));
  for (const [index, hire] of HIRES.entries())
    await playHire(app, clock, hire, ownerOf(index), bookkeeper);
  await playTestimonials(app, clock);
  const busyRoleId = await playApplicants(app, clock, ownerOf(0));
  await playFirstPass(app, clock, busyRoleId, ownerOf(0));
  await playChecks(app, clock, ownerOf(0));
  await playBriefs(app, clock);
  await playConversations(app, clock);
  clock.set(new Date());
  await bookCalls(app, ownerOf(0));
  await playCalendars(app, busyRoleId, [ownerOf(0), ownerOf(1)]);
  await playSequences(app, clock, ownerOf(0));
  await playSpend(app, bookkeeper);
  await playLists(app, ownerOf(0));
  await playFollowUps(app, ownerOf(0), bookkeeper);
  await playOneOff(app, bookkeeper);
  await playMentions(app, ownerOf(2), ownerOf(0));
  await playDeleted(app, clock, [ownerOf(0), ownerOf(1)]);
  await playOtherTools(app, clock, ownerOf(0));
  await playTeam(app, actors, ownerOf(0));
  // As a team that keeps up would have left them.
  for (const { id } of await app
    .get(EntityManager)
    .findBy(Alert, { createdAt: LessThan(clock.in(-5 * DAY)) }))
    await app.get(AlertsService).update(id, { isDismissed: true }, ownerOf(0));
  await app.get(InvoicingTask).run();
  await playReminders(app, ownerOf(0));
  await app.get(DueAlertsTask).run();
  await app.get(DeadlinesTask).run();
  return team[0]?.email ?? '';
}

async function bookCalls(app: INestApplication, staff: StaffActor) {
  const leads = await app.get(EntityManager).findBy(Lead, { status: 'booked' });
  for (const [index, { id: leadId }] of leads.entries()) {
    const [kind, time] =
      index === 0 ? (['hiring', '10:30'] as const) : (['discovery', '14:00'] as const);
    await app
      .get(BookingsService)
      .create({ leadId, kind, startsAt: weekdayAt(new Date(), 1 + index, time) }, staff);
  }
}

async function playStory(
  app: INestApplication,
  clock: MovableClock,
  story: Story,
  index: number,
  staff: StaffActor,
) {
  const db = app.get(EntityManager);
  const email = emailOf(story.name, story.company);
  await app.get(EnquiriesService).receive({
    form: 'booking',
    fullName: story.name,
    companyName: story.company,
    email,
    phone: phoneOf(index),
    roles: story.roles,
    urgency: story.timeline,
    message: story.message,
    hasConsentedToMarketing: index % 2 === 0,
    campaign: story.campaign
      ? {
          utm_source: 'google',
          utm_medium: 'cpc',
          utm_campaign: story.campaign,
          ...clickFor(index),
        }
      : null,
  });
  if (story.status === 'new') return;

  const { id } = await db.findOneByOrFail(Lead, { email });
  const leads = app.get(LeadsService);
  clock.advance((REPLY_HOURS[index % REPLY_HOURS.length] ?? 1) * HOUR);
  const alert = await db.findOneByOrFail(Alert, { leadId: id });
  await app.get(AlertsService).update(alert.id, { isDismissed: true }, staff);
  await leads.update(id, { assignedTo: staff.id }, staff);

  const reached = story.deal
    ? PIPELINE.length
    : PIPELINE.findIndex((one) => one === story.status) + 1;
  for (const status of reached > 0 ? PIPELINE.slice(0, reached) : [story.status]) {
    await leads.update(id, { status }, staff);
    clock.advance(11 * HOUR);
  }
  const followUp = story.followUpIn !== undefined && {
    followUpOn: addDays(calendarDate(new Date(), DEFAULT_BUSINESS.timeZone), story.followUpIn),
    followUpOwner: staff.id,
  };
  await leads.update(id, { notes: story.note, ...followUp }, staff);
  if (story.status === 'contacted') await app.get(RemindersService).remind(id, staff);
  if (!story.deal) return;

  const client = await app.get(ConversionService).convert(id, staff);
  await playDeal(app, clock, story.deal, client.id, staff);
}

async function playDeal(
  app: INestApplication,
  clock: MovableClock,
  deal: Deal,
  clientCompanyId: number,
  staff: StaffActor,
) {
  const { title, location, salary, outcome } = deal;
  const details = { roleTitle: title, customPrice: toCents(deal.dollars), location };
  const client = await app.get(ClientsService).update(clientCompanyId, details, staff);
  const { id, token } = await app.get(ProposalsService).create({ clientCompanyId }, staff);
  if (outcome === 'draft') return;

  await app.get(SendingService).send({ token }, null, staff);
  if (outcome === 'sent') return;

  for (const event of ['email_open', 'view', 'view'] as const) {
    clock.advance(7 * HOUR);
    await app.get(TrackingService).record({ token }, event, VISIT);
  }
  for (const seconds of [0, 95 + (clientCompanyId % 4) * 40]) {
    clock.advance(seconds * 1_000);
    await app.get(TrackingService).recordReading({ token }, seconds, VISIT);
  }
  if (outcome === 'declined') {
    await app
      .get(RepliesService)
      .decline({ token }, 'We have promoted someone from the front desk.');
    return;
  }
  if (outcome === 'viewed') return;

  await app.get(SigningService).sign({ token }, { signerName: client.contactName }, VISIT);
  await app.get(SealingService).sealedFile(id);
  clock.advance(HOUR);
  const [salaryMin, salaryMax] = salary;
  const description = `${client.companyName} is hiring in ${location}. Full-time, with training provided.`;
  const { jobRoleId } = await app.get(ProposalReader).find({ id });
  const brief = { salaryMin, salaryMax, description, urgency: 2 };
  if (jobRoleId) await app.get(JobsService).update(jobRoleId, brief, staff);
}
