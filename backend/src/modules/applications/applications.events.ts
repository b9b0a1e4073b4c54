import type { Stage } from '../../shared/pipeline.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import type { Answer, Application } from './application.entity.js';
import type { Applicant } from './application.dto.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'application.received': {
      applicationId: number;
      jobRole: JobRole;
      /** These three are as they were sent this time. */
      applicant: Applicant;
      answers: Answer[];
      source: string;
      /** If they had applied before: where they stood, and the fields that now differ. */
      repeat?: { stage: Stage; changed: string[] };
      /** The file's name, or why it was not kept. */
      resume?: string;
      isResumeKept: boolean;
      /** Whether another candidate has the address. */
      isAddressShared: boolean;
      needsIdentityCheck: boolean;
    };
    'application.added': { application: Application };
    /** `isImplied` if it follows from another act, such as the client's. */
    'application.moved': { application: Application; from: Stage; to: Stage; isImplied: boolean };
    'application.reviewed': { fullName: string; qualified: boolean | null };
    'application.noted': { fullName: string; body: string };
    /** Staff have said whether the applicant is the candidate who has their address. */
    'application.identified': { fullName: string; holderName: string; isSamePerson: boolean };
    /** Before the row goes, while what hangs on it can still be found. */
    'application.deleting': { id: number };
    'application.deleted': { fullName: string };
    'storage.disk_low': { freeMegabytes: number; wantedMegabytes: number; day: string };
    'storage.resume_limit_reached': { megabytes: number; files: number; day: string };
  }
}
