import type { HistoryRules } from '../../core/activity/history.js';
import type { DomainEvent } from '../../core/events/event.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { salaryRange } from '../../shared/money.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import type { Contact } from '../clients/contacts/contacts.service.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import type { BriefDto } from './brief.dto.js';
import type { RoleRequest } from './role-request.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'brief.confirmed': { role: JobRole; brief: BriefDto; isFirst: boolean };
    'brief.approved': undefined;
    'role.requested': {
      contact: Contact;
      title: string;
      request: Pick<RoleRequest, 'location' | 'places' | 'message'>;
    };
  }
}

const factsOfBrief = ({ role }: BriefDto) =>
  labelled({
    Location: role.location,
    Pay: salaryRange(role.salaryMin, role.salaryMax),
    'People to hire': String(role.places),
    'Must-haves': role.mustHaves.join('\n'),
    Start: role.startsOn ? formatCalendarDate(role.startsOn) : 'As soon as possible',
  });

const factsOfRoleRequest = ({ request }: DomainEvent<'role.requested'>['data']) =>
  labelled({
    Location: request.location,
    'People to hire': String(request.places),
    Message: request.message,
  });

export const BRIEF_HISTORY: HistoryRules = {
  'brief.confirmed': ({ data }) => ({
    kind: 'edited',
    summary: data.isFirst ? 'Confirmed the brief' : 'Changed the brief',
    facts: factsOfBrief(data.brief),
  }),
  'brief.approved': () => ({ kind: 'edited', summary: 'Approved what was drafted from the brief' }),
  'role.requested': ({ data }) => ({
    kind: 'portal',
    summary: `Asked us to fill another role: ${data.title}`,
    facts: factsOfRoleRequest(data),
  }),
};

export const BRIEF_ALERTS: AlertRules = {
  'brief.confirmed': ({ actor, data: { role, brief, isFirst } }) =>
    actor.type === 'staff'
      ? undefined
      : {
          alertType: 'brief_confirmed',
          message: `${role.clientCompany.companyName} ${isFirst ? 'confirmed' : 'changed'} the brief for ${role.title}`,
          facts: [
            ...factsOfBrief(brief),
            { label: 'Next', value: 'Approve the advert, questions and scorecard, under Brief.' },
          ],
        },
  'brief.approved': () => ({ closes: ['brief_confirmed'] }),
  'role.requested': ({ data }) => ({
    alertType: 'proposal_requested',
    message: `${data.contact.fullName} at ${data.contact.companyName} asked you to fill another role: ${data.title}`,
    email: data.contact.email,
    facts: [
      ...factsOfRoleRequest(data),
      { label: 'Next', value: 'A draft proposal is ready to check and send.' },
    ],
  }),
};
