import { onDemand } from '../../ui/onDemand';

const PlacementList = onDemand(() => import('./PlacementList'), 'PlacementList');

export const placements = { name: 'placements', list: PlacementList };
