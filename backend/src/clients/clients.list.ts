import { alphabetical, byChoice, byInteger, type ListSpec } from '../common/list/list-spec.js';
import { staffNameIn } from '../staff/staff.entity.js';
import { activeRolesOf, CLIENT_STATUSES } from './client.entity.js';

export const CLIENT_LIST: ListSpec = {
  name: 'clients',
  sort: [
    alphabetical('companyName'),
    alphabetical('contactName'),
    ['activeRoles', `(${activeRolesOf('row')})`],
    'email',
    'status',
    'customPrice',
    'updatedAt',
  ],
  filters: {
    status: byChoice('row.status', CLIENT_STATUSES),
    assignedTo: byInteger('row.assigned_to'),
  },
  search: {
    text: [
      'row.company_name',
      'row.contact_name',
      'row.email',
      'row.notes',
      `(${staffNameIn('row.assigned_to')})`,
    ],
    phones: ['row.phone'],
  },
};
