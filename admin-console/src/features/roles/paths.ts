import type { Stage } from '@firstday/backend/pipeline';
import type { SortPayload } from 'react-admin';

/** A tab of a role's page, or a view of its pipeline. */
export type RolePart =
  '' | 'board' | 'table' | 'shortlist' | 'add' | 'brief' | 'advert' | 'history';

export const rolePath = (id: number, part: RolePart = '') =>
  `/roles/${id}/show${part && `/${part}`}`;

/** The review queue for a stage, at one application or else at its first. */
export function queuePath(
  { jobRoleId, stage, id }: { jobRoleId: number; stage: Stage; id?: number },
  { field, order }: SortPayload = { field: 'score', order: 'DESC' },
) {
  const query = new URLSearchParams({ ...(id && { at: String(id) }), stage, sort: field, order });
  return `/roles/${jobRoleId}/review?${query.toString()}`;
}
