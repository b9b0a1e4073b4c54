import type { HistoryRules } from '../../core/activity/history.js';
import type { DomainEvent } from '../../core/events/event.js';
import { formatAppointment } from '../../shared/dates.js';
import { type Fact, labelled } from '../../shared/facts.js';

export const factsOfRequest = (
  { times, request }: DomainEvent<'portal.times_proposed'>['data'],
  timeZone: string,
): Fact[] =>
  labelled({
    Times: times.map((time) => formatAppointment(time, timeZone)).join('\n'),
    Length: request.minutes ? `${request.minutes} minutes` : null,
    Where: request.place,
    Message: request.message,
  });

/** A client's other actions enter history through the role's and the shortlist's own events. */
export const PORTAL_HISTORY: HistoryRules = {
  'portal.signed_in': () => ({ kind: 'portal', summary: 'Signed in to the portal' }),
  'portal.times_proposed': async ({ data }, { timeZone }) => ({
    kind: 'interview',
    summary: `Proposed times to interview ${data.match.candidate.fullName}`,
    facts: factsOfRequest(data, await timeZone()),
  }),
  'portal.help_requested': ({ data }) => ({
    kind: 'portal',
    summary: 'Asked for help',
    body: data.body,
  }),
};
