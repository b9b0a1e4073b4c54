import type { MatchStatus } from '../../shared/shortlists.js';
import type { Contact } from '../clients/contacts/contacts.service.js';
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
    /** `resume` is the file's name or the link. */
    'shortlist.resume_changed': { match: Match; resume: string | null };
    'shortlist.removed': { match: Match };
    'interview.confirmed': { interview: Interview };
    'interview.changed': { interview: Interview };
    'interview.move_dropped': { interview: Interview };
    /** The times that the client proposed no longer await an answer. */
    'interview.request_closed': undefined;
    'interview.cancelled': { interview: Interview };
  }
}
