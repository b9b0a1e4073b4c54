import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { staffNameOf } from '../../core/staff/staff.entity.js';
import { Clock } from '../../platform/clock.js';
import { findRow } from '../../platform/database/editing.js';
import { notFound } from '../../platform/http/errors.js';
import { JobRole } from '../../modules/jobs/job-role.entity.js';
import { Presence } from './presence.entity.js';
import type { PresenceDto } from './review.dto.js';

export const PRESENCE_SECONDS = 30;

@Injectable()
export class PresenceService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** It also clears away what has expired, so that no record is left of who read what. */
  async renew(applicationId: number, staff: StaffActor): Promise<void> {
    const now = this.clock.now();
    await this.db.query(
      `DELETE FROM presences WHERE (application_id, staff_id) IN (
         SELECT application_id, staff_id FROM presences WHERE expires_at <= $1 FOR UPDATE SKIP LOCKED)`,
      [now],
    );
    const renewed = await this.db.query<unknown[]>(
      `INSERT INTO presences (application_id, staff_id, expires_at)
       SELECT id, $2, $3 FROM applications WHERE id = $1 FOR KEY SHARE
       ON CONFLICT (application_id, staff_id) DO UPDATE SET expires_at = excluded.expires_at
       RETURNING application_id`,
      [applicationId, staff.id, new Date(now.getTime() + PRESENCE_SECONDS * 1_000)],
    );
    if (renewed.length === 0) throw notFound('application');
  }

  async end(applicationId: number, staff: StaffActor): Promise<void> {
    await this.db.delete(Presence, { applicationId, staffId: staff.id });
  }

  async ofColleagues(jobRoleId: number, staff: StaffActor): Promise<PresenceDto[]> {
    await findRow(this.db, JobRole, jobRoleId, 'job role', { select: { id: true } });
    return this.db.query<PresenceDto[]>(
      `SELECT application_id AS "applicationId", staff_id AS "staffId", ${staffNameOf('staff')} AS "staffName"
       FROM presences JOIN staff ON staff.id = staff_id
       JOIN applications applied ON applied.id = application_id
       WHERE applied.job_role_id = $1 AND staff_id <> $2 AND expires_at > $3
       ORDER BY "staffName", application_id`,
      [jobRoleId, staff.id, this.clock.now()],
    );
  }
}
