import { PlacementList } from './PlacementList';

export const placements = { name: 'placements', list: PlacementList };
