import type { PipelineEntryDto } from '@firstday/backend/api';
import type { SortPayload } from 'react-admin';
import { reviewPath } from '../review/address';
import { type Sort, SORTS } from '../review/run';

/** The review queue at one person, in the list's order if the queue has that one. */
export function queuePath(
  { id, jobRoleId, stage }: PipelineEntryDto,
  { field, order }: SortPayload,
) {
  const sort = (Object.keys(SORTS) as Sort[]).find(
    (one) => SORTS[one][1] === field && SORTS[one][2] === order,
  );
  return reviewPath(jobRoleId, { stage, at: id, sort });
}
