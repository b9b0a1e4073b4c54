import type { ResumeDto } from '@firstday/backend/api';
import type { StatusLabels } from '../../ui/choices';

export const RESUME_STATUS: StatusLabels<ResumeDto['status']> = {
  waiting: ['Reading...', 'progress'],
  read: ['Searchable', 'success'],
  no_text: ['Not searchable', 'warning'],
  broken: ['Could not be read', 'danger'],
};

export const troubleWith = ({ status, problem }: ResumeDto) =>
  status === 'no_text' ? 'It has no text in it, as it is a photo or a scan.' : problem;
