import { onDemand } from '../../ui/onDemand';

const RoleShow = onDemand(() => import('./RoleShow'), 'RoleShow');
const RoleCreate = onDemand(() => import('./RoleCreate'), 'RoleCreate');
const RoleEdit = onDemand(() => import('./RoleEdit'), 'RoleEdit');
const RoleList = onDemand(() => import('./RoleList'), 'RoleList');

export const roles = {
  name: 'roles',
  list: RoleList,
  show: RoleShow,
  create: RoleCreate,
  edit: RoleEdit,
  recordRepresentation: 'title',
};
