import { onDemand } from '../../ui/onDemand';

export const leads = {
  name: 'leads',
  list: onDemand(() => import('./LeadList'), 'LeadList'),
  show: onDemand(() => import('./LeadShow'), 'LeadShow'),
  create: onDemand(() => import('./LeadCreate'), 'LeadCreate'),
  edit: onDemand(() => import('./LeadEdit'), 'LeadEdit'),
  recordRepresentation: 'fullName',
};
