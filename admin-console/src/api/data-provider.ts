import type { CreatedProposalDto } from '@firstday/backend/api';
import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider } from 'react-admin';
import { httpClient } from './http';

/** Resources are named for the console's addresses. These are theirs in the API. */
const API_PATHS: Record<string, string> = {
  clients: 'admin/client-companies',
  roles: 'admin/job-roles',
  candidates: 'admin/candidates',
  outbox: 'admin/outbox',
  activity: 'admin/activity',
  staff: 'admin/staff',
  invitations: 'admin/invitations',
  settings: 'admin/settings',
};

const rest = simpleRestProvider('', async (url, options) => {
  const path = String(url).replace(
    /^\/(\w+)/,
    (_, name: string) => `/api/${API_PATHS[name] ?? name}`,
  );
  const response = await httpClient(path, options);
  // The one create whose answer is not the record itself.
  return path === '/api/proposals'
    ? { ...response, json: (response.json as CreatedProposalDto).proposal }
    : response;
});

export const dataProvider: DataProvider = {
  ...rest,
  getList(resource, params) {
    const { baseFilter } = (params.meta ?? {}) as { baseFilter?: object };
    return rest.getList(resource, {
      ...params,
      filter: { ...baseFilter, ...(params.filter as object) },
    });
  },
};
