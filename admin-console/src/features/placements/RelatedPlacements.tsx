import { Related } from '../../ui/record/Related';
import { nameOf } from './format';
import { PlacementDetail } from './PlacementDetail';
import { PlacementEnd } from './PlacementEnd';

export const RelatedPlacements = ({
  filter,
}: {
  filter: { jobRoleId: number } | { candidateId: number };
}) => (
  <Related
    title="Placements"
    resource="placements"
    filter={filter}
    line={(one) => ({
      ...('jobRoleId' in filter
        ? { resource: 'candidates', id: one.candidateId, name: nameOf(one) }
        : { resource: 'roles', id: one.jobRoleId, name: `${one.roleTitle} at ${one.clientName}` }),
      detail: <PlacementDetail placement={one} />,
      end: <PlacementEnd placement={one} />,
    })}
  />
);
