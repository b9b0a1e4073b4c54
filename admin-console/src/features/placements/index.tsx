import { onDemand } from '../../ui/onDemand';

const PlacementList = onDemand(() => import('./PlacementList'), 'PlacementList');
const PlacementShow = onDemand(() => import('./PlacementShow'), 'PlacementShow');

export const placements = { name: 'placements', list: PlacementList, show: PlacementShow };
