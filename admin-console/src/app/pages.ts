/** The screens that are not a resource's list, page or form. */
import { onDemand } from '../ui/onDemand';

export const AccountPage = onDemand(() => import('../features/account/AccountPage'), 'AccountPage');
export const DeletedPage = onDemand(() => import('../features/deleted/DeletedPage'), 'DeletedPage');
export const InboxPage = onDemand(
  () => import('../features/conversations/inbox/InboxPage'),
  'InboxPage',
);
export const PresentPage = onDemand(
  () => import('../features/presenting/PresentPage'),
  'PresentPage',
);
export const ReportsPage = onDemand(() => import('../features/reports/ReportsPage'), 'ReportsPage');
export const ResumeInbox = onDemand(() => import('../features/resumes/ResumeInbox'), 'ResumeInbox');
export const ReviewPage = onDemand(() => import('../features/review/ReviewPage'), 'ReviewPage');
export const SequencesPage = onDemand(
  () => import('../features/sequences/SequencesPage'),
  'SequencesPage',
);
export const TemplatesPage = onDemand(
  () => import('../features/templates/TemplatesPage'),
  'TemplatesPage',
);
export const SettingsPage = onDemand(
  () => import('../features/settings/SettingsPage'),
  'SettingsPage',
);
export const WaitingPage = onDemand(() => import('../features/answers/WaitingPage'), 'WaitingPage');
export const ZipPage = onDemand(() => import('../features/resume-archives/ZipPage'), 'ZipPage');
export const ZipsPage = onDemand(() => import('../features/resume-archives/ZipsPage'), 'ZipsPage');
export const SetAsidePage = onDemand(() => import('../features/spam/SetAsidePage'), 'SetAsidePage');
export const TeamPage = onDemand(() => import('../features/team/TeamPage'), 'TeamPage');
