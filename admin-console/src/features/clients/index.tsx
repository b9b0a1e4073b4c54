import { ClientCreate } from './ClientCreate';
import { ClientEdit } from './ClientEdit';
import { ClientList } from './ClientList';
import { ClientShow } from './ClientShow';

export const clients = {
  name: 'clients',
  list: ClientList,
  show: ClientShow,
  create: ClientCreate,
  edit: ClientEdit,
  recordRepresentation: 'companyName',
};
