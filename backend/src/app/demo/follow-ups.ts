import type { INestApplication } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { DEFAULT_BUSINESS } from '../../core/settings/business.defaults.js';
import { CallsService } from '../../modules/calls/calls.service.js';
import { Candidate } from '../../modules/candidates/candidate.entity.js';
import { FollowUp } from '../../modules/follow-ups/follow-up.entity.js';
import { FollowUpsService } from '../../modules/follow-ups/follow-ups.service.js';
import { Invoice } from '../../modules/invoices/invoice.entity.js';
import { Lead } from '../../modules/leads/lead.entity.js';
import { addDays, calendarDate } from '../../shared/dates.js';

const DESCRIPTIONS = {
  'Bec Sullivan': 'Ask how the second showroom is coming along',
  'Elena Papadopoulos': 'Ask whether the fee was approved',
};

/** Adds calls and next steps to the stories, once those have been played. */
export async function playFollowUps(
  app: INestApplication,
  staff: StaffActor,
  bookkeeper: StaffActor,
): Promise<void> {
  const db = app.get(EntityManager);
  const [calls, followUps] = [app.get(CallsService), app.get(FollowUpsService)];
  const inDays = (days: number) =>
    addDays(calendarDate(new Date(), DEFAULT_BUSINESS.timeZone), days);
  const leadId = async (fullName: string) => (await db.findOneByOrFail(Lead, { fullName })).id;

  for (const [name, description] of Object.entries(DESCRIPTIONS)) {
    const { id } = await db.findOneByOrFail(FollowUp, { leadId: await leadId(name) });
    await followUps.update(id, { description }, staff);
  }
  await calls.log(
    {
      about: { type: 'lead', id: await leadId('Elena Papadopoulos') },
      outcome: 'voicemail',
      nextStep: { description: 'Send two sample profiles', dueOn: inDays(2), ownerId: staff.id },
    },
    staff,
  );

  const candidate = await db.findOneByOrFail(Candidate, { fullName: 'Isla Robertson' });
  await calls.log(
    {
      about: { type: 'candidate', id: candidate.id },
      outcome: 'spoke',
      note: 'Can start with two weeks’ notice. Her referee is free this afternoon.',
      nextStep: {
        description: 'Ring her referee',
        dueOn: inDays(0),
        dueTime: '15:30',
        ownerId: staff.id,
      },
    },
    staff,
  );

  const invoice = await db.findOneOrFail(Invoice, {
    where: { paidOn: IsNull(), voidedAt: IsNull() },
    order: { id: 'ASC' },
  });
  await followUps.create(
    {
      about: { type: 'invoice', id: invoice.id },
      description: 'Ask accounts for a payment date',
      dueOn: inDays(0),
      ownerId: bookkeeper.id,
    },
    bookkeeper,
  );
}
