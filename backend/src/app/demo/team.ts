import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { Lead } from '../../modules/leads/lead.entity.js';
import { LeadsService } from '../../modules/leads/leads.service.js';
import { Turns } from '../../modules/leads/turns/turns.js';

/** The other enquiries are left for someone to take. */
const TAKEN = ['Amelia Ford', 'Jarrah Williams'];

/** Gives each recruiter an enquiry to answer, and has them take turns from here on. */
export async function playTeam(app: INestApplication, team: StaffActor[], admin: StaffActor) {
  const recruiters = team.filter(({ level }) => level === 'recruiter');
  for (const [index, recruiter] of recruiters.entries()) {
    const { id } = await app.get(EntityManager).findOneByOrFail(Lead, { fullName: TAKEN[index] });
    await app.get(LeadsService).update(id, { assignedTo: recruiter.id }, recruiter);
  }
  await app.get(Turns).setTakers(
    recruiters.map(({ id }) => id),
    admin,
  );
}
