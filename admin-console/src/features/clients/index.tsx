import { onDemand } from '../../ui/onDemand';
import { ClientCreate } from './ClientCreate';
import { ClientEdit } from './ClientEdit';
import { ClientList } from './ClientList';

export const clients = {
  name: 'clients',
  list: ClientList,
  show: onDemand(() => import('./ClientShow'), 'ClientShow'),
  create: ClientCreate,
  edit: ClientEdit,
  recordRepresentation: 'companyName',
};
