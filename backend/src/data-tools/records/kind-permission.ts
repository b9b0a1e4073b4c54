import type { PermissionByPath } from '../../core/access/requires.js';

/** For `@Requires` on a route that is served under each kind of record's own path. */
export const KIND_PERMISSION: PermissionByPath = {
  'api/leads': 'leads.manage',
  'api/admin/client-companies': 'clients.manage',
  'api/admin/candidates': 'hiring.manage',
};
