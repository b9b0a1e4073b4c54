import type { SavedViewDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../../api/http';

/** The view's id travels in `displayedFilters`, which react-admin keeps as the filter and sort change. */
export function addressOf({ id, list, filter, sortField, sortOrder }: SavedViewDto): string {
  const query = new URLSearchParams({
    filter: JSON.stringify(filter),
    displayedFilters: JSON.stringify({ view: id }),
    ...(sortField && { sort: sortField, order: sortOrder ?? 'ASC' }),
  });
  return `/${list}?${query.toString()}`;
}

const withAddresses = (views: SavedViewDto[]) =>
  views.map((view) => ({ ...view, to: addressOf(view) }));

/** The person's own views of every list, and those shared with them. `to` opens one. */
export const useSavedViews = () =>
  useQuery({
    queryKey: ['saved-views'],
    queryFn: () => api.get('/api/admin/saved-views'),
    select: withAddresses,
    staleTime: MINUTE,
  }).data ?? [];

export type SavedView = ReturnType<typeof useSavedViews>[number];
