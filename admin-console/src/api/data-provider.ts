import type { CreatedProposalDto } from '@firstday/backend/api';
import simpleRestProvider from 'ra-data-simple-rest';
import { type DataProvider, HttpError, type Options } from 'react-admin';
import { httpClient, statusOf } from './http';
import { apiPathOf } from './resources';

async function request(url: string, options?: Options) {
  const path = url.replace(/^\/(\w+)/, (_, name: string) => apiPathOf(name));
  const response = await httpClient(path, options).catch((error: unknown) => {
    // react-admin would take a 401 for a sign-out, and report the write as done. The reload that
    // follows any failed write leads to the sign-in page instead.
    const isRefusedWrite = statusOf(error) === 401 && options?.method !== undefined;
    throw isRefusedWrite
      ? new HttpError('Your session had ended, so nothing was saved.', 403)
      : error;
  });
  // The one create whose answer is not the record itself.
  return path === '/api/proposals'
    ? { ...response, json: (response.json as CreatedProposalDto).proposal }
    : response;
}

const rest = simpleRestProvider('', (url, options) => request(String(url), options));

/** How far the lists that only ever grow are counted. Past this, they have no total. */
export const COUNT_TO = 5_000;

const isEndless = (resource: string, filter: { isDismissed?: unknown }) =>
  (resource === 'activity' && Object.keys(filter).length === 0) ||
  (resource === 'alerts' && filter.isDismissed === true);

const partlyCounted = simpleRestProvider('', (url, options) =>
  request(`${String(url)}&countTo=${COUNT_TO}`, options),
);

type DeletionListener = (resource: string, id: unknown) => void;

const deletionListeners = new Set<DeletionListener>();

/** Reports each record that is deleted from this tab. Returns a function that stops it. */
export function onDeletion(listener: DeletionListener): () => void {
  deletionListeners.add(listener);
  return () => deletionListeners.delete(listener);
}

export const dataProvider: DataProvider = {
  ...rest,
  async delete(resource, params) {
    const result = await rest.delete(resource, params);
    for (const listener of deletionListeners) listener(resource, params.id);
    return result;
  },
  update(resource, params) {
    // The terms are edited as `proposalWording`. Sent twice, long ones could be over the limit.
    if (resource === 'settings')
      return rest.update(resource, {
        ...params,
        data: { ...params.data, proposalTerms: undefined },
      });
    // A client with no address cannot send that back, as the API takes only a real one.
    const { email, ...others } = params.data as { email?: string | null };
    const isUnknown = resource === 'clients' && !email;
    return rest.update(resource, isUnknown ? { ...params, data: others } : params);
  },
  async getList(resource, params) {
    const { baseFilter } = (params.meta ?? {}) as { baseFilter?: object };
    const filter = { ...baseFilter, ...(params.filter as object) };
    const provider = isEndless(resource, filter) ? partlyCounted : rest;
    const page = await provider.getList(resource, { ...params, filter });
    // A total of `*` is read as NaN.
    const pageInfo = { hasNextPage: true, hasPreviousPage: (params.pagination?.page ?? 1) > 1 };
    return Number.isNaN(page.total) ? { ...page, total: undefined, pageInfo } : page;
  },
};
