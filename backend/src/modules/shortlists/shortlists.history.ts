import type { HistoryEntry, HistoryContext, HistoryRules } from '../../core/activity/history.js';
import { formatAppointment } from '../../shared/dates.js';
import { MATCH_STATUS } from '../../shared/shortlists.js';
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
    entry(`Moved ${nameIn(data)} to ${MATCH_STATUS[data.status][0]}`),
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
  'interview.confirmed': interviewEntry('Confirmed'),
  'interview.changed': interviewEntry('Changed'),
  'interview.move_dropped': interviewEntry('Cancelled the request to move'),
  'interview.cancelled': interviewEntry('Cancelled'),
};
