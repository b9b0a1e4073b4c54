import type { PlacementDto } from '@firstday/backend/api';
import type { StatusLabels } from '../../ui/choices';

export const PLACEMENT_STATUS: StatusLabels<PlacementDto['status']> = {
  confirmed: ['Confirmed', 'success'],
  withdrawn: ['Withdrawn', 'neutral'],
  claimed: ['Claimed', 'warning'],
};
