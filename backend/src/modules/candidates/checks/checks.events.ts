import type { CandidateDocument } from './documents/document.entity.js';
import type { Referee } from './references/referee.entity.js';
import type { RightToWorkCheck } from './right-to-work/check.entity.js';

declare module '../../../core/events/event.js' {
  interface EventData {
    'document.added': { document: CandidateDocument };
    'document.refiled': { document: CandidateDocument };
    'document.viewed': { document: CandidateDocument };
    'document.deleted': { document: CandidateDocument };
    'document.expired': { document: CandidateDocument; days: number };
    'right_to_work.checked': { check: RightToWorkCheck };
    'right_to_work.check_deleted': { check: RightToWorkCheck };
    'right_to_work.expiring': { fullName: string; expiresOn: string; today: string; owner: number };
    'reference_request.answered': { named: number };
    'reference_request.cancelled': undefined;
    'reference.given': { referee: Referee; candidateName: string };
    'reference.declined': { referee: Referee; candidateName: string };
    'reference.cancelled': { referee: Referee };
    'reference.deleted': { referee: Referee };
  }
}
