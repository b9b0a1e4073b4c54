import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { CandidatesService } from '../../modules/candidates/candidates.service.js';
import { Client } from '../../modules/clients/client.entity.js';
import { JobsService } from '../../modules/jobs/jobs.service.js';
import { LeadsService } from '../../modules/leads/leads.service.js';
import type { MovableClock } from '../../platform/clock.js';
import { DAY, HOUR } from '../../shared/dates.js';

/** One record of each kind for Recently deleted. It leaves the clock at the present. */
export async function playDeleted(
  app: INestApplication,
  clock: MovableClock,
  [first, second]: [StaffActor, StaffActor],
): Promise<void> {
  const goBack = (milliseconds: number) => clock.set(new Date(Date.now() - milliseconds));

  goBack(28 * DAY);
  const candidates = app.get(CandidatesService);
  const candidate = { fullName: 'Dermot Quayle', email: 'dermot.quayle@example.com' };
  await candidates.remove((await candidates.create(candidate, second)).id, second);

  goBack(6 * DAY);
  const jobs = app.get(JobsService);
  const client = await app
    .get(EntityManager)
    .findOneByOrFail(Client, { companyName: 'Sunward Solar' });
  const role = {
    title: 'Warehouse Assistant',
    location: 'Geelong, VIC',
    clientCompanyId: client.id,
  };
  await jobs.remove((await jobs.create(role, first)).id, first);

  goBack(3 * HOUR);
  const leads = app.get(LeadsService);
  const lead = {
    fullName: 'Imogen Sayer',
    companyName: 'Saltbush Blinds',
    email: 'imogen@saltbush.example',
    notes: 'May want an installer after Easter.',
  };
  await leads.remove((await leads.create(lead, second)).id, second);
  goBack(0);
}
