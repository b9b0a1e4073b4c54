import type { Contact } from '../../modules/clients/contacts/contacts.service.js';
import type { ProposeInterviewDto } from '../../modules/shortlists/interviews/interview.dto.js';
import type { Match } from '../../modules/shortlists/match.entity.js';
import type { MatchStatus } from '../../shared/shortlists.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'portal.signed_in': undefined;
    'portal.role_switched': {
      contact: Contact;
      title: string;
      isPaused: boolean;
    };
    /** `interviewAt` is the time of the interview that was ahead, which a rejection cancels. */
    'portal.candidate_moved': {
      contact: Contact;
      match: Match;
      status: MatchStatus;
      interviewAt: Date | null;
    };
    'portal.times_proposed': {
      contact: Contact;
      match: Match;
      times: Date[];
      request: ProposeInterviewDto;
    };
    'portal.request_cancelled': { contact: Contact; match: Match; wasToMove: boolean };
    'portal.help_requested': { contact: Contact; body: string };
  }
}
