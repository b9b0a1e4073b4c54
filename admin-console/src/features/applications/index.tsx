import { onDemand } from '../../ui/onDemand';

const ApplicationList = onDemand(() => import('./ApplicationList'), 'ApplicationList');

export const applications = { name: 'applications', list: ApplicationList };
