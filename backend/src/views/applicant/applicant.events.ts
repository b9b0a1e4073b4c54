import type { HistoryRules } from '../../core/activity/history.js';
import type { AlertRules } from '../../modules/alerts/alert-rules.js';
import type { Application } from '../../modules/applications/application.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    /** By their own link, after staff had put work into them. */
    'applicant.withdrew': { application: Application };
    'applicant.sent_resume': { application: Application; name: string };
  }
}

export const APPLICANT_HISTORY: HistoryRules = {
  'applicant.sent_resume': ({ data: { application, name } }) => ({
    kind: 'resume',
    summary: `${application.fullName} sent a new resume for ${application.jobRole.title}`,
    body: name,
  }),
};

export const APPLICANT_ALERTS: AlertRules = {
  'applicant.withdrew': ({ data: { application } }) => {
    const { title, clientCompany } = application.jobRole;
    return {
      alertType: 'applicant_withdrew',
      message: `${application.fullName} withdrew from ${title} at ${clientCompany.companyName}`,
    };
  },
};
