import { WAIT_BUSINESS_DAYS } from '@firstday/backend/answers';
import type { TodayDto } from '@firstday/backend/api';
import { RoleCountsPanel } from './RoleCountsPanel';

export const UnansweredApplicantsPanel = ({ today }: { today: TodayDto }) => (
  <RoleCountsPanel
    title={`Applicants waiting over ${WAIT_BUSINESS_DAYS} business days`}
    roles={today.unansweredByRole}
    total={today.unansweredTotal}
    action="Answer"
    screen="waiting"
  />
);
