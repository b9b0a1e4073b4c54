import { onDemand } from '../../ui/onDemand';

export const clients = {
  name: 'clients',
  list: onDemand(() => import('./ClientList'), 'ClientList'),
  show: onDemand(() => import('./ClientShow'), 'ClientShow'),
  create: onDemand(() => import('./ClientCreate'), 'ClientCreate'),
  edit: onDemand(() => import('./ClientEdit'), 'ClientEdit'),
  recordRepresentation: 'companyName',
};
