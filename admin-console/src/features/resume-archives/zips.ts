import type { ArchiveDto, ArchiveFileDto } from '@firstday/backend/api';
import type { StatusLabels } from '../../ui/choices';

export const ZIPS_PATH = '/candidates/import/zips';

export const ZIP_STATUS: StatusLabels<ArchiveDto['status']> = {
  ready: ['Not imported yet', 'warning'],
  importing: ['Importing', 'info'],
  done: ['Finished', 'success'],
};

export const OUTCOME: StatusLabels<ArchiveFileDto['outcome']> = {
  created: ['New', 'success'],
  joined: ['Attached', 'info'],
  to_confirm: ['To confirm', 'warning'],
  already_here: ['Already here', 'neutral'],
  skipped: ['Skipped', 'danger'],
  ignored: ['Passed over', 'neutral'],
  pending: ['Waiting', 'neutral'],
};

export const filesIn = ({ counts }: ArchiveDto): number =>
  Object.values(counts).reduce((sum: number, files: number) => sum + files, 0);
