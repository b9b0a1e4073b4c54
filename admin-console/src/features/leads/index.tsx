import { onDemand } from '../../ui/onDemand';
import { LeadList } from './LeadList';

export const leads = {
  name: 'leads',
  list: LeadList,
  show: onDemand(() => import('./LeadShow'), 'LeadShow'),
  create: onDemand(() => import('./LeadCreate'), 'LeadCreate'),
  edit: onDemand(() => import('./LeadEdit'), 'LeadEdit'),
  recordRepresentation: 'fullName',
};
