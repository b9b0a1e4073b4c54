import type { EntityManager } from 'typeorm';
import type { JobRoleStatus } from '../../modules/jobs/job-role.entity.js';
import { hasEnded } from '../../modules/jobs/role-rules.js';
import type { FillRateDto, PlacesDto } from './business.dto.js';
import type { Period } from './period.js';
import { rateOf, recordsWith, sum } from './records.js';

interface Role {
  id: number;
  status: JobRoleStatus;
  places: number;
  filled: number;
}

const ROLES = `
  SELECT role.id, role.status, role.places, least(count(hire.id), role.places)::integer AS filled
  FROM job_roles role
  LEFT JOIN placements hire ON hire.job_role_id = role.id AND hire.withdrawn_at IS NULL AND hire.claimed_on IS NULL
  WHERE role.id IN (SELECT job_role_id FROM proposals WHERE signed_at <= $2 GROUP BY 1 HAVING min(signed_at) >= $1)
  GROUP BY role.id`;

export async function fillRate(db: EntityManager, { since, until }: Period): Promise<FillRateDto> {
  const roles = await db.query<Role[]>(ROLES, [since, until]);
  function places(of: (role: Role) => number): PlacesDto {
    const ids = roles.filter((role) => of(role) > 0).map(({ id }) => id);
    return { ...recordsWith('job-roles', ids), places: sum(roles, of) };
  }
  const signed = places((role) => role.places);
  const filled = places((role) => role.filled);
  return {
    signed,
    filled,
    open: places((role) => (hasEnded(role.status) ? 0 : role.places - role.filled)),
    unfilled: places((role) => (hasEnded(role.status) ? role.places - role.filled : 0)),
    rate: rateOf(filled.places, signed.places),
  };
}
