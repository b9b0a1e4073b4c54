import { onDemand } from '../../ui/onDemand';
import { LeadCreate } from './LeadCreate';
import { LeadEdit } from './LeadEdit';
import { LeadList } from './LeadList';

export const leads = {
  name: 'leads',
  list: LeadList,
  show: onDemand(() => import('./LeadShow'), 'LeadShow'),
  create: LeadCreate,
  edit: LeadEdit,
  recordRepresentation: 'fullName',
};
