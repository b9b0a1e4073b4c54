import { onDemand } from '../../ui/onDemand';
import { RoleCreate } from './RoleCreate';
import { RoleEdit } from './RoleEdit';
import { RoleList } from './RoleList';

const RoleShow = onDemand(() => import('./RoleShow'), 'RoleShow');

export const roles = {
  name: 'roles',
  list: RoleList,
  show: RoleShow,
  create: RoleCreate,
  edit: RoleEdit,
  recordRepresentation: 'title',
};
