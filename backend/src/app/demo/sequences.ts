import type { INestApplication } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { CallsService } from '../../modules/calls/calls.service.js';
import { Lead } from '../../modules/leads/lead.entity.js';
import { Enrolment } from '../../modules/sequences/enrolment.entity.js';
import { SequencesService } from '../../modules/sequences/sequences.service.js';
import { StartingService } from '../../modules/sequences/starting.service.js';
import { StepsTask } from '../../modules/sequences/steps.task.js';
import { Template } from '../../modules/templates/template.entity.js';
import type { MovableClock } from '../../platform/clock.js';
import { HOUR, MINUTE } from '../../shared/dates.js';

/** A sequence of the agency's own, with some leads in it. The two that come with Firstday stay off. */
export async function playSequences(app: INestApplication, clock: MovableClock, staff: StaffActor) {
  const db = app.get(EntityManager);
  const today = clock.now();
  const email = async (waitDays: number, name: string) => {
    const { id } = await db.findOneByOrFail(Template, { name, channel: 'email' });
    return { kind: 'email', waitDays, templateId: id } as const;
  };

  clock.advance(-60 * HOUR);
  const { id } = await app.get(SequencesService).create(
    {
      name: 'Gone quiet',
      audience: 'lead',
      isActive: true,
      steps: [
        await email(0, 'What a hire costs'),
        { kind: 'follow_up', waitDays: 2, description: 'Call to ask what is holding things up' },
        await email(4, 'Still looking to hire?'),
      ],
    },
    staff,
  );
  const leads = await db.find(Lead, {
    where: { fullName: In(['Bec Sullivan', 'Elena Papadopoulos', 'Wei Zhang']) },
    order: { id: 'ASC' },
  });
  await app.get(StartingService).byHand(id, { ids: leads.map((lead) => lead.id) }, staff);
  const { nextStepAt } = await db.findOneByOrFail(Enrolment, { sequenceId: id });
  if (nextStepAt && nextStepAt < today) clock.set(new Date(nextStepAt.getTime() + MINUTE));
  await app.get(StepsTask).run();
  for (const lead of leads.slice(-1)) {
    const note = 'Has the position description ready, and wants a proposal.';
    await app
      .get(CallsService)
      .log({ about: { type: 'lead', id: lead.id }, outcome: 'spoke', note }, staff);
  }

  clock.set(today);
  await app.get(StepsTask).run();
}
