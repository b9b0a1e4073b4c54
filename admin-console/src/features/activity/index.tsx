import { onDemand } from '../../ui/onDemand';

const ActivityList = onDemand(() => import('./ActivityList'), 'ActivityList');

export const activity = { name: 'activity', list: ActivityList };
