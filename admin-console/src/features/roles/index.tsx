import { RoleCreate } from './RoleCreate';
import { RoleEdit } from './RoleEdit';
import { RoleList } from './RoleList';
import { RoleShow } from './RoleShow';

export const roles = {
  name: 'roles',
  list: RoleList,
  show: RoleShow,
  create: RoleCreate,
  edit: RoleEdit,
  recordRepresentation: 'title',
};
