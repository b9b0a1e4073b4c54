import type { PipelineEntryDto } from '@firstday/backend/api';
import type { SortPayload } from 'react-admin';
import { reviewPath } from '../review/address';

/** The review queue at one person, in the list's order. */
export const queuePath = ({ id, jobRoleId, stage }: PipelineEntryDto, sort: SortPayload) =>
  reviewPath(jobRoleId, { stage, at: id, sort });
