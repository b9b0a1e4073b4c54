import type { BackupStore } from '../../../platform/config/backup-store.js';
import type { JobName } from '../backup-jobs.js';

/** Buffers that are done with are then freed sooner. */
export const NODE_FLAGS = ['--max-semi-space-size=8'];

export type Work =
  | { job: 'takeNightly' | 'checkNightly'; file: string }
  | { job: Exclude<JobName, 'checkNightly'>; settings: BackupStore };

export interface Request {
  work: Work;
  url: string;
  now: Date;
}

/** `busy` means that another process is at the store. */
export type Result = 'done' | 'busy';

export type Reply = { isWorking: true } | { result: Result } | { error: string };
