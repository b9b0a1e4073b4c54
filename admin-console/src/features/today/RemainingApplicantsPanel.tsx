import type { TodayDto } from '@firstday/backend/api';
import { RoleCountsPanel } from './RoleCountsPanel';

export const RemainingApplicantsPanel = ({ today }: { today: TodayDto }) => (
  <RoleCountsPanel
    title="Ended roles with people to answer"
    roles={today.remainingByRole}
    total={today.remainingTotal}
    action="Answer"
    screen="show"
  />
);
