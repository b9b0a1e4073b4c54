import { LeadCreate } from './LeadCreate';
import { LeadEdit } from './LeadEdit';
import { LeadList } from './LeadList';
import { LeadShow } from './LeadShow';

export const leads = {
  name: 'leads',
  list: LeadList,
  show: LeadShow,
  create: LeadCreate,
  edit: LeadEdit,
  recordRepresentation: 'fullName',
};
