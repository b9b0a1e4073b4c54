import { labelled } from '../../../shared/facts.js';
import type { AlertRules } from '../../alerts/alert-rules.js';
import type { JobRole } from '../../jobs/job-role.entity.js';

const REASONS = {
  no_role: 'no role has that number',
  ended: 'the role is filled or closed',
  unread: 'it is too large or damaged',
  no_resume: 'no resume was found in it',
  several: 'it has the resumes of several people',
  nobody: 'the applicant’s name and email address could not be found',
};

export type Obstacle = keyof typeof REASONS;

declare module '../../../core/events/event.js' {
  interface EventData {
    /** Mail to a role's address awaits staff in the Inbox. */
    'application.not_added': {
      role: JobRole | null;
      obstacle: Obstacle;
      subjectLine: string;
      conversationId?: number;
    };
  }
}

export const ROLE_MAIL_ALERTS: AlertRules = {
  'application.not_added': ({ data: { role, obstacle, subjectLine, conversationId } }) => ({
    alertType: 'application_not_added',
    message: `An email to ${role ? `the address for ${role.title}` : 'a role’s address'} did not become an application, as ${REASONS[obstacle]}. It is in the Inbox.`,
    facts: labelled({ Subject: subjectLine }),
    path: '/admin/inbox',
    cause: conversationId ? `conversation ${conversationId}` : undefined,
  }),
};
