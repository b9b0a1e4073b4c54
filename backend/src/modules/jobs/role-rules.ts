import { ConflictException } from '@nestjs/common';
import { FieldErrors } from '../../platform/http/errors.js';
import { count } from '../../shared/text.js';
import type { JobRole, JobRoleStatus } from './job-role.entity.js';

type Standing = Pick<JobRole, 'status' | 'places'> & { progress: { placed: number } };

export const FULL =
  'All of this role’s places are filled. For a replacement, record a claim first. For a further hire, add a place to the role.';
const COMPLETE = 'This role is complete. Make it active, or add a place to it, first.';
const CLOSED = 'This role is closed. Make it active first.';

export const isFull = ({ places, progress }: Standing) => progress.placed >= places;

export const hasEnded = (status: JobRoleStatus) => status === 'complete' || status === 'closed';

export const isFilled = (role: Standing) => role.status === 'complete' || isFull(role);

export function assertUnfilled(role: Standing): void {
  if (isFilled(role)) throw new ConflictException(isFull(role) ? FULL : COMPLETE);
}

/** Only a role that is neither filled nor closed takes a new interview or hire. */
export function assertHiring(role: Standing): void {
  assertUnfilled(role);
  if (role.status === 'closed') throw new ConflictException(CLOSED);
}

/** The status that an edit leaves a role in. Adding a place reopens a filled one. */
export function statusAfter(
  role: Standing,
  changes: Partial<Pick<JobRole, 'status' | 'places'>>,
): JobRoleStatus {
  const { placed } = role.progress;
  const { places = role.places, status } = changes;
  if (places < role.places && places < placed) {
    const message = `This role has ${count(placed, 'hire')}, so it cannot have fewer places`;
    throw new FieldErrors({ places: message }, 409);
  }
  if (status && !hasEnded(status) && placed >= places) throw new FieldErrors({ status: FULL }, 409);
  if (status) return status;
  if (places === role.places || role.status === 'closed') return role.status;
  if (placed >= places) return 'complete';
  return role.status === 'complete' && places > role.places ? 'active' : role.status;
}
