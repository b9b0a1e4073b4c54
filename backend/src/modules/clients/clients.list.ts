import { filedUnder } from '../../core/search/sources.js';
import { staffNameOf } from '../../core/staff/staff.entity.js';
import { BY_TAGS } from '../../core/tags/tags.js';
import { indexedSearch } from '../../platform/listing/indexed-search.js';
import {
  alphabetical,
  atOrAfter,
  byChoice,
  byFlag,
  byInteger,
  type ListSpec,
  onOrBefore,
} from '../../platform/listing/list-spec.js';
import { activeRolesOf, CLIENT_STATUSES } from './client.entity.js';
import { CLIENT_RECORD } from './client.record.js';

export const CLIENT_LIST: ListSpec = {
  name: 'clients',
  sort: [
    alphabetical('companyName'),
    alphabetical('contactName'),
    ['activeRoles', `(${activeRolesOf('row')})`],
    'email',
    'status',
    'customPrice',
    'followUpOn',
    'updatedAt',
  ],
  filters: {
    status: byChoice('row.status', CLIENT_STATUSES),
    tags: BY_TAGS,
    followUpBy: onOrBefore('row.follow_up_on'),
    createdSince: atOrAfter('row.created_at'),
    imported: byFlag(
      `EXISTS (SELECT FROM activity WHERE client_company_id = row.id AND kind = 'imported')`,
    ),
    assignedTo: byInteger('row.assigned_to'),
  },
  search: {
    ...indexedSearch(CLIENT_RECORD.search, { long: ['notes'], apart: ['location'] }),
    name: 'row.company_name',
    attached: filedUnder('client_company_id'),
    related: { id: 'row.assigned_to', table: 'staff', name: staffNameOf('other') },
  },
};
