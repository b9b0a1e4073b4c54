import type { Edit } from '../../platform/database/editing.js';
import type { Candidate, ResumeChoice } from './candidate.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'candidate.created': { candidate: Candidate };
    'candidate.updated': Edit<Candidate>;
    'candidate.noted': { body: string };
    'candidate.keeping_changed': { isAgreed: boolean };
    'candidate.consented': { source: string };
    'candidate.subscription_changed': { isSubscribed: boolean };
    /** Published before the candidates are locked, as a handler locks their roles. */
    'candidate.deleting': { ids: number[] };
    'candidate.deleted': undefined;
    'resume.added': { name: string };
    'resume.made_main': { name: string; replacedUrl: string | null };
    /** Staff have chosen the resume that clients are to get. */
    'resume.chosen_for_clients': { before: Candidate; choice: ResumeChoice };
    /** Staff have said whose it is, having added it to a role. */
    'resume.confirmed_for_role': { candidateId: number; jobRoleId: number; resumeId: number };
    'resume.deleted': { name: string };
  }
}
