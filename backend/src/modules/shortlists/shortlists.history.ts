import type { HistoryContext, HistoryEntry, HistoryRules } from '../../core/activity/history.js';
import { formatAppointment } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { MATCH_STATUS, VERDICT } from '../../shared/shortlists.js';
import { count } from '../../shared/text.js';
import type { Interview } from './interviews/interview.entity.js';
import type { Match } from './match.entity.js';

const entry = (summary: string, body?: string): HistoryEntry => ({
  kind: 'shortlist',
  summary,
  body,
});

const nameIn = ({ match }: { match: Match }) => match.candidate.fullName;
const clientIn = ({ match }: { match: Match }) => match.jobRole.clientCompany.companyName;

const interviewEntry =
  (did: string) =>
  async (
    { data: { interview } }: { data: { interview: Interview } },
    { timeZone }: HistoryContext,
  ): Promise<HistoryEntry> => {
    const { startsAt } = interview;
    const when = startsAt ? `: ${formatAppointment(startsAt, await timeZone())}` : '';
    return { kind: 'interview', summary: `${did} the interview with ${nameIn(interview)}${when}` };
  };

export const SHORTLIST_HISTORY: HistoryRules = {
  'shortlist.added': ({ data }) => entry(`Added ${nameIn(data)} to the shortlist`),
  'shortlist.scored': ({ data }) =>
    entry(
      `Set the score of ${nameIn(data)} ${data.score === null ? 'back to the computed one' : `to ${data.score}`}`,
    ),
  'shortlist.moved': ({ data }) =>
    entry(
      `Moved ${nameIn(data)} to ${MATCH_STATUS[data.status][0]}`,
      data.match.rejectionReason ?? undefined,
    ),
  'shortlist.rejection_explained': ({ data }) =>
    entry(`Said why they rejected ${nameIn(data)}`, data.match.rejectionReason ?? undefined),
  'shortlist.replied': ({ data }) => ({
    kind: 'portal',
    summary: `Wrote to ${clientIn(data)} about ${nameIn(data)}`,
    body: data.content,
  }),
  'shortlist.shared': ({ data }) => entry(`Shared ${nameIn(data)} with ${clientIn(data)}`),
  'shortlist.viewed': ({ data }) => ({
    kind: 'viewed',
    summary: `Viewed ${nameIn(data)} in the portal`,
  }),
  'shortlist.client_noted': ({ data }) => ({
    kind: 'portal',
    summary: `Left a note on ${nameIn(data)} in the portal`,
    body: data.content,
  }),
  'shortlist.resume_changed': ({ data }) =>
    entry(
      `Changed the resume that ${clientIn(data)} gets for ${nameIn(data)}`,
      data.resume ?? 'None',
    ),
  'shortlist.removed': ({ data }) => entry(`Took ${nameIn(data)} off the shortlist`),
  'interview.plan_saved': ({ data: { plan } }) => ({
    kind: 'interview',
    summary: `Offered ${count(plan.openHours.length, 'hour')} for interviews`,
    facts: labelled({
      With: plan.interviewerName,
      Where: plan.place,
      Length: `${plan.minutes} minutes`,
      'Candidates book': plan.booksAtOnce
        ? 'As soon as they are presented'
        : 'Once the client says yes',
    }),
  }),
  'interview.invited': ({ data }) => ({
    kind: 'interview',
    summary: `Invited ${nameIn(data)} to book an interview`,
  }),
  'interview.times_wanted': ({ data }) => ({
    kind: 'interview',
    summary: 'Asked for other interview times',
    body: data.message,
  }),
  'interview.cancelled_by_guest': ({ data: { message } }) =>
    message
      ? { kind: 'interview', summary: 'Said why they cancelled the interview', body: message }
      : [],
  'interview.judged': ({ data: { interview, verdict } }) => ({
    kind: 'interview',
    summary: `Gave the verdict on ${nameIn(interview)}: ${VERDICT[verdict][0]}`,
  }),
  'interview.confirmed': interviewEntry('Confirmed'),
  'interview.changed': interviewEntry('Changed'),
  'interview.move_dropped': interviewEntry('Cancelled the request to move'),
  'interview.cancelled': interviewEntry('Cancelled'),
};
