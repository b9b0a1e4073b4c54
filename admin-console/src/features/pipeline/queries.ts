import type { PipelineEntryDto } from '@firstday/backend/api';
import { STAGES } from '@firstday/backend/pipeline';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type SortPayload, useListContext } from 'react-admin';
import { api } from '../../api/http';

/** The API's longest page. */
const PAGE = 1_000;

/** Unless a stage is chosen, the table leaves out those who are out. */
export const IN_PROGRESS = { stage: STAGES.slice(0, STAGES.indexOf('rejected')) };

export const pipelineResource = (roleId: number) => `roles/${roleId}/pipeline`;

const queryOf = (filter: object, { field, order }: SortPayload) => ({
  filter: JSON.stringify(filter),
  sort: JSON.stringify([field, order]),
});

/** The list's filters, apart from its stage. */
export function useOtherFilters(): object {
  return { ...(useListContext().filterValues as object), stage: undefined };
}

export function useBoard(id: number, sort: SortPayload) {
  const query = queryOf(useOtherFilters(), sort);
  return useQuery({
    queryKey: ['board', id, query],
    queryFn: () => api.get('/api/admin/job-roles/{id}/board', { path: { id }, query }),
    placeholderData: keepPreviousData,
  });
}

export async function readAll(id: number, filter: object): Promise<PipelineEntryDto[]> {
  const all: PipelineEntryDto[] = [];
  for (let from = 0; all.length === from; from += PAGE) {
    const query = {
      ...queryOf(filter, { field: 'id', order: 'ASC' }),
      range: `[${from},${from + PAGE - 1}]`,
    };
    all.push(...(await api.get('/api/admin/job-roles/{id}/pipeline', { path: { id }, query })));
  }
  return all;
}
