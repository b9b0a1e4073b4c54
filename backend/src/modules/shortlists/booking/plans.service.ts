import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { timeAhead } from '../../../core/settings/appointments.js';
import { Clock } from '../../../platform/clock.js';
import { changesTo, saveChanges, stamps } from '../../../platform/database/editing.js';
import { HOUR } from '../../../shared/dates.js';
import type { JobRole } from '../../jobs/job-role.entity.js';
import { roleSubject } from '../../jobs/jobs.service.js';
import { lockMatch, lockShortlisted } from '../match-locks.js';
import { BookingService } from './booking.service.js';
import type { InterviewPlanInputDto } from './interview-plan.dto.js';
import { InterviewPlan } from './interview-plan.entity.js';

/** Those who asked for more, whom the client wants to meet, or who may book at once. */
const WAITING_FOR_TIMES = `
  SELECT entry.id FROM matches entry
  JOIN applications applied USING (candidate_id, job_role_id)
  WHERE entry.job_role_id = $1 AND entry.shared_at IS NOT NULL AND applied.is_current
    AND (entry.asked_for_times_at IS NOT NULL
      OR entry.status = 'book_interview' AND applied.stage = 'interviewing'
      OR $2 AND entry.status = 'matched' AND NOT EXISTS (SELECT FROM interviews WHERE match_id = entry.id))
  ORDER BY entry.id`;

@Injectable()
export class PlansService {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly booking: BookingService,
  ) {}

  /** For a locked role. Anyone who was waiting for times is invited. */
  async save(
    tx: EntityManager,
    role: JobRole,
    input: InterviewPlanInputDto,
    actor: Actor,
  ): Promise<void> {
    const now = this.clock.now();
    const hours = [...new Set(input.openHours.map((hour) => Date.parse(hour)))].sort(
      (a, b) => a - b,
    );
    // An hour that has gone by while the form was open is no fault.
    const ahead = (times: Date[]) => times.filter((time) => time.getTime() + HOUR > now.getTime());
    const openHours = ahead(hours.map((hour) => new Date(hour)));
    const last = openHours.at(-1);
    if (last && last > now) timeAhead(this.clock, last.toISOString(), 'interviews.openHours');

    const plan = await tx.findOneBy(InterviewPlan, { jobRoleId: role.id });
    const before = ahead(plan?.openHours ?? []);
    const values = { ...input, openHours };
    if (!plan) await tx.insert(InterviewPlan, { ...values, jobRoleId: role.id, ...stamps(now) });
    else if (!(await saveChanges(tx, plan, changesTo({ ...plan, openHours: before }, values), now)))
      return;
    await this.events.publish(tx, {
      type: 'interview.plan_saved',
      subject: roleSubject(role),
      actor,
      data: { plan: values },
    });

    const hasNewHours = openHours.some(
      (hour) => !before.some((old) => old.getTime() === hour.getTime()),
    );
    await lockShortlisted(tx, [role.id]);
    for (const { id } of await tx.query<{ id: number }[]>(WAITING_FOR_TIMES, [
      role.id,
      input.booksAtOnce,
    ])) {
      const match = await lockMatch(tx, id);
      if (!match.askedForTimesAt) await this.booking.inviteOnce(tx, match, actor);
      else if (hasNewHours) await this.booking.sendMoreTimes(tx, match, actor);
    }
  }
}
