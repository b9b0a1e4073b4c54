import type { TodayDto } from '@firstday/backend/api';
import { RoleCountsPanel } from './RoleCountsPanel';

export const ApplicationsToReviewPanel = ({ today }: { today: TodayDto }) => (
  <RoleCountsPanel
    title="Applicants to review"
    roles={today.toReviewByRole}
    total={today.toReviewByRoleTotal}
    action="Review"
    screen="review?stage=new"
  />
);
