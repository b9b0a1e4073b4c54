import type { HistoryEntry, HistoryRules } from '../../../core/activity/history.js';
import {
  CHECK_METHOD,
  DOCUMENT_KIND,
  RELATIONSHIP,
  RETENTION,
  WORK_RESULT,
} from '../../../shared/checks.js';
import { formatCalendarDate } from '../../../shared/dates.js';
import { labelled } from '../../../shared/facts.js';
import { count } from '../../../shared/text.js';
import type { CandidateDocument } from './documents/document.entity.js';
import type { Referee } from './references/referee.entity.js';

const entry = (summary: string): HistoryEntry => ({ kind: 'check', summary });

const titleOf = ({ name, kind }: CandidateDocument) =>
  `${name} (${DOCUMENT_KIND[kind].toLowerCase()})`;

export const summaryOfViewing = (document: CandidateDocument): string =>
  `Viewed ${titleOf(document)}`;

/** History has no referee's name or answer: it outlasts their erasure, and is in the candidate's download. */
const whoIs = ({ relationship }: Referee) =>
  relationship === 'other' ? 'a referee' : `their ${RELATIONSHIP[relationship].toLowerCase()}`;

export const CHECK_HISTORY: HistoryRules = {
  'document.added': ({ data }) => entry(`Added ${titleOf(data.document)}`),
  'document.refiled': ({ data }) => entry(`Changed the kind of ${titleOf(data.document)}`),
  'document.viewed': ({ data }) => ({ kind: 'viewed', summary: summaryOfViewing(data.document) }),
  'document.deleted': ({ data }) => entry(`Deleted ${titleOf(data.document)}`),
  'document.expired': ({ data: { document, days } }) =>
    entry(`Removed ${titleOf(document)}, as Settings keeps these for ${RETENTION.get(days) ?? ''}`),
  'right_to_work.checked': ({ data: { check } }) => ({
    ...entry(`Recorded a right-to-work check: ${WORK_RESULT[check.result].toLowerCase()}`),
    facts: labelled({
      Checked: `${formatCalendarDate(check.checkedOn)}, by ${check.checkedByName}`,
      How: CHECK_METHOD[check.method],
      Expires: check.expiresOn && formatCalendarDate(check.expiresOn),
    }),
  }),
  'right_to_work.check_deleted': ({ data: { check } }) =>
    entry(`Deleted the right-to-work check of ${formatCalendarDate(check.checkedOn)}`),
  'reference_request.answered': ({ data }) => entry(`Named ${count(data.named, 'referee')}`),
  'reference_request.cancelled': () => entry('Cancelled the request to name referees'),
  'reference.given': ({ data: { referee } }) =>
    entry(
      referee.takenBy === null
        ? `A reference arrived from ${whoIs(referee)}`
        : `Took a reference by phone from ${whoIs(referee)}`,
    ),
  'reference.declined': ({ data }) => entry(`A reference was declined by ${whoIs(data.referee)}`),
  'reference.cancelled': ({ data }) =>
    entry(`Cancelled the request for a reference from ${whoIs(data.referee)}`),
  'reference.deleted': ({ data }) =>
    entry(`Deleted the details and any reference of ${whoIs(data.referee)}`),
};
