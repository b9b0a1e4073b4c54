import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { DEFAULT_BUSINESS } from '../../core/settings/business.defaults.js';
import { Candidate } from '../../modules/candidates/candidate.entity.js';
import { CandidatesService } from '../../modules/candidates/candidates.service.js';
import { ClientsService } from '../../modules/clients/clients.service.js';
import { InvoicingTask } from '../../modules/invoices/invoicing.task.js';
import { PaymentsService } from '../../modules/invoices/payments/payments.service.js';
import { JobRole } from '../../modules/jobs/job-role.entity.js';
import { PlacementReader } from '../../modules/placements/placement-reader.js';
import { PlacementsService } from '../../modules/placements/placements.service.js';
import { MatchesService } from '../../modules/shortlists/matches.service.js';
import type { MovableClock } from '../../platform/clock.js';
import { addDays, calendarDate, DAY } from '../../shared/dates.js';
import { playRunnersUp } from './guarantees.js';
import { emailOf, type Hire } from './people.js';

/** Takes a signed role to its hire's first day, and its invoice. */
export async function playHire(
  app: INestApplication,
  clock: MovableClock,
  hire: Hire,
  staff: StaffActor,
  bookkeeper: StaffActor,
) {
  const db = app.get(EntityManager);
  const today = () => calendarDate(clock.now(), DEFAULT_BUSINESS.timeZone);
  const [toOffer, toStart, toPayment] = hire.days;
  const role = await db.findOneByOrFail(JobRole, { title: hire.title });
  clock.set(new Date(Date.parse(role.progress.signedAt ?? '') + toOffer * DAY));
  if (toPayment === undefined) {
    const clients = app.get(ClientsService);
    const { id, companyName } = await clients.get(role.clientCompanyId);
    await clients.update(
      id,
      { legalName: `${companyName} Pty Ltd`, purchaseOrder: `PO-${4470 + id}` },
      bookkeeper,
    );
  }
  await playRunnersUp(app, role, hire.runnersUp ?? [], staff);
  const person = { fullName: hire.name, email: emailOf(hire.name) };
  const candidate =
    (await db.findOneBy(Candidate, person)) ??
    (await app.get(CandidatesService).create({ ...person, location: role.location }, staff));
  const match = await app
    .get(MatchesService)
    .create({ candidateId: candidate.id, jobRoleId: role.id }, staff);
  const { id } = await app
    .get(PlacementsService)
    .confirm({ matchId: match.id, startDate: addDays(today(), toStart) }, staff);

  clock.advance(toStart * DAY);
  await app.get(InvoicingTask).run();
  const { invoiceId, feeCents } = await app.get(PlacementReader).read(id);
  if (toPayment === undefined || !invoiceId) return;
  clock.advance(toPayment * DAY);
  const payment = { amountCents: feeCents, paidOn: today() };
  await app.get(PaymentsService).record(invoiceId, 'payment', payment, bookkeeper);
}
