import type { HistoryRules } from '../../core/activity/history.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { type Fact, labelled } from '../../shared/facts.js';
import { formatSalary } from '../../shared/money.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import type { Match } from '../shortlists/match.entity.js';
import type { OfferDto } from '../shortlists/offer.dto.js';
import { newsOf } from '../shortlists/shortlists.alerts.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'offer.made': { match: Match; offer: OfferDto };
    'offer.accepted': { match: Match; offer: OfferDto };
    'offer.declined': { match: Match; offer: OfferDto; message: string | null };
    'offer.withdrawn': { match: Match; offer: OfferDto };
  }
}

export const factsOfOffer = ({ salary, startDate, terms }: OfferDto): Fact[] =>
  labelled({
    'Base salary': `${formatSalary(salary)} a year`,
    'First day': formatCalendarDate(startDate),
    Also: terms,
  });

export const OFFER_HISTORY: HistoryRules = {
  'offer.made': ({ data: { match, offer } }) => ({
    kind: 'shortlist',
    summary: `Made an offer to ${match.candidate.fullName}`,
    facts: factsOfOffer(offer),
  }),
  'offer.accepted': ({ data: { match, offer } }) => ({
    kind: 'shortlist',
    summary: `Accepted the offer from ${match.jobRole.clientCompany.companyName}`,
    facts: factsOfOffer(offer),
  }),
  'offer.declined': ({ data: { match, message } }) => ({
    kind: 'shortlist',
    summary: `Declined the offer from ${match.jobRole.clientCompany.companyName}`,
    body: message,
  }),
  'offer.withdrawn': ({ data: { match } }) => ({
    kind: 'shortlist',
    summary: `Withdrew the offer to ${match.candidate.fullName}`,
  }),
};

export const OFFER_ALERTS: AlertRules = {
  'offer.made': ({ actor, data: { match, offer } }) => {
    const { fullName, email } = match.candidate;
    const untold = email ? '' : '. They have no email, so tell them yourself';
    return actor.type === 'client'
      ? newsOf(match, `${actor.name} made an offer to ${fullName}${untold}`, factsOfOffer(offer))
      : undefined;
  },
  'offer.accepted': ({ data: { match, offer } }) =>
    newsOf(match, `${match.candidate.fullName} accepted the offer`, factsOfOffer(offer)),
  'offer.declined': ({ data: { match, message } }) =>
    newsOf(
      match,
      `${match.candidate.fullName} declined the offer`,
      labelled({ 'They wrote': message }),
    ),
  'offer.withdrawn': ({ actor, data: { match } }) =>
    actor.type === 'client'
      ? newsOf(match, `${actor.name} withdrew the offer to ${match.candidate.fullName}`)
      : undefined,
};
