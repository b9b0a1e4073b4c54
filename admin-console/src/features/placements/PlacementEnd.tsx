import type { PlacementDto } from '@firstday/backend/api';
import { StatusTag } from '../../ui/StatusTag';
import { PlacementActions } from './PlacementActions';
import { PLACEMENT_STATUS } from './statuses';

export const PlacementEnd = ({ placement }: { placement: PlacementDto }) => (
  <>
    <PlacementActions placement={placement} />
    <StatusTag labels={PLACEMENT_STATUS} value={placement.status} />
  </>
);
