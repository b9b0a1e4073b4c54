import { onDemand } from '../../ui/onDemand';

const ApplicationList = onDemand(() => import('./ApplicationList'), 'ApplicationList');
const ApplicationShow = onDemand(() => import('./ApplicationShow'), 'ApplicationShow');

export const applications = { name: 'applications', list: ApplicationList, show: ApplicationShow };
