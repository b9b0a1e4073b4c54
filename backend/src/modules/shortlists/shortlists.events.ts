import type { MatchStatus, Verdict } from '../../shared/shortlists.js';
import type { Contact } from '../clients/contacts/contacts.service.js';
import type { InterviewPlan } from './booking/interview-plan.entity.js';
import type { Interview } from './interviews/interview.entity.js';
import type { Match } from './match.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'shortlist.added': { match: Match };
    'shortlist.scored': { match: Match; score: number | null };
    'shortlist.moved': { match: Match; status: MatchStatus };
    'shortlist.shared': { match: Match };
    'shortlist.viewed': { match: Match };
    'shortlist.client_noted': { match: Match; contact: Contact; content: string };
    'shortlist.replied': { match: Match; content: string };
    /** The reason for a rejection that had none, or another one. */
    'shortlist.rejection_explained': { match: Match };
    /** `resume` is the file's name or the link. */
    'shortlist.resume_changed': { match: Match; resume: string | null };
    'shortlist.removed': { match: Match };
    'interview.plan_saved': {
      plan: Omit<InterviewPlan, 'id' | 'jobRoleId' | 'createdAt' | 'updatedAt'>;
    };
    /** The candidate may now book a time. */
    'interview.invited': { match: Match };
    'interview.times_wanted': { match: Match; message: string | null };
    'interview.confirmed': { interview: Interview };
    'interview.changed': { interview: Interview };
    'interview.move_dropped': { interview: Interview };
    /** The times that the client proposed no longer await an answer. */
    'interview.request_closed': undefined;
    'interview.cancelled': { interview: Interview };
    /** Follows `interview.cancelled` when the candidate or the client called it off. */
    'interview.cancelled_by_guest': { interview: Interview; message: string | null };
    'interview.judged': { interview: Interview; verdict: Verdict };
  }
}
