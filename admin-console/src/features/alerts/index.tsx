import { onDemand } from '../../ui/onDemand';

const AlertCreate = onDemand(() => import('./AlertCreate'), 'AlertCreate');
const AlertEdit = onDemand(() => import('./AlertEdit'), 'AlertEdit');
const AlertList = onDemand(() => import('./AlertList'), 'AlertList');

export const alerts = { name: 'alerts', list: AlertList, create: AlertCreate, edit: AlertEdit };
