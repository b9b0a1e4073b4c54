import type { Actor } from '../../core/access/actor.js';
import { formatAppointment } from '../../shared/dates.js';
import { type Fact, labelled } from '../../shared/facts.js';
import { VERDICT } from '../../shared/shortlists.js';
import type { AlertContext, AlertRules } from '../alerts/alert-rules.js';
import type { NewAlert } from '../alerts/alerts.service.js';
import type { Interview } from './interviews/interview.entity.js';
import type { Match } from './match.entity.js';

/** What a candidate or a client has done. */
export const newsOf = ({ jobRole }: Match, message: string, facts: Fact[] = []): NewAlert => ({
  alertType: 'hiring_news',
  message,
  facts: [
    { label: 'Role', value: `${jobRole.title} at ${jobRole.clientCompany.companyName}` },
    ...facts,
  ],
});

/** Staff are not told of what staff did. */
const interviewNews =
  (did: string) =>
  async (
    { actor, data }: { actor: Actor; data: { interview: Interview; message?: string | null } },
    { timeZone }: AlertContext,
  ) => {
    const { match, startsAt } = data.interview;
    if (actor.type === 'staff' || !startsAt) return undefined;
    const whose =
      actor.type === 'client'
        ? `the interview with ${match.candidate.fullName}`
        : 'their interview';
    const facts = labelled({
      When: formatAppointment(startsAt, await timeZone()),
      Why: data.message,
    });
    return newsOf(match, `${actor.name} ${did} ${whose}`, facts);
  };

/** The alerts that a client's other actions raise are in the portal's rules. */
export const SHORTLIST_ALERTS: AlertRules = {
  'interview.confirmed': interviewNews('booked'),
  'interview.changed': interviewNews('moved'),
  'interview.cancelled_by_guest': interviewNews('cancelled'),
  'interview.times_wanted': ({ data: { match, message } }) =>
    newsOf(
      match,
      `${match.candidate.fullName} needs other interview times`,
      labelled({ 'They wrote': message }),
    ),
  'interview.judged': ({ actor, data: { interview, verdict } }) =>
    actor.type === 'staff'
      ? undefined
      : newsOf(
          interview.match,
          `${actor.name}’s verdict on ${interview.match.candidate.fullName}: ${VERDICT[verdict][0]}`,
        ),
  'interview.request_closed': () => ({ closes: ['interview_requested'] }),
};
